import type { Random } from "@mmm/metamorphic";
import { sum } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { annual, blackFriday, daily } from "./calendar.ts";
import {
  activeMean,
  adstock,
  budget,
  type Columns,
  drawsFrom,
  hill,
  mapValues,
  type Response,
  totalResponse,
} from "./series.ts";

/** From Monday. */
const WEEKDAYS = [0.8, 0.83, 0.89, 0.98, 1.25, 1.27, 0.98];

/**
 * A restaurant chain, by the day. It wins a logit share of the market against three rivals, whose advertising and deals
 * are not in the data. Their activity also drowns out some of its own advertising.
 */
export function restaurants(random: Random): Business {
  const calendar = daily({ start: "2023-07-03", rows: 546, warmUp: 90 });
  const { series, years, months, weekdays, wave, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 1.2e6;

  const traffic = weekdays.map((weekday) => WEEKDAYS[weekday]);
  const weeks = series((t) => Math.floor(t / 7));
  const weeklySteps = draw.steps(weeks, 0.3);
  const social = draw.steps(months, 0.25).map((step, t) => weeklySteps[t] * step);
  const search = draw.steps(months, 0.25).map((step, t) => traffic[t] * step);
  const radio = draw
    .flights({ on: [10, 21], off: [21, 56] })
    .map((flight, t) => flight * (weekdays[t] < 5 ? 1 : 0.4));
  const spend: Columns = {
    tv: budget(0.008 * size, draw.jittered(draw.flights({ on: [14, 28], off: [21, 49] }), 0.3)),
    paid_social: budget(0.004 * size, draw.jittered(social, 0.12)),
    search: budget(0.003 * size, draw.jittered(search, 0.15)),
    radio: budget(0.002 * size, radio),
  };

  const rivals = Array.from({ length: 3 }, () => {
    const advertising = adstock(draw.flights({ on: [14, 35], off: [20, 60], sd: 0.4 }), 0.9);
    const effect = draw.uniform(0.05, 0.12);
    const deals = draw.flights({ on: [4, 10], off: [25, 70] });
    return draw
      .autoregression(0.99, 0.03)
      .map((drift, t) => effect * advertising[t] + 0.1 * deals[t] + drift);
  });
  const heard = series((t) => 1 / (1 + (2 * Math.max(sum(rivals.map((utility) => utility[t])), 0)) / 3));
  const rivalAppeal = series((t) => 1.4 * sum(rivals.map((utility) => Math.exp(utility[t]))));

  const rain = series(() => draw.chance(0.3) * draw.gamma(1.2, 4));
  const coupon = draw.flights({ on: [3, 7], off: [18, 45], sd: 0 });
  const thanksgiving = (year: number) => blackFriday(year) - 1;
  const holiday = during(annual(1, 1), annual(7, 4), annual(12, 25), thanksgiving);
  const market = draw.autoregression(0.3, 0.055).map((noise, t) => {
    const conditions = 0.05 * wave(t, 190) + 0.02 * years[t] - 0.004 * rain[t] - 0.4 * holiday[t];
    return 5 * size * traffic[t] * Math.exp(conditions + noise);
  });
  const channels = {
    tv: { effect: 0.13, decay: 0.92 },
    paid_social: { effect: 0.04, decay: 0.7 },
    search: { effect: 0.038, decay: 0.3 },
    radio: { effect: 0.03, decay: 0.82 },
  };
  const responses = mapValues(channels, (usual, name): Response => {
    const effect = usual.effect * draw.jitter(0.25);
    const half = activeMean(spend[name]) * draw.uniform(0.7, 1.6);
    return (amounts) => adstock(amounts, usual.decay).map((stock) => effect * hill(stock, half));
  });
  const revenue = (plan: Columns) =>
    totalResponse(responses, plan).map((utility, t) => {
      const appeal = Math.exp(0.12 * coupon[t] + heard[t] * utility);
      return (market[t] * appeal) / (appeal + rivalAppeal[t]);
    });
  return { calendar, spend, controls: { rain_mm: rain, coupon, holiday }, revenue };
}
