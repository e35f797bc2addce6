import type { Random } from "@mmm/metamorphic";
import { mean, pow, sum } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { annual, weekly } from "./calendar.ts";
import { byLag, type Columns, carriedTo, drawsFrom, mapValues, toCents, withMean } from "./series.ts";

/**
 * An advertiser led by its finance team: the budget for each four weeks is a share of the revenue of the four before.
 * So spend follows a slow drift in demand that no control records. Responses are power laws.
 */
export function salesPaced(random: Random): Business {
  const calendar = weekly({ start: "2022-01-03", rows: 156, warmUp: 28 });
  const { length, series, years, wave, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 8e5;

  const cycles = series((t) => Math.floor(t / 4));
  const steady = series(() => 1);
  const bursts = withMean(1, draw.flights({ on: [3, 6], off: [2, 5], sd: 0.15 }));
  const mailings = Array.from({ length: length / 4 }, () => draw.shuffled([2.6, 1.4, 0, 0])).flat();
  const usual = {
    search: { share: 0.04, roi: 3, pattern: steady, weights: [1, 0.15] },
    social: { share: 0.03, roi: 2.2, pattern: steady, weights: [1, 0.4, 0.15, 0.05] },
    radio: { share: 0.02, roi: 1.6, pattern: bursts, weights: byLag(8, (lag) => pow(0.5, lag)) },
    direct_mail: { share: 0.015, roi: 2.4, pattern: mailings, weights: [0.5, 1, 0.6, 0.3, 0.1] },
  };
  const channels = Object.entries(usual).map(([name, { share, roi, pattern, weights }]) => ({
    name,
    share,
    weights,
    pace: draw.steps(cycles, 0.17).map((step, t) => step * draw.jitter(0.12) * pattern[t]),
    roi: roi * draw.jitter(0.25),
    exponent: draw.uniform(0.5, 0.8),
  }));

  const promo = series(() => draw.chance(0.12));
  const holiday = during(annual(12, 25), annual(7, 4));
  const base = draw
    .autoregression(0.95, 0.08)
    .map(
      (drift, t) =>
        0.73 *
        size *
        Math.exp(0.03 * years[t] + 0.1 * wave(t, 140) + drift + 0.13 * promo[t] - 0.12 * holiday[t]),
    );
  const noise = series(() => draw.jitter(0.04));
  function revenueIn(t: number, plan: Columns): number {
    const media = channels.map(({ name, share, weights, roi, exponent }) => {
      const typical = share * size;
      return roi * typical * pow(carriedTo(t, plan[name], weights) / typical, exponent);
    });
    return (base[t] + sum(media)) * noise[t];
  }

  const spend = mapValues(usual, (): number[] => []);
  const earned: number[] = [];
  for (const [t, cycle] of cycles.entries()) {
    const lastCycle = cycle === 0 ? size : mean(earned.slice(4 * (cycle - 1), 4 * cycle));
    for (const { name, share, pace } of channels) spend[name].push(toCents(share * lastCycle * pace[t]));
    earned.push(revenueIn(t, spend));
  }
  return {
    calendar,
    spend,
    controls: { promo, holiday },
    revenue: (plan) => series((t) => revenueIn(t, plan)),
  };
}
