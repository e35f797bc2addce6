import { type Fit, listed, percent, type ReturnChange, summarise } from "@mmm/core";
import { monteCarloMean, movement, twoSided } from "./movement.ts";

export const roiOf = ({ posterior }: Fit, name: string) =>
  posterior.channels.find((channel) => channel.name === name)?.roi;

function measure(roi: Float64Array, chains: number) {
  const { median, sd } = summarise(roi);
  const distances = roi.map((value) => Math.abs(value - median));
  return { sd, mean: monteCarloMean(roi, chains), spread: monteCarloMean(distances, chains) };
}

/**
 * How each shared channel's return moved. Between two seeds, any test passes with a chance of at most `alpha`
 * (Bonferroni). Where `sameInput`, the posterior is the same, and nothing has changed whatever the tests say.
 */
export function compareReturns(first: Fit, other: Fit, alpha: number, sameInput: boolean): ReturnChange[] {
  const shared = first.posterior.channels.flatMap(({ name, roi }) => {
    const later = roiOf(other, name);
    return later
      ? [
          {
            name,
            before: measure(roi, first.posterior.chains),
            after: measure(later, other.posterior.chains),
          },
        ]
      : [];
  });
  return shared.map(({ name, before, after }) => {
    const threshold = twoSided(alpha / (2 * shared.length));
    const mean = movement(before.mean, after.mean, threshold);
    const spread = movement(before.spread, after.spread, threshold);
    const changed = !sameInput && (mean.beyondError || spread.beyondError);
    return { name, mean, spread, sds: before.sd > 0 ? mean.change / before.sd : 0, changed };
  });
}

export function returnsFinding(first: Fit, returns: readonly ReturnChange[]): string {
  const changed = returns.filter(({ changed }) => changed).sort((a, b) => Math.abs(b.sds) - Math.abs(a.sds));
  if (changed.length === 0) return "No return changed by more than Monte Carlo error.";
  const phrases = changed.map(({ name, mean, spread }) => {
    if (!mean.beyondError) return `${name} is ${spread.change < 0 ? "more" : "less"} certain`;
    const share = Math.abs(mean.change) / summarise(roiOf(first, name) ?? []).mean;
    return `${name} ${mean.change > 0 ? "rose" : "fell"} by ${percent(share)}`;
  });
  const large = changed.filter(({ sds }) => Math.abs(sds) >= 1).map(({ name }) => name);
  const size =
    large.length > 0
      ? `For ${listed(large, 4)}, that is more than one posterior sd of the first run.`
      : "Each moved by less than one posterior sd of the first run.";
  return `Returns changed by more than Monte Carlo error: ${listed(phrases, 6)}. ${size}`;
}
