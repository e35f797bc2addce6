import type { Random } from "@mmm/metamorphic";
import { pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { blackFriday, weekly } from "./calendar.ts";
import {
  activeMean,
  adstock,
  byLag,
  type Columns,
  carryOver,
  clamp,
  drawsFrom,
  mapValues,
  type Response,
  type Series,
  toCents,
  totalResponse,
} from "./series.ts";

/**
 * A growing direct-to-consumer brand. Budgets grow with the business and rise in its sales. Acquisition is a power law
 * of the impressions bought, auction prices climb, creative quality drifts, and new customers order again.
 */
export function directToConsumer(random: Random): Business {
  const calendar = weekly({ start: "2022-07-04", rows: 130, warmUp: 39 });
  const { series, years, months, bump, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 2e5;

  const growthRate = draw.uniform(0.4, 0.65);
  const growth = draw
    .autoregression(0.96, 0.05)
    .map((drift, t) => Math.exp(growthRate * years[t] - 0.04 * years[t] ** 2 + drift));
  const isBlackFriday = during(blackFriday);
  const discount = series((t) => Math.max(0.3 * isBlackFriday[t], 0.15 * draw.chance(0.08)));
  const season = series((t) => 1 + 0.2 * bump(t, 338, 16) - 0.07 * bump(t, 205, 30));

  const forecast = draw
    .steps(months, 0.1)
    .map((step, t) => size * pow(growth[t], 1.05) * season[t] * step * (1 + 1.3 * discount[t]));
  const shareOfForecast = (share: number, pattern: Series) =>
    series((t) => toCents(share * forecast[t] * pattern[t]));
  const tiktokLaunch = draw.uniform(0.3, 1);
  const tiktok = draw
    .autoregression(0.6, 0.35)
    .map((drift, t) => clamp(4 * (years[t] - tiktokLaunch), 0, 1) * Math.exp(drift));
  const influencer = series(() => draw.gamma(1.2, 1 / 1.2) * draw.chance(0.7));
  const spend: Columns = {
    meta: shareOfForecast(0.115, draw.autoregression(0.6, 0.2).map(Math.exp)),
    google: shareOfForecast(0.06, draw.autoregression(0.6, 0.16).map(Math.exp)),
    tiktok: shareOfForecast(0.035, tiktok),
    influencer: shareOfForecast(0.02, influencer),
    podcast: shareOfForecast(0.035, draw.flights({ on: [4, 8], off: [4, 10] })),
  };

  const auctionPrice = draw
    .autoregression(0.6, 0.06)
    .map((drift, t) => Math.exp(0.06 * years[t] + drift) * (1 + 0.25 * bump(t, 332, 18)));
  const channels = {
    meta: { roi: 1.4, decay: 0.25 },
    google: { roi: 1.7, decay: 0.1 },
    tiktok: { roi: 1.1, decay: 0.2 },
    influencer: { roi: 1.2, decay: 0.4 },
    podcast: { roi: 0.9, decay: 0.6 },
  };
  const responses = mapValues(channels, (usual, name): Response => {
    const roi = usual.roi * draw.jitter(0.25);
    const exponent = draw.uniform(0.55, 0.85);
    const startingSpend = activeMean(spend[name].map((amount, t) => amount / growth[t]));
    const creative = draw.autoregression(0.92, 0.1).map(Math.exp);
    const acquired = (amount: number, t: number) => {
      const typical = startingSpend * growth[t];
      return roi * typical * pow(amount / auctionPrice[t] / typical, exponent) * creative[t];
    };
    return (amounts) => adstock(amounts.map(acquired), usual.decay);
  });

  const reorders = [0, ...byLag(38, (lag) => pow(0.92, lag))];
  const noise = series(() => draw.jitter(0.055));
  function revenue(plan: Columns): Series {
    const firstOrders = totalResponse(responses, plan).map(
      (paid, t) => (0.42 * size * growth[t] + paid) * season[t] * (1 + 2 * discount[t]),
    );
    const repeats = carryOver(firstOrders, reorders);
    return series((t) => (firstOrders[t] + 0.3 * repeats[t] * (1 + discount[t])) * noise[t]);
  }
  return { calendar, spend, controls: { discount, black_friday: isBlackFriday }, revenue };
}
