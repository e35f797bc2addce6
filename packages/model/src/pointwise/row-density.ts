const LOG_ROOT_TAU = 0.5 * Math.log(2 * Math.PI);

/** A row's log density given the other rows, from the `miss` and `sd` that an error model's `leaveOut` writes. */
export function rowLogDensity(miss: number, sd: number): number {
  return -0.5 * (miss / sd) ** 2 - Math.log(sd) - LOG_ROOT_TAU;
}
