// The judge has its own arithmetic: borrowing it from the code that it judges would let a defect excuse itself.

/** Stirling's series, after a shift that makes it good to 10⁻¹². */
function logGamma(x: number): number {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const series = (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}

/** The regularised incomplete beta function `I_x(a, b)`, by Lentz's method on its continued fraction. */
export function betaCdf(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - betaCdf(1 - x, b, a);
  let [fraction, c, d] = [1, 1, 0];
  for (let step = 1; step < 100_000; step++) {
    const m = step >> 1;
    const term = (x * (step % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + step - 1) * (a + step));
    d = 1 / (1 + term * d || 1e-300);
    c = 1 + term / c || 1e-300;
    fraction *= c * d;
    if (step % 2 && Math.abs(c * d - 1) < 1e-14) break;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}

/** Where an increasing function crosses zero. */
export function bisect(rising: (x: number) => number, low: number, high: number): number {
  let [from, to] = [low, high];
  for (let step = 0; step < 60; step++) {
    const middle = (from + to) / 2;
    if (rising(middle) < 0) from = middle;
    else to = middle;
  }
  return (from + to) / 2;
}

/** With this many degrees of freedom, Student's quantiles are the normal's to five digits out to z = 7. */
const NORMAL = 1e7;

/** The `z` with `P(|T| > z) = chance`, for Student's T, or for a standard normal by default. */
export function criticalValue(chance: number, degrees = NORMAL): number {
  const tail = (z: number) => betaCdf(degrees / (degrees + z * z), degrees / 2, 0.5);
  return Math.exp(bisect((logZ) => chance - tail(Math.exp(logZ)), -20, 60));
}
