/** A mean, and an sd with the divisor n. */
export interface Scale {
  readonly mean: number;
  readonly sd: number;
}

/** Something that the KPI shows and the data has no column for. Dates are the first days of periods. */
export type BaselineEvent =
  /** A spell that is unlike any other, such as an outage. */
  | { readonly kind: "wild"; readonly start: string; readonly periods: number }
  | { readonly kind: "step"; readonly start: string }
  /** Each year, from the period that holds `day` (MM-DD), or the first `weekday` (0 for Monday) from that day on. */
  | { readonly kind: "peak"; readonly day: string; readonly weekday?: number; readonly periods: number }
  /** One of the spec's holidays. */
  | { readonly kind: "holiday"; readonly name: string };

/** The frequencies at which a channel was bought. */
export interface FrequencyScale {
  /** Their median. */
  readonly usual: number;
  /** The range in which a best one is sought: observed, 1 or more, and with no reach above the population. */
  readonly lowest: number;
  readonly highest: number;
  /** Whether the population counts the people who can be reached, as it is taken to if no observed reach is above it. */
  readonly capped: boolean;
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
    readonly prior: {
      readonly mu: number;
      readonly sigma: number;
      readonly pooled?: boolean;
      readonly levelScale?: number;
    };
    /** With a demand term: the scaled exposure's mean, its sd within regions, and the share of periods that have any. */
    readonly exposure?: Scale & {
      readonly onAir: number;
      /** With it, the mean and the sd are those of `log(exposure + shift)`. */
      readonly shift?: number;
      /** Of the same signal, averaged over the periods around each row. */
      readonly lasting?: Scale;
      /** For a driven channel: what its drivers induce, at `region · periods + period`. The scale is that of the rest. */
      readonly induced?: { readonly periods: number; readonly values: readonly number[] };
    };
    /** With reach and frequency. */
    readonly frequency?: FrequencyScale;
  }[];
  readonly controls: readonly (Scale & { readonly name: string })[];
  /** With persistent errors: each region's KPI per head beside the market's, and its noise beside the others'. */
  readonly regions?: readonly { readonly name: string; readonly size: number; readonly noise: number }[];
  /** Where the model looked for them. */
  readonly events?: readonly BaselineEvent[];
}
