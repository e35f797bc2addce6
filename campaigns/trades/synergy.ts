import type { Random } from "@mmm/metamorphic";
import { mean, sum } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { weekly } from "./calendar.ts";
import { adstock, budget, type Columns, drawsFrom, mapValues, type Series } from "./series.ts";

const INTERACTIONS = [
  { first: "tv", second: "search", effect: 0.025 },
  { first: "tv", second: "social", effect: 0.015 },
  { first: "online_video", second: "search", effect: 0.012 },
  { first: "tv", second: "print", effect: 0.004 },
];

/**
 * Integrated campaigns, in which channels run together and strengthen each other in pairs. Effort is the square root
 * of spend, and sales as a whole carry over from week to week (a Koyck model).
 */
export function synergy(random: Random): Business {
  const calendar = weekly({ start: "2022-01-03", rows: 143, warmUp: 26 });
  const { series, years, wave } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 1.5e6;

  const campaign = draw.flights({ on: [3, 7], off: [4, 9] });
  const patterns: Columns = {
    tv: campaign,
    online_video: draw.flights({ on: [3, 6], off: [3, 8] }).map((flight, t) => 0.6 * campaign[t] + flight),
    social: draw.autoregression(0.6, 0.3).map((drift, t) => (1 + 0.6 * campaign[t]) * Math.exp(drift)),
    search: draw.autoregression(0.7, 0.22).map((drift, t) => (1 + 0.2 * campaign[t]) * Math.exp(drift)),
    print: draw.flights({ on: [1, 2], off: [2, 6], sd: 0.4 }),
  };
  const channels = {
    tv: { share: 0.055, effect: 0.05 },
    online_video: { share: 0.025, effect: 0.03 },
    social: { share: 0.025, effect: 0.035 },
    search: { share: 0.03, effect: 0.065 },
    print: { share: 0.01, effect: 0.011 },
  };
  const spend = mapValues(channels, ({ share }, name) =>
    budget(share * size, draw.jittered(patterns[name], 0.15)),
  );
  const meanEffort = mapValues(spend, (amounts) => mean(amounts.map(Math.sqrt)));
  const effects = Object.entries(channels).map(([name, { effect }]) => ({
    name,
    effect: effect * draw.jitter(0.25),
  }));
  const pairs = INTERACTIONS.map((pair) => ({ ...pair, effect: pair.effect * draw.jitter(0.3) }));

  const decay = draw.uniform(0.3, 0.55);
  const promo = series(() => draw.chance(0.13));
  const price = draw.autoregression(0.85, 0.035).map((drift) => 1 + drift);
  const base = series(
    (t) => 0.74 + 0.015 * years[t] + 0.07 * wave(t, 300) - 0.8 * (price[t] - 1) + draw.normal(0.06),
  );
  const passing = promo.map((isOn) => 0.11 * isOn + draw.normal(0.02));
  function revenue(plan: Columns): Series {
    const lasting = series((t) => {
      const effort = (name: string) => Math.sqrt(plan[name][t]) / meanEffort[name];
      const alone = effects.map(({ name, effect }) => effect * effort(name));
      const together = pairs.map(({ first, second, effect }) => effect * effort(first) * effort(second));
      return base[t] + sum(alone) + sum(together);
    });
    return adstock(lasting, decay).map((carried, t) => size * (passing[t] + carried));
  }
  return { calendar, spend, controls: { promo, price_index: price }, revenue };
}
