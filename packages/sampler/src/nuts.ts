import type { Random } from "@mmm/numerics";
import { copyParticle, createParticle, leapfrog, type Particle, updateForce } from "./leapfrog.ts";
import type { Metric } from "./metric.ts";
import { copy, copyPoint, dot, type LogDensity, type Point } from "./target.ts";

export const MAX_DEPTH = 10;
/** An energy error past this is a divergence. */
const DIVERGENCE = 1000;
/** Weights are `exp(−energy error)`. Only a chain far from the typical set loses this much energy. */
const MAX_LOG_WEIGHT = 600;

/** What one transition did. The object is reused by the next. */
export interface Transition {
  acceptance: number;
  treeDepth: number;
  leapfrogs: number;
  divergent: boolean;
  energy: number;
}

/** A run of consecutive leapfrog steps, as the U-turn criterion sees it: its end momenta and their sum. */
interface Span {
  first: Float64Array;
  last: Float64Array;
  readonly sum: Float64Array;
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
export function createNuts(logDensity: LogDensity, dimension: number, random: Random) {
  const buffer = () => new Float64Array(dimension);
  const createSpan = (): Span => ({ first: buffer(), last: buffer(), sum: buffer() });
  const [back, front, candidate] = [0, 1, 2].map(() => createParticle(dimension));
  const waiting = Array.from({ length: MAX_DEPTH }, createSpan);
  const growing = createSpan();
  const trajectory = createSpan();
  const result: Transition = { acceptance: 0.5, treeDepth: 0, leapfrogs: 0, divergent: false, energy: 0.5 };
  const energies = { start: 0.5, candidate: 0.5 };

  /** Takes 2^depth steps from `end`, and draws `candidate` from them. Returns their weight, or −1 to stop. */
  function grow(end: Particle, metric: Metric, step: number, depth: number): number {
    let weight = 0;
    for (let leaf = 0; leaf < 1 << depth; leaf++) {
      const energy = leapfrog(logDensity, metric, end, step);
      const error = energy - energies.start;
      result.leapfrogs++;
      if (!(error < DIVERGENCE && error > -Infinity)) {
        result.divergent = true;
        return -1;
      }
      const own = Math.exp(Math.min(-error, MAX_LOG_WEIGHT));
      result.acceptance += Math.min(own, 1);
      weight += own;
      if (leaf === 0 || random.uniform() * weight < own) {
        copyPoint(end, candidate);
        energies.candidate = energy;
      }

      growing.first = end.momentum;
      growing.last = end.momentum;
      copy(end.momentum, growing.sum);
      let level = 0;
      for (; (leaf >> level) & 1; level++) if (joinTurns(waiting[level], growing)) return -1;
      if (level < depth) {
        copy(growing.first, waiting[level].first);
        copy(growing.last, waiting[level].last);
        copy(growing.sum, waiting[level].sum);
      }
    }
    return weight;
  }

  return (point: Point, metric: Metric, stepSize: number, maxDepth: number): Readonly<Transition> => {
    copyPoint(point, front);
    updateForce(metric, front);
    for (let i = 0; i < dimension; i++) front.momentum[i] = random.normal();
    copyParticle(front, back);
    copy(front.momentum, trajectory.sum);
    energies.start = dot(front.momentum, front.momentum) / 2 - point.logDensity;
    result.energy = energies.start;
    result.acceptance = 0;
    result.leapfrogs = 0;
    result.treeDepth = 0;
    result.divergent = false;

    let weight = 1;
    while (result.treeDepth < maxDepth) {
      const forwards = random.uniform() < 0.5;
      const end = forwards ? front : back;
      trajectory.first = (forwards ? back : front).momentum;
      copy(end.momentum, trajectory.last);
      const added = grow(end, metric, forwards ? stepSize : -stepSize, result.treeDepth);
      if (added < 0) break;
      result.treeDepth++;
      // Favouring the new half keeps the target invariant, and moves further than a draw in proportion would.
      if (random.uniform() * weight < added) {
        copyPoint(candidate, point);
        result.energy = energies.candidate;
      }
      weight += added;
      if (joinTurns(trajectory, growing)) break;
      copy(growing.sum, trajectory.sum);
    }
    result.acceptance /= result.leapfrogs;
    return result;
  };
}
