import type { Random } from "@mmm/metamorphic";
import type { Business } from "./business.ts";
import { weekly } from "./calendar.ts";
import {
  adstock,
  type Columns,
  drawsFrom,
  mapValues,
  type Response,
  returning,
  toCents,
  totalResponse,
} from "./series.ts";

/** The data of a tutorial: independent spends, geometric adstock, logistic saturation and little noise. */
export function tutorial(random: Random): Business {
  const calendar = weekly({ start: "2023-01-02", rows: 104, warmUp: 0 });
  const { series, years, wave } = calendar;
  const draw = drawsFrom(random, calendar);
  const size = 1e5;

  const independent = (amount: (uniform: number) => number) => series(() => toCents(amount(draw.uniform())));
  const spend: Columns = {
    tv: independent((u) => (u > 0.65 ? u : 0) * 1.8e4),
    social: independent((u) => (u > 0.85 ? u : u / 2) * 1e4),
    search: independent((u) => (0.2 + 0.8 * u) * 5e3),
  };
  const decays = {
    tv: draw.uniform(0.4, 0.7),
    social: draw.uniform(0.2, 0.4),
    search: draw.uniform(0.05, 0.2),
  };
  const responses = mapValues(decays, (decay, name) => {
    const steepness = draw.uniform(2, 4) / Math.max(...spend[name]);
    const shape: Response = (amounts) =>
      adstock(amounts, decay, 8).map((stock) => Math.tanh((steepness * stock) / 2));
    return returning(draw.uniform(1.3, 4), spend[name], shape);
  });

  const event = draw.shuffled(series((t) => Number(t < 3)));
  const base = series(
    (t) =>
      size *
      (0.63 +
        0.04 * years[t] +
        0.05 * wave(t, 60) +
        0.025 * wave(t, 45, 2) +
        0.15 * event[t] +
        draw.normal(0.01)),
  );
  return {
    calendar,
    spend,
    controls: { event },
    revenue: (plan) => totalResponse(responses, plan).map((media, t) => base[t] + media),
  };
}
