import type { Random } from "@mmm/metamorphic";
import { mean, pow } from "@mmm/numerics";
import type { Business } from "./business.ts";
import { weekly } from "./calendar.ts";
import {
  budget,
  byLag,
  carryOver,
  drawsFrom,
  hill,
  mapValues,
  type Response,
  returning,
  totalResponse,
} from "./series.ts";

/** The model of an academic paper: additive, with delayed adstock and then a Hill curve. Spends are smooth and correlated. */
export function textbook(random: Random): Business {
  const calendar = weekly({ start: "2022-01-03", rows: 156, warmUp: 13 });
  const { series, years, wave } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 1e6;

  const channels = {
    tv: { share: 0.05, longestDelay: 3 },
    radio: { share: 0.02, longestDelay: 3 },
    print: { share: 0.015, longestDelay: 3 },
    digital: { share: 0.035, longestDelay: 1 },
  };
  const common = draw.autoregression(0.93, 1);
  const spend = mapValues(channels, ({ share }) => {
    const own = draw.autoregression(draw.uniform(0.88, 0.96), 1);
    const peak = draw.uniform(0, 365);
    const pattern = series((t) =>
      Math.max(1 + 0.38 * (0.5 * common[t] + 0.8 * own[t] + 0.5 * wave(t, peak)), 0),
    );
    return budget(share * size, pattern);
  });
  const responses = mapValues(channels, ({ longestDelay }, name) => {
    const [decay, delay] = [draw.uniform(0.5, 0.9), draw.uniform(0, longestDelay)];
    const weights = byLag(13, (lag) => pow(decay, (lag - delay) ** 2));
    const [half, slope] = [mean(spend[name]) * draw.uniform(0.7, 1.5), draw.uniform(1, 3)];
    const shape: Response = (amounts) => carryOver(amounts, weights).map((stock) => hill(stock, half, slope));
    return returning(draw.uniform(1, 3.8), spend[name], shape);
  });

  const price = draw.autoregression(0.85, 0.5).map((drift) => 10 + drift);
  const economy = draw.autoregression(0.95, 1);
  const base = series(
    (t) =>
      size *
      (0.7 +
        0.02 * years[t] +
        0.06 * wave(t, 330) -
        0.06 * (price[t] - 10) +
        0.02 * economy[t] +
        draw.normal(0.035)),
  );
  return {
    calendar,
    spend,
    controls: { price, economy },
    revenue: (plan) => totalResponse(responses, plan).map((media, t) => base[t] + media),
  };
}
