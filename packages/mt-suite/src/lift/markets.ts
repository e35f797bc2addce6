import type { Check } from "@mmm/core";
import { logReal, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { type Experiment, type Market, type Region, simulate } from "./market.ts";

export interface Interval {
  value: number;
  se: number;
  low: number;
  high: number;
}

export interface MethodResult {
  roas: Interval;
  lift: Interval;
  spend: { observed: number; expected: number };
  pValue: number;
  fitError: number;
  weights: { region: string; weight: number }[];
  counterfactual: number[];
  checks: Check[];
}

export interface Readout {
  did: MethodResult;
  synthetic: MethodResult;
}

export const METHODS = ["did", "synthetic"] as const;

export type Recipe = Market & { readonly seed: number };

const whole = (min: number, max: number) => fc.integer({ min, max });

/** Small experiments: hold-outs, cuts and uplifts, at each cadence, in regions of very different sizes. */
export function markets(fixed: Partial<Market> = {}): fc.Arbitrary<Recipe> {
  return fc
    .record({
      tested: whole(1, 3),
      controls: whole(4, 8),
      before: whole(8, 14),
      during: whole(1, 4),
      after: whole(0, 2),
      roas: real(0.5, 4),
      multiple: fc.constantFrom(0, 0.5, 2),
      noise: logReal(0.005, 0.05),
      cadence: fc.constantFrom("weekly", "daily", "monthly"),
      spread: real(0, 1),
      diversity: real(0, 0.5),
      spendNoise: real(0, 0.1),
      late: real(0, 0.5),
      seed: seeds(),
    })
    .map((recipe) => ({ ...recipe, ...fixed }));
}

export const experimentOf = (recipe: Recipe): Experiment => simulate(recipe, recipe.seed);

export const total = (values: readonly number[], from = 0, to = values.length) => sum(values.slice(from, to));

/** Several regions as one. */
export function pool(regions: readonly Region[]): Region {
  const add = (field: "kpi" | "spend") =>
    regions[0][field].map((_, t) => total(regions.map((region) => region[field][t])));
  return { name: "", kpi: add("kpi"), spend: add("spend") };
}

/** The experiment with the KPI of its first region, which is a tested one, changed. */
export function withKpi(experiment: Experiment, change: (kpi: number, t: number) => number): Experiment {
  const [first, ...rest] = experiment.regions;
  return { ...experiment, regions: [{ ...first, kpi: first.kpi.map(change) }, ...rest] };
}
