import { logReal, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { type Design, type Experiment, type Market, simulate } from "./market.ts";
import type { Interval } from "./markets.ts";

export type History = Omit<Experiment, "design">;

export interface Candidate {
  test: string[];
  periods: number;
  change: number;
  cost: number;
  detectableEffect: number;
  power: number;
}

export interface TestDesign extends Candidate {
  control: string[];
  lift: Required<Design>;
  windows: (Omit<Required<Design>, "channel" | "test" | "exclude"> & {
    spendChange: number;
    roas: Interval;
  })[];
  candidates: Candidate[];
}

/** Short, so that a design costs little. Its later half is also the latest pre-period. */
export const PERIODS = 20;
export const HALF = PERIODS / 2;

/** One candidate, so that the regions are all that is chosen. */
export const ONE = { shares: [0.4], periods: [4], changes: [-1], carryOver: 1 };

export type Past = Pick<Market, "controls" | "noise" | "cadence" | "spread" | "diversity" | "spendNoise"> & {
  readonly seed: number;
};

/** Markets in which nothing was tested. */
export function pasts(fixed: Partial<Past> = {}): fc.Arbitrary<Past> {
  return fc
    .record({
      controls: fc.integer({ min: 7, max: 9 }),
      noise: logReal(0.005, 0.05),
      cadence: fc.constantFrom("weekly", "daily", "monthly"),
      spread: real(0, 0.5),
      diversity: real(0, 0.5),
      spendNoise: real(0, 0.05),
      seed: seeds(),
    })
    .map((past) => ({ ...past, ...fixed }));
}

export function historyOf(past: Past & Partial<Market>, periods = PERIODS): History {
  const untested = { tested: 0, before: periods, during: 0, after: 0, roas: 2, multiple: 1 };
  const { dates, cadence, regions } = simulate({ ...untested, ...past }, past.seed);
  return { dates, cadence, regions };
}

/** The history with each region's KPI changed. */
export const withKpis = (history: History, change: (kpi: number[], region: number) => number[]): History => ({
  ...history,
  regions: history.regions.map((region, g) => ({ ...region, kpi: change(region.kpi, g) })),
});

/** Regions that differ in how much they spend, share their noise in two blocs, and may change in noise halfway. */
export function unevenHistory(past: Past, periods: number): History {
  const { normal, uniform } = randomFrom(past.seed + 1);
  const history = historyOf(past, periods);
  const blocs = history.dates.map(() => 2 * normal());
  const noisy = withKpis(history, (kpi, g) => {
    const [early, late] = [0, 1].map(() => Math.exp(normal()));
    return kpi.map(
      (value, t) =>
        value *
        Math.exp(
          0.5 * past.noise * ((g % 2 ? blocs[t] : -blocs[t]) + (t < periods / 2 ? early : late) * normal()),
        ),
    );
  });
  const regions = noisy.regions.map((region) => {
    const intensity = 0.7 + 0.6 * uniform();
    return { ...region, spend: region.spend.map((money) => money * intensity) };
  });
  return { ...noisy, regions };
}
