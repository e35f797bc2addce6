import type { Random } from "@mmm/metamorphic";
import { mean, pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { weekly } from "./calendar.ts";
import {
  adstock,
  budget,
  type Columns,
  clamp,
  drawsFrom,
  mapValues,
  type Response,
  totalResponse,
} from "./series.ts";

/**
 * Packaged goods, as a scanner-data econometrician sees them. Volume is multiplicative, with an elasticity for each
 * channel and for price. A deal brings displays and retail media with it, and a dip the week after.
 */
export function packagedGoods(random: Random): Business {
  const calendar = weekly({ start: "2022-01-03", rows: 156, warmUp: 26 });
  const { series, years, months, wave } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 2e6;

  const deal = draw.flights({ on: [1, 2], off: [3, 8] }).map((height) => 0.17 * height);
  const priceReview = draw.uniform();
  const shelfPrice = years.map((year) => 3.5 * pow(1.04, Math.floor(year + priceReview)));
  const price = series((t) => shelfPrice[t] * (1 - deal[t]));
  const display = deal.map((depth) => clamp(0.08 + 1.8 * depth * draw.jitter(0.4) + draw.normal(0.02), 0, 1));
  const distribution = draw.autoregression(0.97, 2.5).map((drift) => clamp(82 + drift, 60, 98));

  const tv = draw.flights({ on: [3, 6], off: [4, 10] }).map((height, t) => height * (1 + 0.3 * wave(t, 180)));
  const retailMedia = series((t) => (1 + 3 * deal[t]) * Math.exp(0.15 * years[t]));
  const spend: Columns = {
    tv: budget(0.04 * size, draw.jittered(tv, 0.15)),
    online_video: budget(0.018 * size, draw.jittered(draw.flights({ on: [5, 10], off: [2, 6] }), 0.15)),
    social: budget(0.013 * size, draw.jittered(draw.steps(months, 0.35), 0.15)),
    outdoor: budget(0.008 * size, draw.flights({ on: [4, 4], off: [12, 24] })),
    retail_media: budget(0.012 * size, draw.jittered(retailMedia, 0.25)),
  };
  const channels = {
    tv: { elasticity: 0.05, decay: 0.68, bend: 0.7 },
    online_video: { elasticity: 0.025, decay: 0.5, bend: 0.6 },
    social: { elasticity: 0.02, decay: 0.3, bend: 0.4 },
    outdoor: { elasticity: 0.008, decay: 0.5, bend: 1 },
    retail_media: { elasticity: 0.028, decay: 0.12, bend: 0.4 },
  };
  const responses = mapValues(channels, (usual, name): Response => {
    const elasticity = usual.elasticity * draw.jitter(0.25);
    const decay = usual.decay * draw.uniform(0.85, 1.12);
    const bend = usual.bend * mean(spend[name]);
    return (amounts) => adstock(amounts, decay).map((stock) => elasticity * Math.log1p(stock / bend));
  });

  const dealElasticity = draw.uniform(1.6, 2.5);
  const noise = draw.autoregression(0.35, 0.035);
  const logVolume = series(
    (t) =>
      Math.log((0.8 * size) / 3.5) -
      dealElasticity * Math.log(1 - deal[t]) -
      0.8 * Math.log(shelfPrice[t] / 3.5) -
      0.3 * (deal[t - 1] ?? 0) +
      0.25 * display[t] +
      0.9 * Math.log(distribution[t] / 82) +
      0.09 * wave(t, 190) +
      noise[t],
  );
  return {
    calendar,
    spend,
    controls: { price, feature_display: display, distribution },
    revenue: (plan) =>
      totalResponse(responses, plan).map((lift, t) => price[t] * Math.exp(logVolume[t] + lift)),
  };
}
