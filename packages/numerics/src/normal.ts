const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

function density(z: number): number {
  return Math.exp(-0.5 * z * z) / ROOT_TWO_PI;
}

/** `P(Z > z)` for z ≥ 0: by the Taylor series near the centre, and Laplace's continued fraction in the tail. */
function upperTail(z: number): number {
  if (z < 2.5) {
    let sum = 0;
    for (let term = z, k = 3; sum + term > sum; term *= (z * z) / k, k += 2) sum += term;
    return 0.5 - density(z) * sum;
  }
  let fraction = z;
  for (let k = 70; k > 0; k--) fraction = z + k / fraction;
  return density(z) / fraction;
}

/** The standard normal distribution function, with a small relative error far into the lower tail. */
export function normalCdf(z: number): number {
  return z < 0 ? upperTail(-z) : 1 - upperTail(z);
}

/** The inverse of `normalCdf`. */
export function normalQuantile(p: number): number {
  if (p > 0.5) return -normalQuantile(1 - p);
  if (p === 0.5) return 0;
  if (p === 0) return -Infinity;
  // Abramowitz and Stegun 26.2.22 is within 0.003; each of Halley's steps cubes the error.
  const t = Math.sqrt(-2 * Math.log(p));
  let z = (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t)) - t;
  for (let step = 0; step < 2; step++) {
    const newton = (normalCdf(z) - p) / density(z);
    z -= newton / (1 + (z * newton) / 2);
  }
  return z;
}
