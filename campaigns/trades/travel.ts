import type { Random } from "@mmm/metamorphic";
import { pow, sum } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { dayOf, easter, weekly } from "./calendar.ts";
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
  totalResponse,
  withMean,
} from "./series.ts";

/** The day of the year, the width in days, and the height in log demand. */
const PEAKS = [
  { day: 18, width: 16, height: 0.75 },
  { day: 150, width: 28, height: 0.35 },
  { day: 250, width: 14, height: 0.18 },
  { day: 345, width: 18, height: -0.45 },
];
const FOLLOW_DEMAND = ["search", "metasearch"];

/**
 * A tour operator. The booking peaks move and change size each year, and weather and disruptions move bookings too.
 * Search and metasearch spend follow the actual demand, and the other channels the usual season.
 */
export function travel(random: Random): Business {
  const calendar = weekly({ start: "2021-07-05", rows: 182, warmUp: 26 });
  const { series, days, years, months, quarters, bump, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 6e6;

  const usualSeason = series((t) =>
    Math.exp(sum(PEAKS.map(({ day, width, height }) => height * bump(t, day, width)))),
  );
  const peaks = [2020, 2021, 2022, 2023, 2024, 2025].flatMap((year) =>
    PEAKS.map(({ day, width, height }) => ({
      centre: dayOf(year, 1, 1) + day + draw.normal(7),
      width,
      height: height * draw.jitter(0.2),
    })),
  );
  const logSeason = days.map((day) =>
    sum(peaks.map(({ centre, width, height }) => height * Math.exp(-0.5 * ((day - centre) / width) ** 2))),
  );
  const rain = draw.autoregression(0.3, 1);
  const exchangeRate = draw.autoregression(0.96, 0.04).map((drift) => 1.15 + drift);
  const isEaster = during(easter);
  const shocks = series(() => draw.chance(0.015) * draw.uniform(0.6, 1));
  const aftermath = adstock(shocks, 0.55);
  const sale = draw.flights({ on: [1, 2], off: [8, 16], sd: 0 });
  const demand = draw.autoregression(0.7, 0.06).map((drift, t) => {
    const events = 0.03 * rain[t] + (exchangeRate[t] - 1.15) - 0.12 * isEaster[t] - 0.7 * aftermath[t];
    return Math.exp(logSeason[t] + 0.06 * years[t] + events + drift);
  });

  const januaryTv = draw.steps(months, 0.3).map((step, t) => (bump(t, 18, 20) > 0.35 ? 1.6 * step : 0));
  const patterns: Columns = {
    tv: draw.flights({ on: [3, 5], off: [10, 20] }).map((flight, t) => januaryTv[t] + flight),
    search: draw.steps(months, 0.2).map((step, t) => pow(demand[t], 0.8) * step),
    metasearch: draw.steps(months, 0.3).map((step, t) => pow(demand[t], 0.7) * step),
    social: draw.steps(months, 0.35).map((step, t) => usualSeason[t] * step * (1 + 0.4 * sale[t])),
    display: draw.steps(quarters, 0.4).map((step, t) => Math.sqrt(usualSeason[t]) * step),
    outdoor: draw.flights({ on: [2, 4], off: [12, 22] }),
    radio: draw.flights({ on: [2, 3], off: [10, 20] }).map((flight, t) => sale[t] + flight),
  };
  const channels = {
    tv: { share: 0.018, roi: 2.8, decay: 0.7 },
    search: { share: 0.03, roi: 4, decay: 0.15 },
    metasearch: { share: 0.015, roi: 3.3, decay: 0.05 },
    social: { share: 0.01, roi: 2.6, decay: 0.4 },
    display: { share: 0.005, roi: 1.4, decay: 0.4 },
    outdoor: { share: 0.004, roi: 1.6, decay: 0.6 },
    radio: { share: 0.003, roi: 2, decay: 0.45 },
  };
  const spend = mapValues(channels, ({ share }, name) =>
    budget(share * size, draw.jittered(patterns[name], 0.13)),
  );

  const base = withMean(0.74 * size, demand).map(
    (level, t) => level * (1 + 0.12 * sale[t]) * draw.jitter(0.07),
  );
  const responses = mapValues(channels, ({ roi, decay }, name) => {
    const half = activeMean(spend[name]) * draw.uniform(0.7, 2);
    const pressure = (amount: number, t: number) =>
      FOLLOW_DEMAND.includes(name) ? amount / demand[t] : amount;
    const shape: Response = (amounts) =>
      adstock(amounts.map(pressure), decay).map((stock) => hill(stock, half));
    return returning(roi * draw.jitter(0.25), spend[name], shape, base);
  });
  return {
    calendar,
    spend,
    controls: {
      rain_anomaly: rain,
      exchange_rate: exchangeRate,
      easter: isEaster,
      sale,
      disruption: shocks.map(Math.sign),
    },
    revenue: (plan) => totalResponse(responses, plan).map((lift, t) => base[t] * (1 + lift)),
  };
}
