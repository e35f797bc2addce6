import type { Random } from "@mmm/metamorphic";
import type { Business } from "./business.ts";
import { annual, blackFriday, easter, weekly } from "./calendar.ts";
import {
  activeMean,
  adstock,
  budget,
  type Columns,
  drawsFrom,
  mapValues,
  type Response,
  returning,
  totalResponse,
} from "./series.ts";

/**
 * A retailer whose campaigns follow the trading calendar, so spend peaks with promotions and with Christmas.
 * Media lift each week's footfall by a share, and so earn most when trade is high anyway.
 */
export function retail(random: Random): Business {
  const calendar = weekly({ start: "2021-01-04", rows: 208, warmUp: 26 });
  const { series, years, months, quarters, bump, during } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 2.5e7;

  const [isBlackFriday, isChristmas, isEaster] = [
    during(blackFriday),
    during(annual(12, 20)),
    during(easter),
  ];
  const planned = during(
    annual(1, 4),
    annual(5, 27),
    annual(7, 12),
    annual(8, 25),
    annual(10, 10),
    blackFriday,
  );
  const promo = planned.map((isPlanned) => Math.max(isPlanned, draw.chance(0.08)));
  const depth = promo.map((isOn) => isOn * draw.uniform(0.12, 0.3));
  const promoNext = series((t) => promo[t + 1] ?? 0);
  const peak = series((t) => bump(t, 340, 18));

  const patterns: Columns = {
    tv: draw
      .flights({ on: [2, 4], off: [8, 16] })
      .map(
        (flight, t) => (peak[t] > 0.15 ? 2.5 * peak[t] : 0) + 0.6 * promo[t] + 0.5 * promoNext[t] + flight,
      ),
    radio: draw
      .flights({ on: [2, 3], off: [5, 12] })
      .map((flight, t) => promo[t] + 0.4 * promoNext[t] + flight),
    circulars: series((t) => 0.35 + promo[t] + peak[t] + 0.5 * isEaster[t]),
    search: draw.steps(months, 0.15).map((step, t) => (1 + 1.1 * peak[t] + 0.3 * promo[t]) * step),
    social: draw
      .steps(months, 0.3)
      .map((step, t) => (1 + 1.2 * peak[t] + 0.5 * promo[t]) * step * Math.exp(0.12 * years[t])),
    display: draw.steps(quarters, 0.4).map((step, t) => (1 + 0.7 * peak[t]) * step),
  };
  const channels = {
    tv: { share: 0.012, roi: 3.2, decay: 0.55 },
    radio: { share: 0.004, roi: 3, decay: 0.35 },
    circulars: { share: 0.007, roi: 2.6, decay: 0.2 },
    search: { share: 0.007, roi: 5.5, decay: 0.05 },
    social: { share: 0.005, roi: 3.6, decay: 0.25 },
    display: { share: 0.003, roi: 1.8, decay: 0.25 },
  };
  const spend = mapValues(channels, ({ share }, name) =>
    budget(share * size, draw.jittered(patterns[name], 0.2)),
  );

  const confidence = draw.autoregression(0.96, 5).map((drift) => 100 + drift);
  const base = draw.autoregression(0.3, 0.03).map((noise, t) => {
    const season = 1 + 0.55 * bump(t, 348, 13) + 0.1 * bump(t, 232, 12) - 0.13 * bump(t, 35, 22);
    const events = 0.3 * isBlackFriday[t] + 0.18 * isChristmas[t] + 0.07 * isEaster[t] + 0.85 * depth[t];
    return 0.8 * size * season * Math.exp(0.025 * years[t] + events + 0.004 * (confidence[t] - 100) + noise);
  });
  const responses = mapValues(channels, ({ roi, decay }, name) => {
    const bend = activeMean(spend[name]) * draw.uniform(1, 2.5);
    const shape: Response = (amounts) => adstock(amounts, decay).map((stock) => 1 - Math.exp(-stock / bend));
    return returning(roi * draw.jitter(0.25), spend[name], shape, base);
  });
  return {
    calendar,
    spend,
    controls: {
      promo_depth: depth,
      black_friday: isBlackFriday,
      christmas_week: isChristmas,
      easter: isEaster,
      consumer_confidence: confidence,
    },
    revenue: (plan) => totalResponse(responses, plan).map((lift, t) => base[t] * (1 + lift)),
  };
}
