import { deriveSeed, randomFrom } from "@mmm/metamorphic";
import type { MarketRecipe } from "@mmm/mt-suite/markets";

const PER_YEAR = { daily: 364, weekly: 52, monthly: 12 };

const needsDays = (kind: string) => kind.split("+").includes("weekdays");

export const SIZES: Readonly<Record<string, (kind: string, seed: number) => MarketRecipe>> = {
  /** Four channels over 156 weeks, or over a year of days where the kind needs days. */
  standard: (kind, seed) =>
    needsDays(kind)
      ? { kind, seed, cadence: "daily", periods: 364, channels: 4 }
      : { kind, seed, cadence: "weekly", periods: 156, channels: 4 },

  /** Half are weekly. They have 1 to 3 years and 2 to 10 channels, with at least five periods for each channel. */
  varied(kind, seed) {
    const { below } = randomFrom(deriveSeed(seed, `size of ${kind}`));
    const drawn = (["daily", "weekly", "weekly", "monthly"] as const)[below(4)];
    const cadence = needsDays(kind) ? "daily" : drawn;
    const periods = PER_YEAR[cadence] * (1 + below(3));
    return { kind, seed, cadence, periods, channels: 2 + below(Math.min(10, Math.floor(periods / 5)) - 1) };
  },
};
