/** Two values that hold a quantity with probability 90%. */
export type Range = readonly [low: number, high: number];

/** How one channel departs from the default model. */
export interface ChannelSpec {
  readonly name: string;
  /** `learned` frees the Hill slope, so the curve may be S-shaped. The default is a slope of 1. */
  readonly hill?: "fixed" | "learned";
  /** `delayed` lets the effect peak after the period of the spend. The default is `geometric`. */
  readonly adstock?: "geometric" | "delayed";
  /** The prior on the return per unit of spend. Paid channels only. */
  readonly roi?: Range;
  /** The prior on the channel's share of the total KPI, between 0 and 1, in place of `roi`. */
  readonly share?: Range;
}

/** The model's settings. With only `maxLag` and `seasonality`, it is the default model of docs/reference/model.md. */
export interface ModelSpec {
  /** Periods of carry-over. */
  readonly maxLag: number;
  /** Yearly Fourier pairs. */
  readonly seasonality: number;
  /** Lets the baseline vary smoothly over time, with one knot in every so many periods. */
  readonly knotEvery?: number;
  /** `count` is a KPI with no money value: priors sit on shares, and returns are in KPI units. */
  readonly kpiUnit?: "money" | "count";
  /**
   * The mean and sd that standardise the KPI per head, when they are fixed beforehand rather than taken from the
   * data. Simulation-based calibration needs this.
   */
  readonly kpiScale?: { readonly mean: number; readonly sd: number };
  /** Named days that may move the KPI, as ascending ISO dates. A calendar's run three years past the data. */
  readonly holidays?: readonly { readonly name: string; readonly dates: readonly string[] }[];
  /** Channels that are not listed take the defaults. */
  readonly channels?: readonly ChannelSpec[];
}
