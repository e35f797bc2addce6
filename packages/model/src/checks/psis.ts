// Pareto-smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry, 2024).

/** Zhang and Stephens' (2009) estimate of a generalised Pareto distribution, from ascending excesses. */
function fitPareto(excess: Float64Array): { shape: number; scale: number } {
  const n = excess.length;
  const shapeAt = (theta: number) => {
    // A product of eight factors needs one logarithm, and cannot overflow.
    let logs = 0;
    for (let i = 0; i < n; ) {
      let product = 1;
      for (const stop = Math.min(i + 8, n); i < stop; i++) product *= 1 - theta * excess[i];
      logs += Math.log(product);
    }
    return logs / n;
  };
  const points = 30 + Math.floor(Math.sqrt(n));
  const quartile = excess[Math.floor(n / 4 + 0.5) - 1];
  const thetas = new Float64Array(points).map(
    (_, j) => 1 / excess[n - 1] + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile),
  );
  const profile = thetas.map((theta) => {
    const shape = shapeAt(theta);
    return n * (Math.log(-theta / shape) - shape - 1);
  });
  const best = Math.max(...profile);
  const weights = profile.map((value) => Math.exp(value - best));
  const theta =
    weights.reduce((sum, weight, j) => sum + weight * thetas[j], 0) / weights.reduce((a, b) => a + b);
  const shape = shapeAt(theta);
  // The paper's weak prior draws the shape towards ½.
  return { shape: (n * shape + 5) / (n + 10), scale: -shape / theta };
}

/** Rearranges `values` so that the `count` largest come last, in ascending order (Hoare's selection). */
function sortTail(values: Float64Array, count: number): void {
  const place = values.length - count;
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[place];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const held = values[i];
      values[i++] = values[j];
      values[j--] = held;
    }
    if (j < place) low = i;
    if (place < i) high = j;
  }
  values.subarray(place).sort();
}

/** One row's leave-one-out estimate. */
export interface LeftOut {
  /** The log predictive density without the row, and with it. */
  readonly elpd: number;
  readonly lpd: number;
  /** The tail shape of the importance ratios. Above 0.7 the estimate is unreliable. */
  readonly k: number;
}

/** PSIS-LOO for one row, from draws of its log likelihood. */
export function leaveOut(logLikelihood: ArrayLike<number>): LeftOut {
  const ratios = new Float64Array(logLikelihood.length);
  const count = ratios.length;
  let least = Infinity;
  for (let s = 0; s < count; s++) least = Math.min(least, logLikelihood[s]);
  // Scaled so that the largest is 1. The floor keeps the likelihoods, which are their inverses, finite.
  let likelihoods = 0;
  for (let s = 0; s < count; s++) {
    ratios[s] = Math.max(Math.exp(least - logLikelihood[s]), 1e-300);
    likelihoods += 1 / ratios[s];
  }

  const size = Math.ceil(Math.min(count / 5, 3 * Math.sqrt(count)));
  const first = count - size;
  let pareto = { shape: Number.NaN, scale: 0 };
  if (size >= 5) {
    sortTail(ratios, size + 1);
    pareto = fitPareto(ratios.slice(first).map((ratio) => ratio - ratios[first - 1]));
  }
  const { shape, scale } = pareto;
  const fitted = Number.isFinite(shape * scale);
  let weights = 0;
  let weighted = 0;
  for (let s = 0; s < count; s++) {
    let weight = ratios[s];
    if (fitted && s >= first) {
      const logSurvival = Math.log1p(-(s - first + 0.5) / size);
      weight = Math.min(ratios[first - 1] + (scale * Math.expm1(-shape * logSurvival)) / shape, 1);
    }
    weights += weight;
    weighted += weight / ratios[s];
  }
  // A tail too short or too lopsided to fit cannot be trusted either.
  return {
    elpd: least + Math.log(weighted / weights),
    lpd: least + Math.log(likelihoods / count),
    k: fitted ? shape : 1,
  };
}
