import type { Random } from "@mmm/metamorphic";
import { pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { weekly } from "./calendar.ts";
import {
  adstock,
  budget,
  type Columns,
  clamp,
  drawsFrom,
  hill,
  type Series,
  toCents,
  withMean,
} from "./series.ts";

/**
 * Consumers become aware of the brand, enter the market and buy. TV and YouTube raise awareness, and social helps to
 * convert it. Search is bought by the click, so its spend follows demand and awareness.
 */
export function searchFunnel(random: Random): Business {
  const calendar = weekly({ start: "2022-01-03", rows: 156, warmUp: 52 });
  const { series, years, months, wave } = calendar;
  const draw = drawsFrom(random, calendar);
  const [people, orderValue] = [4e6, 120];

  const demand = draw
    .autoregression(0.8, 0.07)
    .map((drift, t) => Math.exp(0.13 * wave(t, 100) + 0.05 * wave(t, 20, 2) + drift));
  const price = draw.autoregression(0.8, 0.03).map((drift) => 1 + drift);
  const planned = {
    tv: budget(1.1e5, draw.jittered(draw.flights({ on: [3, 6], off: [5, 11] }), 0.15)),
    youtube: budget(4.5e4, draw.jittered(draw.flights({ on: [6, 12], off: [2, 6] }), 0.2)),
    social: budget(4e4, draw.jittered(draw.steps(months, 0.35), 0.15)),
  };
  const impressionShare = draw
    .steps(months, 0.22)
    .map((step) => clamp(0.4 * step * draw.jitter(0.08), 0.1, 0.9));
  const firstClickPrice = 1.5 * draw.jitter(0.2);
  const clickPrice = draw
    .autoregression(0.7, 0.05)
    .map((drift, t) => firstClickPrice * Math.exp(0.04 * years[t] + drift));
  const forgetting = draw.uniform(0.07, 0.13);
  const [tvReach, youtubeReach, socialLift, searchWins] = draw.jittered([0.08, 0.035, 0.2, 0.06], 0.22);
  const noise = series(() => draw.jitter(0.03));

  let staying = 0.05;
  const inMarket = demand.map((level) => {
    const share = staying + 0.02 * level * (1 - staying);
    staying = 0.65 * share;
    return share;
  });
  function awareness({ tv, youtube }: Columns): Series {
    let aware = 0.4;
    return series((t) => {
      const reach = tvReach * (1 - Math.exp(-tv[t] / 3e5)) + youtubeReach * (1 - Math.exp(-youtube[t] / 1e5));
      aware += (1 - aware) * (0.55 * forgetting + reach) - forgetting * aware;
      return aware;
    });
  }
  const queries = (aware: number, t: number) => 2 * people * inMarket[t] * (0.5 + 0.5 * aware);

  // Each further share of the impressions costs more, and `revenue` inverts this curve.
  const search = awareness(planned).map((aware, t) =>
    toCents(
      queries(aware, t) * 0.3 * impressionShare[t] * clickPrice[t] * pow(impressionShare[t] / 0.4, 0.4),
    ),
  );
  const revenue = (plan: Columns) =>
    awareness(plan).map((aware, t) => {
      const shareBought = 0.4 * pow(plan.search[t] / (queries(aware, t) * 0.12 * clickPrice[t]), 1 / 1.4);
      const won = 0.38 * aware * (1 + socialLift * hill(plan.social[t], 5e4)) + searchWins * shareBought;
      return people * inMarket[t] * 0.35 * won * pow(price[t], -1.6) * orderValue * price[t] * noise[t];
    });
  const searchIndex = draw.jittered(withMean(60, adstock(demand, 0.65)), 0.04).map(Math.round);
  return {
    calendar,
    spend: { ...planned, search },
    controls: { price_index: price, category_search_index: searchIndex },
    revenue,
  };
}
