import { type ChannelSpec, hasPart, type ModelSpec, type Range } from "@mmm/core";
import { normalQuantile } from "@mmm/numerics";

/** The mean and sd of a logarithm. */
export interface LogNormal {
  readonly mu: number;
  readonly sigma: number;
  /** The prior is then `POOLED` about `mu`, and `sigma` is that of the LogNormal with the same 90% interval. */
  readonly pooled?: boolean;
}

const ROI: LogNormal = { mu: 0.2, sigma: 0.9 };
/** Log `roi` is the market's level plus the channel's own deviation, and each is Student's t. */
export const POOLED = { level: { scale: 0.55, freedom: 4 }, own: { scale: 0.6, freedom: 8 } };
const POOLED_SIGMA = 1;
/** Where the KPI has no money value, the prior's median has paid media bring this share of it. */
const PAID_SHARE = 0.2;
const ORGANIC_SHARE: Range = [0.005, 0.15];

export function fromRange([low, high]: Range, scale = 1): LogNormal {
  return {
    mu: (Math.log(low * scale) + Math.log(high * scale)) / 2,
    sigma: Math.log(high / low) / (2 * normalQuantile(0.95)),
  };
}

/** The totals over all rows that turn a share of the KPI into a return. */
export interface Totals {
  readonly kpi: number;
  readonly spend: number;
}

/** The prior on a paid channel's `roi`. */
export function paidPrior(
  spec: ModelSpec,
  own: ChannelSpec | undefined,
  spend: number,
  totals: Totals,
): LogNormal {
  if (own?.roi) return fromRange(own.roi);
  if (own?.share) return fromRange(own.share, totals.kpi / spend);
  const mu = spec.kpiUnit === "count" ? Math.log((PAID_SHARE * totals.kpi) / totals.spend) : ROI.mu;
  return hasPart(spec, "pooling") ? { mu, sigma: POOLED_SIGMA, pooled: true } : { ...ROI, mu };
}

/** The prior on an organic channel's share of the KPI. */
export function organicPrior(own: ChannelSpec | undefined): LogNormal {
  return fromRange(own?.share ?? ORGANIC_SHARE);
}
