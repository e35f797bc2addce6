import { type Kernel, type Matrix, rowOf, type Vector } from "../kernel/kernel.ts";
import { plainKernel } from "../kernel/plain.ts";

/**
 * One series of errors: a level that takes a random walk with steps of sd `drift`, from a flat prior, plus shocks that
 * persist. The shocks are a first-order autoregression with innovations of sd `sigma`, reflected at both ends: their
 * precision is `((1 − ρ)² + ρ·Λ) / σ²`, where `Λ` is the matrix whose quadratic form sums the squared differences.
 *
 * Everything here is then a function of `Λ`. The level's posterior mean is `ω · r + (1 − ω) · z`, where `z` is the
 * Kalman smoother of a plain local-level model of the series `r`, with the signal-to-noise ratio `κ`.
 */
export class Process {
  sigma = 0.5;
  rho = 0.5;
  drift = 0.5;
  /** Sums over what `solve` was given since `solveRows` began: of the shocks' squares, their differences', and the steps'. */
  private shocks = 0.5;
  private changes = 0.5;
  private steps = 0.5;
  private omega = 0.5;
  /** The filter's gain, which is 1 over the periods that it has in effect seen, and the smoother's. */
  private readonly gain: Vector;
  private readonly pull: Vector;
  private readonly work: Vector;
  private readonly fused: Kernel["fused"];

  constructor(periods: number, kernel = plainKernel) {
    this.gain = kernel.allocate(periods);
    this.pull = kernel.allocate(periods);
    this.work = kernel.allocate(4 * periods);
    this.fused = kernel.fused;
  }

  /** Takes `sigma`, `rho` and `drift` from three values. */
  set(values: Float64Array, at: number): void {
    const { gain, pull } = this;
    this.sigma = values[at];
    this.rho = values[at + 1];
    this.drift = values[at + 2];
    const share = (this.drift * this.drift) / (this.sigma * this.sigma + this.rho * this.drift * this.drift);
    const kappa = share * (1 - this.rho) * (1 - this.rho);
    this.omega = share * this.rho;
    // The filter's variance is `before / after`. As a ratio, no step waits for the division of the one before.
    for (let t = 0, before = 1, after = 1; t < gain.length; t++) {
      const ahead = before + kappa * after;
      gain[t] = before / after;
      pull[t] = 1 - before / ahead;
      before = ahead;
      after += ahead;
      if (after > 1e100) {
        before /= after;
        after = 1;
      }
    }
  }

  /** The variance of a shock, away from the ends. */
  shockVariance(): number {
    return (this.sigma * this.sigma) / (1 - this.rho * this.rho);
  }

  /** Writes the posterior mean of the shocks in `series`. */
  private meanShocks(series: Float64Array, out: Float64Array): void {
    const { gain, pull } = this;
    const kept = 1 - this.omega;
    let z = 0;
    for (let t = 0; t < series.length; t++) out[t] = z = (1 - gain[t]) * z + gain[t] * series[t];
    for (let t = series.length - 1; t >= 0; t--) {
      z = (1 - pull[t]) * z + pull[t] * out[t];
      out[t] = kept * (series[t] - z);
    }
  }

  /** Multiplies a series by the inverse of its covariance, in place. */
  solve(series: Float64Array): void {
    const { work } = this;
    this.meanShocks(series, work);
    const own = ((1 - this.rho) / this.sigma) ** 2;
    const neighbours = this.rho / (this.sigma * this.sigma);
    let { shocks, changes, steps } = this;
    for (let t = 0, last = series.length - 1, before = 0, running = 0; t <= last; t++) {
      const shock = work[t];
      const change = t < last ? work[t + 1] - shock : 0;
      const score = own * shock + neighbours * (before - change);
      series[t] = score;
      before = change;
      // The level's step is `drift²` times the running sum of the score.
      running += score;
      shocks += shock * shock;
      changes += change * change;
      steps += running * running;
    }
    this.shocks = shocks;
    this.changes = changes;
    this.steps = steps;
  }

