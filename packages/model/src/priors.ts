import type { ChannelSpec, ModelSpec, Panel, Range } from "@mmm/core";
import { normalQuantile, sum } from "@mmm/numerics";

/** The mean and sd of a logarithm. */
export interface LogNormal {
  readonly mu: number;
  readonly sigma: number;
  /** The prior is then `POOLED` about `mu`, and `sigma` is that of the LogNormal with the same 90% interval. */
  readonly pooled?: boolean;
  /** Of a pooled prior: the scale of the market's level. */
  readonly levelScale?: number;
}

const ROI: LogNormal = { mu: 0.2, sigma: 0.9 };
/** Log `roi` is the market's level plus the channel's own deviation, and each is Student's t. `usual` is a log return. */
export const POOLED = { usual: 0.45, level: { scale: 0.45, freedom: 4 }, own: { scale: 0.6, freedom: 4 } };
/** The sum of the two has about the 90% interval of a Normal that is this many times as wide as their scales. */
const TAILS = 1.33;
/** Where the KPI has no money value, the prior's median has paid media bring this share of it. */
const PAID_SHARE = 0.2;
/** Where it has one, a pooled prior gives that guess this weight, and the usual return the rest. */
const SHARE_WEIGHT = 1 / 2;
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

export const totalsOf = (panel: Panel): Totals => ({
  kpi: sum(panel.kpi.map((units, row) => units * panel.kpiValue[row])),
  spend: sum(panel.channels.map(({ spend }) => sum(spend))),
});

/** The log of the return at which paid media would bring their usual share of the KPI. */
const atUsualShare = (totals: Totals) => Math.log((PAID_SHARE * totals.kpi) / totals.spend);

/** The centre of a prior on log `roi`: `inMoney`, unless the KPI has no money value. */
const centreOf = (spec: ModelSpec, totals: Totals, inMoney: number) =>
  spec.kpiUnit === "count" ? atUsualShare(totals) : inMoney;

/** The prior on a paid channel's `roi`, before any pooling. */
export function paidPrior(
  spec: ModelSpec,
  own: ChannelSpec | undefined,
  spend: number,
  totals: Totals,
): LogNormal {
  if (own?.roi) return fromRange(own.roi);
  if (own?.share) return fromRange(own.share, totals.kpi / spend);
  return { ...ROI, mu: centreOf(spec, totals, ROI.mu) };
}

/**
 * The prior of the paid channels that state none. A market's returns can be guessed in two ways: they are the usual
 * ones, or its media bring the usual share of sales. The guesses are far apart for a grocer that spends 1% of its revenue, so the
 * level has the centre and the spread of their mixture. A KPI with negative values has no shares, and a stated `kpiScale` keeps
 * the KPI out of the prior.
 */
export function pooledPrior(panel: Panel, spec: ModelSpec, totals: Totals): LogNormal {
  const mu = centreOf(spec, totals, POOLED.usual);
  const hasShares = !spec.kpiScale && totals.kpi > 0 && panel.kpi.every((units) => units >= 0);
  const gap = hasShares ? atUsualShare(totals) - mu : 0;
  const level = POOLED.level.scale ** 2 + SHARE_WEIGHT * (1 - SHARE_WEIGHT) * gap ** 2;
  return {
    mu: mu + SHARE_WEIGHT * gap,
    sigma: TAILS * Math.sqrt(level + POOLED.own.scale ** 2),
    pooled: true,
    levelScale: Math.sqrt(level),
  };
}

/** The prior on an organic channel's share of the KPI. */
export function organicPrior(own: ChannelSpec | undefined): LogNormal {
  return fromRange(own?.share ?? ORGANIC_SHARE);
}
