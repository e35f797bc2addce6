import type { Check, Estimate, Panel } from "@mmm/core";

/** The part of a `Panel` that a read-out needs. Without `kpiValue`, the KPI is money. */
export interface RegionalData extends Pick<Panel, "dates" | "cadence" | "days" | "geos"> {
  readonly kpi: ArrayLike<number>;
  readonly kpiValue?: ArrayLike<number>;
  readonly channels: readonly { readonly name: string; readonly spend: ArrayLike<number> }[];
}

/** Where and when spend was changed. Dates are ISO, and a period counts if any of its days does. */
export interface Design {
  /** The default is the only one. */
  readonly channel?: string;
  readonly test: readonly string[];
  /** Regions that are not to serve as controls. */
  readonly exclude?: readonly string[];
  readonly start: string;
  readonly end: string;
  /** The last day on which the effect is counted. The default is `end`. */
  readonly through?: string;
  /** The first day of the pre-period. The default is the first of the data. */
  readonly since?: string;
}

/** Difference in differences, or synthetic control. */
export type Method = "did" | "synthetic";

/** An estimate with its 90% interval. */
export interface Interval extends Estimate {
  readonly low: number;
  readonly high: number;
}

export interface MethodResult {
  /** Incremental KPI per unit of incremental spend. */
  readonly roas: Interval;
  /** The test regions' KPI less its counterfactual, from `start` to `through`. Negative for a hold-out. */
  readonly lift: Interval;
  /** The test regions' spend from `start` to `end`, and what it would have been. */
  readonly spend: { readonly observed: number; readonly expected: number };
  /** The share of the test group and its placebos whose gap, against their own noise, is as large as this one. */
  readonly pValue: number;
  /** The error on held-out parts of the pre-period: its root mean square, over the mean KPI. */
  readonly fitError: number;
  /** The controls that count, the heaviest first. The weights add up to 1. */
  readonly weights: readonly { readonly region: string; readonly weight: number }[];
  /** The test regions' KPI without the experiment, at each of `dates`. */
  readonly counterfactual: readonly number[];
  /** Each placebo's cumulative gap from `start` on, scaled to the test group's noise. */
  readonly placebos: readonly { readonly region: string; readonly path: readonly number[] }[];
  readonly checks: readonly Check[];
}

/** The content of lift.json. Its dates are widened to whole periods. */
export interface Readout {
  readonly format: 1;
  readonly channel: string;
  readonly test: readonly string[];
  readonly controls: readonly string[];
  readonly start: string;
  readonly end: string;
  readonly through: string;
  /** The first day of each period that was used. */
  readonly dates: readonly string[];
  /** The test regions' KPI at each of `dates`. */
  readonly observed: readonly number[];
  readonly did: MethodResult;
  readonly synthetic: MethodResult;
  readonly warnings: readonly string[];
}
