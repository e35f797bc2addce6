/**
 * The constants of truncated geometric adstock as a recursion, `A[t] = x[t] + decay · A[t−1] − leaving · x[t−L−1]`.
 * The adstock is `A / total`.
 */
export interface Recursion {
  /** `decay^(L+1)` and its derivative. */
  leaving: number;
  leavingSlope: number;
  /** `Σ decay^lag` and its derivative. */
  total: number;
  totalSlope: number;
}

export function createRecursion(): Recursion {
  return { leaving: 0.5, leavingSlope: 0.5, total: 0.5, totalSlope: 0.5 };
}

/** A power this small changes no sum, and multiplying by it could give a denormal, which is slow. */
const NEGLIGIBLE = 1e-100;

export function setRecursion(recursion: Recursion, decay: number, maxLag: number): void {
  let power = 1;
  let slope = 0;
  let total = 0;
  let totalSlope = 0;
  for (let lag = 0; lag <= maxLag; lag++) {
    total += power;
    totalSlope += slope;
    slope = slope * decay + power;
    power *= decay;
    if (slope < NEGLIGIBLE) power = slope = 0;
  }
  recursion.leaving = power;
  recursion.leavingSlope = slope;
  recursion.total = total;
  recursion.totalSlope = totalSlope;
}

/**
 * 1 for each row that has some exposure within `maxLag` periods. Elsewhere the recursion is reset to exactly 0,
 * or its rounding error would linger through a dark spell and decay into denormals.
 */
export function litRows(exposure: Float64Array, periods: number, maxLag: number): Uint8Array {
  const lit = new Uint8Array(exposure.length);
  for (let row = 0, since = 0; row < exposure.length; row++, since++) {
    if (row % periods === 0) since = maxLag + 1;
    if (exposure[row] > 0) since = 0;
    lit[row] = since <= maxLag ? 1 : 0;
  }
  return lit;
}
