/** A mean, and an sd with the divisor n. */
export interface Scale {
  readonly mean: number;
  readonly sd: number;
}

/** All that a model takes from its data before sampling. The parameters are in these units, on any rows. */
export interface Scales {
  /** The first date of the data, and how many periods it had. */
  readonly first: string;
  readonly periods: number;
  /** Of the days since `first`. */
  readonly days: Scale;
  /** Of the KPI per head. */
  readonly kpi: Scale;
  /** Paid and organic channels. */
  readonly media: readonly {
    readonly name: string;
    /** The median of the positive exposures per head. */
    readonly unit: number;
    /** The mean and sd of the logarithm of `roi` under its prior. */
    readonly prior: { readonly mu: number; readonly sigma: number };
  }[];
  readonly controls: readonly (Scale & { readonly name: string })[];
}
