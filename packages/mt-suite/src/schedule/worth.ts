// What a schedule brings, from the model's plain equations on a calendar that runs on past the data.
import type { ScheduledPlan } from "@mmm/core";
import { sum } from "../arithmetic.ts";
import { response, scaled } from "../model/definition.ts";
import { times } from "../sampler/targets.ts";
import { type Case, type Limit, PERIODS, type Table } from "./cases.ts";

/** Gives one channel's money in one draw, over that with no spend in the window. */
export function channelWorth(own: Case, draw = 0, alone = own.recipe.rules.includes("alone")) {
  const { input, recipe, costs, values } = own;
  const s = scaled(input);
  const first = PERIODS + recipe.gap;
  const last = first + recipe.length - 1;
  const regions = times(recipe.geos, (g) => g);
  const span = { first, last, through: last + recipe.maxLag, regions };
  const column = (at: (g: number, t: number) => number) =>
    regions.flatMap((g) => times(span.through + 1, (t) => at(g, t)));
  const future = {
    ...s,
    periods: span.through + 1,
    x: s.x.map((x) => column((g, t) => (t >= PERIODS && alone ? 0 : x[g * PERIODS + (t % PERIODS)]))),
    money: column((g, t) => {
      const row = g * PERIODS + PERIODS - 1;
      return (
        (values?.[Math.min(t, last) - first] ?? s.data.kpiValue[row]) * s.data.population[row] * s.scale.sd
      );
    }),
  };
  const channels = input.data.channels.map(({ spend }, c) => {
    const repeated =
      sum(own.usual[c]) > 0 ? times(recipe.length, (t) => recipe.gap + t) : times(PERIODS, (t) => t);
    const over = (series: readonly number[], g: number) => sum(repeated.map((t) => series[g * PERIODS + t]));
    const rates = regions.map((g) => over(s.x[c], g) / sum(regions.map((each) => over(spend, each))));
    const gross = (amounts: readonly number[]) =>
      response(
        future,
        c,
        input.draws[draw].media[c],
        span,
        (g, t) => (amounts[t - first] * rates[g]) / costs[c][t - first],
      );
    return { gross, without: gross(times(recipe.length, () => 0)) };
  });
  return (c: number, amounts: readonly number[]) => channels[c].gross(amounts) - channels[c].without;
}

export function worthOf(own: Case, draw?: number, alone?: boolean): (spend: Table) => number {
  const worth = channelWorth(own, draw, alone);
  return (spend) => sum(spend.map((amounts, c) => worth(c, amounts)));
}

export const spendOf = ({ schedule }: ScheduledPlan, { names }: Case): Table =>
  names.map((name) => schedule.map(({ spend }) => spend[name]));

/** These totals, spent as each channel usually is, or evenly if it has no spend in the window. */
export const usually = ({ usual }: Case, totals: readonly number[]): Table =>
  usual.map((own, c) => own.map((amount) => totals[c] * (sum(own) > 0 ? amount / sum(own) : 1 / own.length)));

export const totalIn = ({ cells }: Limit, spend: Table): number => sum(cells.map(([c, t]) => spend[c][t]));

export const isWithin = (limits: readonly Limit[], spend: Table): boolean =>
  limits.every((limit) => totalIn(limit, spend) >= limit.min && totalIn(limit, spend) <= limit.max);

/** Every way to cut `total` into `parts` multiples of `total / steps`. */
export function splits(total: number, parts: number, steps: number): number[][] {
  if (parts === 1) return [[total]];
  return times(steps + 1, (k) => k).flatMap((k) => {
    const head = steps > 0 ? (total * k) / steps : 0;
    return splits(Math.max(total - head, 0), parts - 1, steps - k).map((rest) => [head, ...rest]);
  });
}
