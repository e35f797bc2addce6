/**
 * `x ** y`, with the same bits on every Node, which the operator does not give. A whole `y` takes products alone, so
 * results such as 10²² and 2⁻⁴⁸ are exact. Any other needs `x ≥ 0`, and errs by about `2 |y log x| + 1` roundoffs.
 */
export function pow(x: number, y: number): number {
  if (!Number.isInteger(y)) return Math.exp(y * Math.log(x));
  let product = 1;
  for (let rest = Math.abs(y), square = x; rest > 0; rest = Math.floor(rest / 2), square *= square)
    if (rest % 2 === 1) product *= square;
  return y < 0 ? 1 / product : product;
}
