import { copyParticle, createParticle, leapfrog, type Particle } from "./leapfrog.ts";
import type { Metric } from "./metric.ts";
import type { LogDensity } from "./target.ts";

/** A step that changes the energy by more than this is taken again in halves. */
const TOLERANCE = 3;
/** The share of a two-stage step for which the force acts at each end (Blanes, Casas and Sanz-Serna, 2014). */
const END_SHARE = 0.21178;

/** Whether a trajectory with this error in energy has diverged. */
export const diverges = (error: number): boolean => !(error < 1000 && error > -Infinity);

/** How a chain takes one step of a trajectory. */
export interface Stepping {
  /** How often a step may be halved where the density bends sharply. Default 0, which is plain NUTS. */
  readonly halvings?: number;
  /**
   * Makes each step of two lopsided leapfrog steps, the second the mirror of the first. Their errors in energy largely
   * cancel, so with many coordinates the step can be more than twice as long.
   */
  readonly twoStage?: boolean;
}

/**
 * Leapfrog steps that divide themselves where the density bends sharply, as in WALNUTS (Bou-Rabee, Carpenter, Kleppe
 * and Liu, 2025). The usual step can then suit the bulk of the posterior, and not its stiffest corner.
 */
export class Stepper {
  /** Since it was last set to 0. */
  leapfrogs = 0;
  /** The energy that the last step would have ended with, had it not been divided. */
  undivided = 0.5;
  /** Whether a step back from the last one's end would be divided as finely, and so return to its start. */
  reversible = true;
  private readonly logDensity: LogDensity;
  private readonly halvings: number;
  private readonly stages: number;
  private readonly early: number;
  private readonly spare: Particle;

  constructor(logDensity: LogDensity, dimension: number, { halvings = 0, twoStage = false }: Stepping) {
    this.logDensity = logDensity;
    this.halvings = halvings;
    this.stages = twoStage ? 2 : 1;
    this.early = twoStage ? 2 * END_SHARE : 0.5;
    this.spare = createParticle(dimension);
  }

  /** Covers `step` in equal parts, and says whether the energy was kept. */
  private cover(particle: Particle, metric: Metric, step: number, parts: number): boolean {
    const before = particle.energy;
    const count = parts * this.stages;
    for (let i = 0; i < count && Number.isFinite(particle.energy); i++) {
      const early = i % 2 === 0 ? this.early : 1 - this.early;
      particle.energy = leapfrog(this.logDensity, metric, particle, step / count, early);
      this.leapfrogs++;
    }
    return Math.abs(particle.energy - before) <= TOLERANCE;
  }

  /** Moves the particle by `step`, in the fewest parts that keep its energy, or else in the most that are allowed. */
  advance(particle: Particle, metric: Metric, step: number): void {
    const { spare } = this;
    copyParticle(particle, spare);
    let parts = 1;
    for (; ; parts *= 2) {
      const kept = this.cover(particle, metric, step, parts);
      if (parts === 1) this.undivided = particle.energy;
      if (kept || parts === 1 << this.halvings) break;
      copyParticle(spare, particle);
    }
    this.reversible = true;
    for (parts >>= 1; parts > 0 && this.reversible; parts >>= 1) {
      copyParticle(particle, spare);
      this.reversible = !this.cover(spare, metric, -step, parts);
    }
  }
}
