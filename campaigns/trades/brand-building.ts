import type { Random } from "@mmm/metamorphic";
import { pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { annual, weekly } from "./calendar.ts";
import {
  activeMean,
  adstock,
  budget,
  type Columns,
  drawsFrom,
  hill,
  mapValues,
  type Response,
  returning,
  type Series,
  totalResponse,
} from "./series.ts";

/**
 * A brand consultancy's view. Each channel sells a little at once, and adds to a stock of goodwill (Nerlove and Arrow)
 * with a half-life of 13 to 35 weeks. Most of what TV and outdoor return comes through the stock.
 */
export function brandBuilding(random: Random): Business {
  const calendar = weekly({ start: "2021-01-04", rows: 208, warmUp: 104 });
  const { series, years, months, wave, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 5e6;

  const calendarYears = months.map((month) => Math.floor(month / 12));
  const annualBudget = draw.steps(calendarYears, 0.2);
  const funded = (flights: Series) => flights.map((height, t) => height * annualBudget[t]);
  const video = funded(draw.flights({ on: [6, 13], off: [2, 7] })).map(
    (height, t) => height * Math.exp(0.1 * years[t]),
  );
  const search = draw.autoregression(0.8, 0.25).map((drift, t) => Math.exp(drift + 0.08 * wave(t, 320)));
  const spend: Columns = {
    tv: budget(0.04 * size, draw.jittered(funded(draw.flights({ on: [4, 8], off: [5, 13] })), 0.15)),
    online_video: budget(0.015 * size, video),
    outdoor: budget(0.01 * size, funded(draw.flights({ on: [2, 6], off: [10, 20] }))),
    social: budget(0.012 * size, draw.jittered(draw.steps(months, 0.35), 0.15)),
    search: budget(0.015 * size, search),
  };

  const goodwillKept = pow(0.5, 1 / draw.uniform(13, 35));
  const channels = {
    tv: { shortRoi: 0.9, longRoi: 1.7, decay: 0.45 },
    online_video: { shortRoi: 1.1, longRoi: 1.2, decay: 0.35 },
    outdoor: { shortRoi: 0.6, longRoi: 1, decay: 0.4 },
    social: { shortRoi: 1.5, longRoi: 0.5, decay: 0.2 },
    search: { shortRoi: 2.6, longRoi: 0, decay: 0.05 },
  };
  const responses = mapValues(channels, (usual, name): Response => {
    const [shortRoi, longRoi] = draw.jittered([usual.shortRoi, usual.longRoi], 0.2);
    const half = activeMean(spend[name]) * draw.uniform(1.2, 3);
    const effective = returning(1, spend[name], (amounts) => amounts.map((amount) => hill(amount, half)));
    return (amounts) => {
      const effort = effective(amounts);
      const [activation, goodwill] = [adstock(effort, usual.decay), adstock(effort, goodwillKept)];
      return series((t) => shortRoi * activation[t] + longRoi * goodwill[t]);
    };
  });

  const price = draw.autoregression(0.85, 0.03).map((drift) => 100 * Math.exp(drift));
  const christmas = during(annual(12, 20));
  const conditions = draw
    .autoregression(0.97, 0.015)
    .map((drift, t) =>
      Math.exp(
        0.07 * wave(t, 320) -
          0.9 * Math.log(price[t] / 100) +
          0.1 * christmas[t] +
          drift +
          draw.normal(0.025),
      ),
    );
  return {
    calendar,
    spend,
    controls: { price_index: price, christmas },
    revenue: (plan) =>
      totalResponse(responses, plan).map((media, t) => (0.79 * size + media) * conditions[t]),
  };
}
