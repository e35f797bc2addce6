import type { Random } from "@mmm/numerics";
import { createParticle, launch, type Particle } from "./leapfrog.ts";
import type { Metric } from "./metric.ts";
import { Noise } from "./noise.ts";
import { diverges, Stepper, type Stepping } from "./stepper.ts";
import { copyPoint, type LogDensity, type Point, type Transition } from "./target.ts";

/**
 * Trajectories are short and long by turns. Each lasts one of these shares of a tree's duration, give or take `SPREAD`. A
 * direction that one of them brings back to where it began is moved by the other, so every pair of draws moves them all.
 */
const [SHORT, LONG] = [0.43, 0.82];
const SPREAD = 0.1;
/** Only the last point can be drawn, so a large error in energy costs more than in a tree, and steps are shorter. */
const STRIDE = 0.75;

/** A trajectory's mean number of steps over a tree's. */
export const STEPS_OF_A_TREE = (SHORT + LONG) / 2 / STRIDE;

/**
 * Hamiltonian Monte Carlo with trajectories of random length, which moves a point in place. A No-U-Turn tree spends about
 * half of its steps on finding how far to go. Once warm-up has measured that, they can be saved.
 */
export class Hmc implements Transition {
  acceptance = 0.5;
  treeDepth = 0;
  leapfrogs = 0;
  divergent = false;
  energy = 0.5;
  private long = false;
  private readonly duration: number;
  private readonly stepper: Stepper;
  private readonly noise: Noise;
  private readonly end: Particle;

  constructor(
    logDensity: LogDensity,
    dimension: number,
    random: Random,
    stepping: Stepping,
    duration: number,
  ) {
    this.duration = duration;
    this.stepper = new Stepper(logDensity, dimension, stepping);
    this.noise = new Noise(random);
    this.end = createParticle(dimension);
  }

  move(point: Point, metric: Metric, stepSize: number): Readonly<Transition> {
    const { stepper, noise, end } = this;
    const step = STRIDE * stepSize;
    this.long = !this.long;
    const time = this.duration * ((this.long ? LONG : SHORT) + SPREAD * (2 * noise.uniform() - 1));
    const steps = Math.max(Math.round(time / step), 1);
    launch(point, metric, noise, end);
    this.energy = end.energy;
    stepper.leapfrogs = 0;
    let taken = 0;
    let sound = true;
    for (; sound && taken < steps; taken++) {
      stepper.advance(end, metric, step);
      this.divergent = diverges(end.energy - this.energy);
      sound = !this.divergent && stepper.reversible;
    }
    this.leapfrogs = stepper.leapfrogs;
    this.treeDepth = 31 - Math.clz32(taken + 1);
    this.acceptance = sound ? Math.min(Math.exp(this.energy - end.energy), 1) : 0;
    if (noise.uniform() < this.acceptance) {
      copyPoint(end, point);
      this.energy = end.energy;
    }
    return this;
  }
}
