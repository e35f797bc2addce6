import type { ResponseDraws } from "@mmm/core";
import type { Random } from "@mmm/numerics";

export interface HillMarket {
  readonly channels: number;
  readonly regions?: number;
  readonly draws: number;
  /** The Hill slope of each curve: 1 is concave, and more is S-shaped. */
  readonly power: () => number;
  /** How far the curves differ from one another, from 0 (not at all) to 1. */
  readonly variety?: number;
}

const KNOTS = Float64Array.from({ length: 34 }, (_, k) => (k === 0 ? 0 : 100 * 2 ** (k / 4 - 4)));

/** Uncertain Hill curves with a current spend of about 100 each, tabulated to about 1,900. */
export function hillResponse(
  { channels, regions, draws, power, variety = 1 }: HillMarket,
  random: Random,
): ResponseDraws {
  const around = (centre: number, spread: number) => centre * Math.exp(spread * (2 * random.uniform() - 1));
  const curves = Array.from({ length: channels * (regions ?? 1) }, (_, i) => {
    const [scale, half, n] = [around(400, 0.7 * variety), around(120, 0.9 * variety), power()];
    const values = new Float64Array(draws * KNOTS.length);
    const slopes = new Float64Array(draws * KNOTS.length);
    for (let d = 0; d < draws; d++) {
      const [a, k] = [around(scale, 0.5 * variety), around(half, 0.3 * variety) ** n];
      KNOTS.forEach((x, knot) => {
        values[d * KNOTS.length + knot] = (a * x ** n) / (x ** n + k);
        slopes[d * KNOTS.length + knot] = (a * n * k * x ** (n - 1)) / (x ** n + k) ** 2;
      });
    }
    const place = {
      channel: `channel ${i % channels}`,
      geo: regions ? `region ${Math.floor(i / channels)}` : undefined,
    };
    return { ...place, current: around(100, 0.5 * variety), observedMax: 200, knots: KNOTS, values, slopes };
  });
  return { draws, window: { start: "2024-01-01", end: "2024-12-23", periods: 52 }, curves };
}
