import { dot } from "@mmm/numerics";
import { diagonalMetric, type Metric } from "./metric.ts";
import type { Noise } from "./noise.ts";
import { timesRoot, timesTransposedRoot } from "./products.ts";
import { copy, copyPoint, type LogDensity, type Point } from "./target.ts";

/** A point in phase space. `force` is the gradient as the momentum feels it, `Aᵀ · gradient`. */
export interface Particle extends Point {
  readonly momentum: Float64Array;
  readonly force: Float64Array;
  /** Kinetic, less the log density. */
  energy: number;
}

export function createParticle(dimension: number): Particle {
  const buffer = () => new Float64Array(dimension);
  return {
    position: buffer(),
    gradient: buffer(),
    logDensity: Number.NaN,
    momentum: buffer(),
    force: buffer(),
    energy: Number.NaN,
  };
}

export function copyParticle(from: Particle, to: Particle): void {
  copyPoint(from, to);
  copy(from.momentum, to.momentum);
  copy(from.force, to.force);
  to.energy = from.energy;
}

function updateForce(metric: Metric, { gradient, force }: Particle): void {
  timesTransposedRoot(metric, gradient, force);
}

/** Puts a particle at a point, with a fresh momentum. */
export function launch(point: Point, metric: Metric, noise: Noise, particle: Particle): void {
  copyPoint(point, particle);
  updateForce(metric, particle);
  noise.fillNormal(particle.momentum);
  particle.energy = dot(particle.momentum, particle.momentum) / 2 - point.logDensity;
}

/**
 * One leapfrog step, in place. It returns the new energy. A negative step runs time backwards. The force acts for the
 * `early` share of the step before the move, and for the rest after it.
 */
export function leapfrog(
  logDensity: LogDensity,
  metric: Metric,
  particle: Particle,
  step: number,
  early = 0.5,
): number {
  const { position, momentum, force } = particle;
  const dimension = position.length;
  for (let i = 0; i < dimension; i++) momentum[i] += early * step * force[i];
  // The force is spent, so its array holds the velocity.
  timesRoot(metric, momentum, force);
  for (let i = 0; i < dimension; i++) position[i] += step * force[i];
  particle.logDensity = logDensity(position, particle.gradient);
  updateForce(metric, particle);
  let kinetic = 0;
  for (let i = 0; i < dimension; i++) {
    momentum[i] += (1 - early) * step * force[i];
    kinetic += momentum[i] * momentum[i];
  }
  return kinetic / 2 - particle.logDensity;
}

/** A position and its momentum. */
export interface Phase {
  readonly position: readonly number[];
  readonly momentum: readonly number[];
}

/** Where `steps` leapfrog steps lead under a unit metric, with the change in energy on the way. */
export function integrate(
  logDensity: LogDensity,
  from: Phase,
  stepSize: number,
  steps: number,
): Phase & { readonly energyError: number } {
  const particle = createParticle(from.position.length);
  const metric = diagonalMetric(particle.position.map(() => 1));
  particle.position.set(from.position);
  particle.momentum.set(from.momentum);
  const before = leapfrog(logDensity, metric, particle, 0);
  let after = before;
  for (let i = 0; i < steps; i++) after = leapfrog(logDensity, metric, particle, stepSize);
  return { position: [...particle.position], momentum: [...particle.momentum], energyError: after - before };
}
