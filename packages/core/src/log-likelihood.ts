/** The log density of single rows' KPI, in money, each given one draw and all the other rows. */
export interface LogLikelihood {
  readonly rows: readonly { readonly date: string; readonly geo: string }[];
  /** One value for each of `rows`. The array is reused by the next call. */
  at(draw: number): Float64Array;
}
