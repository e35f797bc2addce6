import type { Random } from "@mmm/metamorphic";
import { pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { daily } from "./calendar.ts";
import {
  activeMean,
  adstock,
  budget,
  byLag,
  type Columns,
  carryOver,
  drawsFrom,
  mapValues,
  returning,
  type Series,
  totalResponse,
} from "./series.ts";

/** From Monday. */
const WEEKDAYS = [1.08, 1.02, 0.98, 0.95, 0.87, 0.95, 1.15];
/** The share of those who sign up that pay on each later day. The trial lasts seven. */
const DAYS_TO_PAY = [0.62, 0.03, 0, 0, 0, 0, 0, 0.31, 0.03, 0.01];

/**
 * A subscription app, by the day. Media bring sign-ups with a Weibull lag, a third of which pay only after a trial,
 * and subscribers refer others. Revenue is new bookings of an annual plan, whose price rises once.
 */
export function subscriptionApp(random: Random): Business {
  const calendar = daily({ start: "2023-01-01", rows: 730, warmUp: 120 });
  const { series, years, months, weekdays, bump } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 9e4;

  const season = series((t) => 1 + 0.4 * bump(t, 8, 14) + 0.1 * bump(t, 250, 14) - 0.1 * bump(t, 200, 35));
  const interest = series((t) => season[t] * WEEKDAYS[weekdays[t]]);
  const weeks = series((t) => Math.floor(t / 7));
  const weeklySteps = draw.steps(weeks, 0.2);
  const patterns: Columns = {
    paid_social: draw.steps(months, 0.22).map((step, t) => pow(season[t], 1.4) * weeklySteps[t] * step),
    app_store_ads: draw.steps(months, 0.25).map((step, t) => interest[t] * step),
    search: draw.autoregression(0.93, 0.22).map((drift, t) => interest[t] * Math.exp(drift)),
    ctv: draw.flights({ on: [21, 42], off: [28, 70] }),
    podcast: series(() => draw.chance(0.2) * draw.jitter(0.6)),
  };
  const channels = {
    paid_social: { share: 0.1, roi: 1.5, lagScale: 2, lagShape: 0.8 },
    app_store_ads: { share: 0.05, roi: 1.9, lagScale: 0.6, lagShape: 1 },
    search: { share: 0.04, roi: 2, lagScale: 1, lagShape: 0.8 },
    ctv: { share: 0.04, roi: 0.9, lagScale: 8, lagShape: 0.9 },
    podcast: { share: 0.02, roi: 1.2, lagScale: 6, lagShape: 1.2 },
  };
  const spend = mapValues(channels, ({ share }, name) =>
    budget(share * size, draw.jittered(patterns[name], 0.1)),
  );
  const responses = mapValues(channels, ({ roi, lagScale, lagShape }, name) => {
    const bend = activeMean(spend[name]) * draw.uniform(0.5, 2);
    const weights = byLag(60, (lag) => Math.exp(-pow(lag / lagScale, lagShape)));
    const saturate = (amount: number) => Math.log1p(amount / bend);
    return returning(roi * draw.jitter(0.25), spend[name], (amounts) =>
      carryOver(amounts.map(saturate), weights),
    );
  });

  const offer = draw.flights({ on: [4, 9], off: [45, 100], sd: 0 });
  const featured = draw.flights({ on: [2, 4], off: [90, 200], sd: 0 });
  const priceRise = draw.uniform(0.7, 1.4);
  const price = years.map((year) => (year > priceRise ? 69.99 : 59.99));
  const organic = draw
    .autoregression(0.98, 0.07)
    .map((drift, t) => 0.52 * size * Math.exp(0.1 * years[t] + drift) * (1 + 0.5 * featured[t]));
  const conversion = draw
    .autoregression(0.4, 0.06)
    .map(
      (drift, t) =>
        (interest[t] * (1 + 0.25 * offer[t]) * pow(price[t] / 59.99, -0.7) * Math.exp(drift)) / 59.99,
    );
  const countNoise = series(() => draw.normal());
  function revenue(plan: Columns): Series {
    const signUps = totalResponse(responses, plan).map((media, t) => (organic[t] + media) * conversion[t]);
    const direct = carryOver(signUps, DAYS_TO_PAY);
    const paying = adstock(direct, 0.95).map((referrers, t) => direct[t] + 0.08 * referrers);
    return paying.map((count, t) => (count + Math.sqrt(count) * countNoise[t]) * price[t]);
  }
  return { calendar, spend, controls: { price, intro_offer: offer, app_store_feature: featured }, revenue };
}
