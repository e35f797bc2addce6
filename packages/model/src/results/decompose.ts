import { type Decomposition, type Fit, quantile, type RegionResult, summarise } from "@mmm/core";
import { createRandom, sum } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { regionOf } from "../series.ts";
import { type Attribution, attributionOf, type Share } from "./attribution.ts";
import { organicResults } from "./channels.ts";

function regionResults(fit: Fit, { media, baseline }: Attribution, actual: Float64Array): RegionResult[] {
  const { geos, dates, channels, organic } = fit.panel;
  const draws = fit.posterior.sigma.length;
  return geos.map((name, g) => ({
    name,
    kpiTotal: sum(regionOf(actual, g, dates.length)),
    baseline: summarise(regionOf(baseline.byRegion, g, draws)),
    channels: channels.map((channel, c) => {
      const spend = sum(regionOf(channel.spend, g, dates.length));
      const contribution = summarise(regionOf(media[c].byRegion, g, draws));
      const { mean, sd, q05, median, q95 } = contribution;
      const roi = {
        mean: mean / spend,
        sd: sd / spend,
        q05: q05 / spend,
        median: median / spend,
        q95: q95 / spend,
      };
      return { name: channel.name, spend, contribution, ...(spend > 0 && { roi }) };
    }),
    organic: organic.map((channel, o) => ({
      name: channel.name,
      contribution: summarise(regionOf(media[channels.length + o].byRegion, g, draws)),
    })),
  }));
}

/** The fit as a baseline plus each channel's contribution: in total, by region and over time. */
export function decompose(fit: Fit): Decomposition {
  const { regions, periods, media } = designOf(fit);
  const { panel } = fit;
  const { sigma } = fit.posterior;
  const draws = sigma.length;
  const attribution = attributionOf(fit);
  const actual = panel.kpi.map((kpi, row) => kpi * panel.kpiValue[row]);
  const random = createRandom(fit.seed).split("predictive");
  const noise = sigma.map(() => random.normal());

  const predicted = new Float64Array(draws);
  let squares = 0;
  const line = panel.dates.map((_, t) => {
    let observed = 0;
    for (let row = t; row < regions * periods; row += periods) observed += actual[row];
    let fitted = 0;
    for (let draw = 0, at = t; draw < draws; draw++, at += periods) {
      const value = attribution.fitted[at];
      fitted += value;
      squares += (observed - value) ** 2;
      predicted[draw] = value + attribution.noiseSd[at] * noise[draw];
    }
    predicted.sort();
    const [low, high] = [quantile(predicted, 0.05), quantile(predicted, 0.95)];
    return { actual: observed, fitted: fitted / draws, low, high };
  });
  const column = (key: keyof (typeof line)[number]) => line.map((period) => period[key]);
  const means = ({ overTime }: Share) => Array.from(overTime, (total) => total / draws);

  return {
    baseline: {
      contribution: summarise(sigma.map((_, draw) => sum(regionOf(attribution.baselines, draw, periods)))),
    },
    organic: organicResults(fit),
    regions: regions > 1 ? regionResults(fit, attribution, actual) : [],
    timeline: {
      dates: panel.dates,
      actual: column("actual"),
      fitted: column("fitted"),
      low: column("low"),
      high: column("high"),
      baseline: means(attribution.baseline),
      contributions: media.map(({ name }, c) => ({ name, values: means(attribution.media[c]) })),
    },
    residualSd: Math.sqrt(squares / (draws * periods)),
  };
}
