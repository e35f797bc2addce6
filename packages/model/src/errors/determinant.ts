/** Below this `n · θ`, three terms of a series in `θ` keep more digits than a difference does. */
const SMALL = 0.02;

/**
 * `Σ log(root² + weight · λ)` over the nonzero eigenvalues `λ = 4 · sin²(k · π / 2n)`, with its two derivatives. Their product is
 * a Chebyshev polynomial: `weightⁿ⁻¹ · sinh nθ / sinh θ`, where `root = 2 · √weight · sinh(θ / 2)`.
 */
export class Determinant {
  log = 0.5;
  byRoot = 0.5;
  byWeight = 0.5;
  private readonly n: number;

  constructor(periods: number) {
    this.n = periods;
  }

  /** Neither may be negative, and one may be 0. */
  set(root: number, weight: number): void {
    const { n } = this;
    const wide = Math.sqrt(root * root + 4 * weight);
    // The product is also `larger^(2n − 2) · Σ exp(−2kθ)`, for `k` below `n`.
    const larger = (wide + root) / 2;
    const theta = Math.log1p((root * larger) / weight);
    const gap = (root * wide) / (larger * larger);
    const last = Math.exp(-2 * (n - 1) * theta);
    const rest = -Math.expm1(-2 * n * theta);
    // The mean of `k` under those terms, over `weight`; and `n − 1` less twice that mean.
    let perWeight = (weight / (larger * larger * larger * larger)) * (1 / gap - (n * last) / rest);
    let lean = n - 1 - 2 * weight * perWeight;
    if (n * theta < SMALL) {
      const square = theta * theta;
      const higher = (n * n * n * n - 1) / 45 - (square * 2 * (n * n * n * n * n * n - 1)) / 945;
      lean = theta * ((n * n - 1) / 3 - square * higher);
      perWeight = (n - 1 - lean) / (2 * weight);
    }
    this.log = 2 * (n - 1) * Math.log(larger) + Math.log(gap > 0 ? rest / gap : n);
    this.byRoot = (2 * lean) / wide;
    this.byWeight = 2 * perWeight + this.byRoot / larger;
  }
}
