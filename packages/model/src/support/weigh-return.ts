import type { ChannelSupport } from "@mmm/core";
import { mean } from "@mmm/numerics";
import { covariance, thinned } from "../series.ts";

/**
 * What the evidence says of a return b, with the prior divided out. b is any return of the channel that grows in
 * proportion to its `roi`, such as a marginal one, in draws that are thinned as `responseDraws` thins them.
 *
 * The KPI is linear in b, so the likelihood is close to exp(ηb − λb²/2): an estimate η/λ, which may be negative,
 * with standard error 1/√λ. Along θ = log roi the log posterior then has the slope ηb − λb² − p, where
 * p is `priorPull`. Stein's identity, E[f · slope] = −E[∂f/∂θ], for f = 1 and f = log b gives
 *
 *   η E[b]          − λ E[b²]          = E[p]
 *   η Cov(log b, b) − λ Cov(log b, b²) = Cov(log b, p) − 1
 *
 * Cov(log b, p) is also exactly how far the posterior mean of log b moves when the prior's centre moves by 1: the prior's share.
 */
export function weighReturn(returns: Float64Array, pulls: Float64Array): Omit<ChannelSupport, "channel"> {
  const pull = Float64Array.from(thinned(pulls.length, returns.length), (draw) => pulls[draw]);
  // In units of its mean. A draw in which the curve is flat must still have a logarithm.
  const unit = mean(returns) || 1;
  const b = returns.map((value) => Math.max(value / unit, 1e-6));
  const [logs, squares] = [b.map(Math.log), b.map((value) => value ** 2)];
  const share = covariance(logs, pull);
  const [first, second] = [covariance(logs, b), covariance(logs, squares)];
  const precision = (first * mean(pull) + 1 - share) / (second - first * mean(squares));
  const score = (mean(pull) + precision * mean(squares)) / Math.sqrt(precision);
  return { priorShare: Math.min(Math.max(share, 0), 1), z: Number.isFinite(score) ? Math.max(score, 0) : 0 };
}