  /** Solves each row of a matrix of the kernel's. */
  solveRows(matrix: Matrix): void {
    const { fused, gain, pull, work, sigma, rho } = this;
    if (!fused) {
      this.shocks = this.changes = this.steps = 0;
      for (let row = 0; row < matrix.rows; row++) this.solve(rowOf(matrix, row));
      return;
    }
    const { values, pitch, rows, width } = matrix;
    const own = ((1 - rho) / sigma) ** 2;
    fused.smooth(
      values.address,
      pitch,
      rows,
      width,
      gain.address,
      pull.address,
      work.address,
      1 - this.omega,
      own,
      rho / (sigma * sigma),
    );
    this.shocks = work[0];
    this.changes = work[1];
    this.steps = work[2];
  }

  /** Adds the gradient of `−½ rᵀ Σ⁻¹ r` over the series that were solved by `solveRows`, and returns that value. */
  addMisfit(gradient: Float64Array, at: number): number {
    const { sigma, rho, drift } = this;
    const ofShocks = ((1 - rho) * (1 - rho) * this.shocks + rho * this.changes) / (sigma * sigma);
    gradient[at] += ofShocks / sigma;
    gradient[at + 1] += ((1 - rho) * this.shocks - 0.5 * this.changes) / (sigma * sigma);
    gradient[at + 2] += drift * this.steps;
    return -0.5 * (ofShocks + drift * drift * this.steps);
  }

  /** The inverse covariance is `edge · Λ + rest · (I − Z)`, where `Z` is the smoother. */
  private terms(): { edge: number; rest: number } {
    const kept = (1 - this.omega) / (this.sigma * this.sigma);
    return { edge: this.rho * kept, rest: (1 - this.rho) ** 2 * (1 - this.omega) * kept };
  }

  /** The diagonal of `Z`, from the filter run in both directions. */
  private leverage(t: number): number {
    return 1 / (1 / this.gain[t] + 1 / this.gain[this.gain.length - 1 - t] - 1);
  }

  /** The diagonal of the inverse covariance. */
  precisions(out: Float64Array): void {
    const { edge, rest } = this.terms();
    for (let t = 0; t < out.length; t++)
      out[t] = edge * (Number(t > 0) + Number(t < out.length - 1)) + rest * (1 - this.leverage(t));
  }

  /** `xᵀ Σ⁻¹ x`, where `x` is 1 in some ascending runs of periods, each up to but not including its end. */
  information(runs: readonly (readonly [start: number, end: number])[]): number {
    const { edge, rest } = this.terms();
    let total = 0;
    let earlier = 0;
    let t = runs[0][0];
    for (const [start, end] of runs) {
      total += edge * (Number(start > 0) + Number(end < this.gain.length));
      for (; t < start && earlier > 1e-20; t++) earlier *= 1 - this.pull[t];
      for (t = start; t < end; t++) {
        total += rest * (1 - this.leverage(t) * (1 + 2 * earlier));
        earlier = (earlier + 1) * (1 - this.pull[t]);
      }
    }
    return total;
  }

  /** A draw of the level in the last period of `series`, which the filter gives with no pass back. */
  drawLastLevel(series: Float64Array, normal: number): number {
    const { gain } = this;
    const last = series.length - 1;
    let z = 0;
    for (let t = 0; t <= last; t++) z = (1 - gain[t]) * z + gain[t] * series[t];
    const sd = (this.sigma / (1 - this.rho)) * Math.sqrt(gain[last]);
    return this.omega * series[last] + (1 - this.omega) * z + sd * normal;
  }

  /** Writes a draw of the level in `series`, by backward sampling from as many standard normals. */
  drawLevel(series: Float64Array, normals: Float64Array, out: Float64Array): void {
    const { gain, pull } = this;
    const sd = this.sigma / (1 - this.rho);
    this.meanShocks(series, this.work);
    for (let last = series.length - 1, t = last, error = 0; t >= 0; t--) {
      const fresh = t === last ? 1 : pull[t];
      error = (1 - fresh) * error + Math.sqrt(fresh * gain[t]) * normals[t];
      out[t] = series[t] - this.work[t] + sd * error;
    }
  }
}
