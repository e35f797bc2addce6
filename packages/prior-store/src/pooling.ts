/** A random-effects summary of studies of one thing. */
export interface Pooled {
  /** The mean and its standard error, with `tau2` added to each study's variance. */
  readonly estimate: number;
  readonly se: number;
  /** Cochran's Q: the weighted sum of squares about the fixed-effect mean. */
  readonly q: number;
  /** The variance between studies. */
  readonly tau2: number;
}

type Results = readonly { readonly estimate: number; readonly se: number }[];

/** Inverse-variance moments in one pass, with no subtraction of large sums. `pairs` is `Σ_{i<j} wᵢwⱼ`. */
function weightedMoments(results: Results, tau2: number) {
  let [total, mean, q, pairs] = [0, 0, 0, 0];
  for (const { estimate, se } of results) {
    const w = 1 / (se ** 2 + tau2);
    const before = total;
    total += w;
    q += ((w * before) / total) * (estimate - mean) ** 2;
    mean = (before / total) * mean + (w / total) * estimate;
    pairs += w * before;
  }
  return { total, mean, q, pairs };
}

/** DerSimonian and Laird's pooling of at least one result: `τ² = max(0, Q − (k − 1)) / (Σw − Σw²/Σw)`. */
export function randomEffects(results: Results): Pooled {
  const { total, q, pairs } = weightedMoments(results, 0);
  const excess = q - (results.length - 1);
  // Σw − Σw²/Σw cancels when one weight dwarfs the rest; 2Σ_{i<j} wᵢwⱼ / Σw is the same number, and does not.
  const tau2 = excess > 0 ? excess / ((2 * pairs) / total) : 0;
  const widened = weightedMoments(results, tau2);
  return { estimate: widened.mean, se: 1 / Math.sqrt(widened.total), q, tau2 };
}
