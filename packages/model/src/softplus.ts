/** `log(1 + eˣ)`: exponential below 0, and linear above. Its derivative is `logistic`. */
export function softplus(x: number): number {
  return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
}

export function inverseSoftplus(y: number): number {
  return y + Math.log(-Math.expm1(-y));
}

export function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x));
}
