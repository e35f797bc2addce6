import { type Decomposition, type Fit, quantile, type RegionResult, summarise } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { regionOf, sum } from "../series.ts";
import { type Attribution, attribute } from "./attribution.ts";
import { baselineMoney } from "./baseline-money.ts";
import { organicResults } from "./channels.ts";
import { designOf, mediaOf } from "./fitted.ts";

function regionResults(
  fit: Fit,
  { media }: Attribution,
  actual: Float64Array,
  baseline: Float64Array,
): RegionResult[] {
  const { geos, dates, channels, organic } = fit.panel;
  const draws = fit.posterior.sigma.length;
  return geos.map((name, g) => ({
    name,
    kpiTotal: sum(regionOf(actual, g, dates.length)),
    baseline: summarise(regionOf(baseline, g, draws)),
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
  const { regions, periods, money } = designOf(fit);
  const { panel } = fit;
  const { sigma } = fit.posterior;
  const draws = sigma.length;
  const attribution = attribute(fit);
  const baseline = baselineMoney(fit);
  const actual = panel.kpi.map((kpi, row) => kpi * panel.kpiValue[row]);
  const random = createRandom(fit.seed).split("predictive");
  const noise = sigma.map((sd) => sd * random.normal());

  const predicted = new Float64Array(draws);
  let squares = 0;
  const line = panel.dates.map((_, t) => {
    let observed = 0;
    let variance = 0;
    for (let row = t; row < regions * periods; row += periods) {
      observed += actual[row];
      variance += money[row] * money[row];
    }
    let base = 0;
    let fitted = 0;
    for (let draw = 0, at = t; draw < draws; draw++, at += periods) {
      const value = baseline.byPeriod[at] + attribution.total[at];
      base += baseline.byPeriod[at];
      fitted += value;
      squares += (observed - value) ** 2;
      predicted[draw] = value + Math.sqrt(variance) * noise[draw];
    }
    predicted.sort();
    const [low, high] = [quantile(predicted, 0.05), quantile(predicted, 0.95)];
    return { actual: observed, fitted: fitted / draws, low, high, baseline: base / draws };
  });
  const column = (key: keyof (typeof line)[number]) => line.map((period) => period[key]);

  return {
    baseline: {
      contribution: summarise(sigma.map((_, draw) => sum(regionOf(baseline.byPeriod, draw, periods)))),
    },
    organic: organicResults(fit),
    regions: regions > 1 ? regionResults(fit, attribution, actual, baseline.byRegion) : [],
    timeline: {
      dates: panel.dates,
      actual: column("actual"),
      fitted: column("fitted"),
      low: column("low"),
      high: column("high"),
      baseline: column("baseline"),
      contributions: mediaOf(fit).map(({ name }, c) => ({
        name,
        values: [...attribution.media[c].overTime],
      })),
    },
    residualSd: Math.sqrt(squares / (draws * periods)),
  };
}
