import { addScaled, dot } from "./vectors.ts";

/** An orthonormal basis of the vectors' span, by Gram–Schmidt run twice. Shorter remainders are rounding. */
export function orthonormal(vectors: readonly Float64Array[], shortest: number): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const vector of vectors) {
    const rest = vector.slice();
    for (const unit of [...basis, ...basis]) addScaled(rest, -dot(rest, unit), unit);
    const length = Math.sqrt(dot(rest, rest));
    if (length > shortest) basis.push(rest.map((value) => value / length));
  }
  return basis;
}
