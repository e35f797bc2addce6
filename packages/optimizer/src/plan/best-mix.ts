import { marginalAt, type Plan } from "@mmm/core";
import { leastBudget } from "../solve/least-budget.ts";
import { type Effort, maximise, type Optimum } from "../solve/maximise.ts";
import { mostAtReturn } from "../solve/most-at-return.ts";
import { type Table, tableCurve } from "../solve/table-curve.ts";
import type { Problem } from "./problem.ts";

/** An optimum, with its objective's marginal return in each cell. */
export interface Mix extends Omit<Optimum, "value">, Pick<Plan, "cautious"> {
  readonly marginals: readonly number[];
}

/** The best mix for tables of one draw. */
export function bestMix(
  tables: readonly Table[],
  { limits, price = 0, targetRoi }: Problem,
  target?: number,
  effort?: Effort,
): Mix {
  const curves = tables.map((table, i) => tableCurve(table, 0, limits.min[i], limits.reach[i]));
  const { spend, gap, tolls } =
    target !== undefined
      ? leastBudget(curves, limits, target)
      : targetRoi !== undefined
        ? mostAtReturn(curves, limits, targetRoi)
        : maximise(curves, limits, price, effort);
  return { spend, gap, tolls, marginals: tables.map((table, i) => marginalAt(table, 0, spend[i])) };
}
