// Each channel's prior beside its posterior, and its carry-over.
import type { ChannelProfile } from "@mmm/core";
import { scaleOf } from "../../model/definition.ts";
import { CONSTANTS } from "../../robust/constants.ts";
import { lagWeights } from "../../robust/media.ts";
import { marketLevel } from "../../robust/priors.ts";
import type { Scaled } from "../../robust/scales.ts";
import { has } from "../../robust/types.ts";
import { mean, times } from "../../sampler/targets.ts";
import { both, given, near, within } from "./expected.ts";
import type { Posterior } from "./posterior.ts";

export const Z95 = 1.6448536269514722;

/** The LogNormal on `roi` that charts and checks use. Under pooling, it stands for a prior with longer tails. */
export function priorOf(s: Scaled, c: number) {
  const { own } = s.media[c];
  const paid = s.data.channels.length;
  const share = own?.share ?? (c < paid ? undefined : [0.005, 0.15]);
  const range = (own?.roi ?? share?.map((part) => (part * s.kpiTotal) / s.totals[c]))?.map(Math.log);
  if (range) return { mu: mean(range), sigma: (range[1] - range[0]) / (2 * Z95), pooled: false };
  const { mu, levelT } = marketLevel(s);
  const pooled = has(s.spec, "pooling");
  return { mu, sigma: pooled ? 1.33 * Math.hypot(levelT[1], CONSTANTS.ownT[1]) : 0.9, pooled };
}

const gaussian = (x: number, centre: number, sd: number) =>
  Math.exp(-(((x - centre) / sd) ** 2) / 2) / (sd * Math.sqrt(2 * Math.PI));

/** A kernel estimate with Silverman's width, on an even grid that holds the draws and three sds of the prior. */
function densityOf(logs: readonly number[], count: number, { mu, sigma }: ChannelProfile["prior"]) {
  return given((points: ChannelProfile["density"]) => {
    const [low, high] = [points[0], points[points.length - 1]].map(({ roi }) => Math.log(roi));
    const step = (high - low) / (points.length - 1);
    const width = Math.max(1.06 * scaleOf(logs).sd * count ** -0.2, 0.6 * step);
    const [least, most] = [Math.min(mu - 3 * sigma, ...logs), Math.max(mu + 3 * sigma, ...logs)];
    const ends = {
      0: { roi: within(Math.exp(least - 0.2), Math.exp(least)) },
      [points.length - 1]: { roi: within(Math.exp(most), Math.exp(most + 0.2)) },
    };
    const heights = times(points.length, (i) => low + i * step).map((x) => ({
      roi: Math.exp(x),
      prior: near(gaussian(x, mu, sigma), 1e-12),
      // A kernel may be cut off at five widths.
      posterior: near(mean(logs.map((log) => gaussian(x, log, width))), gaussian(5 * width, 0, width)),
    }));
    return both(ends, heights);
  });
}

/** The share of a channel's effect at each lag up to the model's longest, in each draw. */
export function carryOverOf({ s, draws }: Posterior, c: number): number[][] {
  const weights = draws.map(({ media }) => lagWeights(media[c], s.media[c].maxLag));
  return times(s.maxLag + 1, (lag) => weights.map((own) => own[lag] ?? 0));
}

export function profilesOf(p: Posterior) {
  return p.s.data.channels.map(({ name }, c) => {
    const { mu, sigma } = priorOf(p.s, c);
    const logs = p.draws.map(({ media }) => Math.log(media[c].roi));
    return {
      name,
      prior: { mu: near(mu, 1e-12), sigma },
      density: densityOf(logs, logs.length * p.sample.repeats, { mu, sigma }),
      carryOver: carryOverOf(p, c).map((shares) => p.summary(shares, 1e-12)),
    };
  });
}
