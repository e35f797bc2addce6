// Small scheduling problems. Their limits are drawn around one schedule, so that they can always be met.
import type { PeriodRule, PlanRequest } from "@mmm/core";
import { randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { type Option, weekAfter } from "../model/markets.ts";
import { given } from "../model/results.ts";
import { times } from "../sampler/targets.ts";

export const RULES = [
  "cost",
  "value",
  "dark",
  "committed",
  "capped",
  "total",
  "flighting",
  "group",
  "alone",
] as const;
export type Rule = (typeof RULES)[number];

export interface Recipe {
  readonly channels: number;
  readonly geos: number;
  readonly maxLag: number;
  /** How many periods the window has, and how many lie between it and the data. */
  readonly length: number;
  readonly gap: number;
  readonly draws: number;
  readonly options: readonly Option[];
  readonly rules: readonly Rule[];
  /** Every period has stated limits, so that no default holds. */
  readonly open: boolean;
  readonly seed: number;
}

export const between = (min: number, max: number) => fc.integer({ min, max });

export function recipes(
  overrides: { [Key in keyof Recipe]?: fc.Arbitrary<Recipe[Key]> } = {},
): fc.Arbitrary<Recipe> {
  return fc.record({
    channels: between(1, 3),
    geos: between(1, 2),
    maxLag: between(0, 3),
    length: between(2, 6),
    gap: between(0, 2),
    draws: fc.constant(1),
    options: fc.subarray<Option>(["slope", "delay"]),
    rules: fc.subarray([...RULES]),
    open: fc.boolean(),
    seed: seeds(),
    ...overrides,
  });
}

/** The data is shorter than a year, so the future repeats all of it. */
export const PERIODS = 12;
/** Money, by channel and then by period. */
export type Table = readonly (readonly number[])[];

/** A limit on the total of some cells of a table. */
export interface Limit {
  readonly cells: readonly (readonly [channel: number, period: number])[];
  readonly min: number;
  readonly max: number;
}

export function caseOf(recipe: Recipe) {
  const { channels, geos, length, gap } = recipe;
  const model = given({ ...recipe, periods: PERIODS }, recipe.draws);
  const { uniform, below } = randomFrom(recipe.seed + 2);
  const has = (rule: Rule) => recipe.rules.includes(rule);
  const names = model.data.channels.map(({ name }) => name);
  const dates = times(length, (t) => weekAfter(model.data.dates[0], PERIODS + gap + t));
  const grid = (value: (c: number, t: number) => number) =>
    times(channels, (c) => times(length, (t) => value(c, t)));
  const usual = grid((c, t) => sum(times(geos, (g) => model.data.channels[c].spend[g * PERIODS + gap + t])));

  const darkAt = has("dark") ? below(length) : -1;
  const witness = grid((c, t) => (c === 0 && t === darkAt ? 0 : geos * (0.2 + 2 * uniform())));
  const budget = sum(witness.map(sum));
  const costs = grid(() => (has("cost") ? 0.6 + uniform() : 1));
  const values = has("value") ? times(length, () => 0.5 + 2 * uniform()) : undefined;
  const sometimes = (rule: Rule) => has(rule) && uniform() < 0.4;
  const mins = grid((c, t) => (sometimes("committed") ? witness[c][t] * (0.5 + 0.45 * uniform()) : 0));
  const maxes = grid((c, t) =>
    witness[c][t] === 0 ? 0 : sometimes("capped") ? witness[c][t] * (1.05 + uniform()) : budget,
  );
  const flighted = has("flighting") ? channels - 1 : -1;

  const periods: PeriodRule[] = [];
  const limits: Limit[] = [];
  const cellsOf = (cs: readonly number[], ts = times(length, (t) => t)) =>
    cs.flatMap((c) => ts.map((t) => [c, t] as const));
  const everyChannel = times(channels, (c) => c);
  for (const [t, date] of dates.entries()) {
    const state = (rule: PeriodRule) => periods.push({ start: date, end: date, ...rule });
    for (const [c, channel] of names.entries()) {
      if (recipe.open || mins[c][t] > 0) state({ channel, minSpend: mins[c][t] });
      if (recipe.open || maxes[c][t] < budget) state({ channel, maxSpend: maxes[c][t] });
      if (has("cost")) state({ channel, cost: costs[c][t] });
      if (c === flighted) state({ channel, flighting: 7 * witness[c][t] });
      limits.push({ cells: [[c, t]], min: mins[c][t], max: maxes[c][t] });
    }
    if (values) state({ kpiValue: values[t] });
    const total = sum(witness.map((own) => own[t]));
    if (!has("total") || total === 0 || uniform() < 0.3) continue;
    const [min, max] = [total * (0.7 + 0.25 * uniform()), total * (1.02 + 0.3 * uniform())];
    state({ minSpend: min, maxSpend: max });
    limits.push({ cells: cellsOf(everyChannel, [t]), min, max });
  }
  const around = (cs: readonly number[], room: number) => {
    const total = sum(cs.map((c) => sum(witness[c])));
    const [minSpend, maxSpend] = [total * (0.98 - room * uniform()), total * (1.02 + room * uniform())];
    limits.push({ cells: cellsOf(cs), min: minSpend, max: maxSpend });
    return { minSpend, maxSpend };
  };
  const request: PlanRequest = {
    budget,
    window: { start: dates[0], end: dates[length - 1] },
    limits: names.map((channel, c) => ({ channel, ...around([c], 0.9) })),
    groups:
      has("group") && channels > 2
        ? [{ name: "pair", channels: names.slice(0, 2), ...around([0, 1], 0.2) }]
        : [],
    schedule: { periods, alone: has("alone") },
  };
  return {
    input: { ...model, request },
    recipe,
    names,
    dates,
    usual,
    witness,
    budget,
    costs,
    values,
    limits,
    flighted,
  };
}

export type Case = ReturnType<typeof caseOf>;
