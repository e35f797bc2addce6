import type { Random } from "@mmm/numerics";
import { copyParticle, createParticle, launch, type Particle } from "./leapfrog.ts";
import type { Metric } from "./metric.ts";
import { Noise } from "./noise.ts";
import { diverges, Stepper, type Stepping } from "./stepper.ts";
import { copy, copyPoint, type Jump, type LogDensity, type Point, type Transition } from "./target.ts";

export const MAX_DEPTH = 10;
/** Weights are `exp(−energy error)`. Only a chain far from the typical set loses this much energy. */
const MAX_LOG_WEIGHT = 600;

/** A run of consecutive leapfrog steps, as the U-turn criterion sees it: its end momenta and their sum. */
interface Span {
  first: Float64Array;
  last: Float64Array;
  readonly sum: Float64Array;
}

function copySpan(from: Span, to: Span): void {
  for (let i = 0; i < from.sum.length; i++) {
    to.first[i] = from.first[i];
    to.last[i] = from.last[i];
    to.sum[i] = from.sum[i];
  }
}

/**
 * Extends `span` backwards over `earlier`, and says whether the joined span turns back on itself. Each half is
 * also tested with one step of the other, which catches turns that fall on the seam.
 */
function joinTurns(earlier: Span, span: Span): boolean {
  let wholeFirst = 0;
  let wholeLast = 0;
  let headFirst = 0;
  let headLast = 0;
  let tailFirst = 0;
  let tailLast = 0;
  const { first, last, sum } = span;
  for (let i = 0; i < sum.length; i++) {
    const head = earlier.sum[i] + first[i];
    const tail = earlier.last[i] + sum[i];
    sum[i] += earlier.sum[i];
    wholeFirst += sum[i] * earlier.first[i];
    wholeLast += sum[i] * last[i];
    headFirst += head * earlier.first[i];
    headLast += head * first[i];
    tailFirst += tail * earlier.last[i];
    tailLast += tail * last[i];
  }
  span.first = earlier.first;
  return !(wholeFirst > 0 && wholeLast > 0 && headFirst > 0 && headLast > 0 && tailFirst > 0 && tailLast > 0);
}

/**
 * The multinomial No-U-Turn transition, which moves a point in place. Every buffer is made here, once, and the
 * tree is built without recursion: the bits of a step's number say which subtrees it completes.
 */
export class Nuts implements Transition {
  acceptance = 0.5;
  treeDepth = 0;
  leapfrogs = 0;
  divergent = false;
  energy = 0.5;
  /** Of the last tree, whatever parts and stages they were taken in. */
  steps = 0;
  private startEnergy = 0.5;
  private candidateEnergy = 0.5;
  private readonly stepper: Stepper;
  private readonly noise: Noise;
  private readonly jumped: readonly number[];
  private readonly back: Particle;
  private readonly front: Particle;
  private readonly candidate: Particle;
  private readonly waiting: readonly Span[];
  private readonly growing: Span;
  private readonly trajectory: Span;

  constructor(logDensity: LogDensity, dimension: number, random: Random, stepping: Stepping, jump?: Jump) {
    const buffer = () => new Float64Array(dimension);
    const createSpan = (): Span => ({ first: buffer(), last: buffer(), sum: buffer() });
    this.stepper = new Stepper(logDensity, dimension, stepping);
    this.jumped = jump?.coordinates ?? [];
    this.noise = new Noise(random);
    this.back = createParticle(dimension);
    this.front = createParticle(dimension);
    this.candidate = createParticle(dimension);
    this.waiting = Array.from({ length: MAX_DEPTH }, createSpan);
    this.growing = createSpan();
    this.trajectory = createSpan();
  }

  /**
   * Starts a span's sum. It leaves out the coordinates that a jump moves: their scale suits one peak, so between peaks they
   * drift on, and a trajectory that waited for them to turn would be ten times as long as the others need.
   */
  private startSum(momentum: Float64Array, { sum }: Span): void {
    copy(momentum, sum);
    for (const i of this.jumped) sum[i] = 0;
  }

  /** Takes 2^treeDepth steps from `end`, and draws `candidate` from them. Returns their weight, or −1 to stop. */
  private grow(end: Particle, metric: Metric, step: number): number {
    const { waiting, growing, noise, stepper, treeDepth } = this;
    let weight = 0;
    for (let leaf = 0; leaf < 1 << treeDepth; leaf++) {
      stepper.advance(end, metric, step);
      const { energy } = end;
      const error = energy - this.startEnergy;
      this.steps++;
      this.divergent = diverges(error);
      if (this.divergent || !stepper.reversible) return -1;
      const own = Math.exp(Math.min(-error, MAX_LOG_WEIGHT));
      // The step size is tuned on undivided steps, since dividing would hide any excess.
      this.acceptance += Math.min(Math.exp(this.startEnergy - stepper.undivided), 1) || 0;
      weight += own;
      if (leaf === 0 || noise.uniform() * weight < own) {
        copyPoint(end, this.candidate);
        this.candidateEnergy = energy;
      }

      growing.first = end.momentum;
      growing.last = end.momentum;
      this.startSum(end.momentum, growing);
      let level = 0;
      for (; (leaf >> level) & 1; level++) if (joinTurns(waiting[level], growing)) return -1;
      if (level < treeDepth) copySpan(growing, waiting[level]);
    }
    return weight;
  }

  private begin(point: Point, metric: Metric): void {
    const { front } = this;
    launch(point, metric, this.noise, front);
    copyParticle(front, this.back);
    this.startSum(front.momentum, this.trajectory);
    this.startEnergy = front.energy;
    this.energy = this.startEnergy;
    this.acceptance = 0;
    this.steps = 0;
    this.stepper.leapfrogs = 0;
    this.treeDepth = 0;
  }

  move(point: Point, metric: Metric, stepSize: number, maxDepth: number): Readonly<Transition> {
    const { back, front, growing, trajectory, noise } = this;
    this.begin(point, metric);
    let weight = 1;
    while (this.treeDepth < maxDepth) {
      const forwards = noise.uniform() < 0.5;
      const end = forwards ? front : back;
      trajectory.first = (forwards ? back : front).momentum;
      copy(end.momentum, trajectory.last);
      const added = this.grow(end, metric, forwards ? stepSize : -stepSize);
      if (added < 0) break;
      this.treeDepth++;
      // Favouring the new half keeps the target invariant, and moves further than a draw in proportion would.
      if (noise.uniform() * weight < added) {
        copyPoint(this.candidate, point);
        this.energy = this.candidateEnergy;
      }
      weight += added;
      if (joinTurns(trajectory, growing)) break;
      copy(growing.sum, trajectory.sum);
    }
    this.acceptance /= this.steps;
    this.leapfrogs = this.stepper.leapfrogs;
    return this;
  }
}
