import { marginalAt } from "@mmm/core";
import { leastBudget } from "../solve/least-budget.ts";
import { maximise, type Optimum } from "../solve/maximise.ts";
import { type Table, tableCurve } from "../solve/table-curve.ts";
import type { Problem } from "./problem.ts";

/** An optimum, with its objective's marginal return in each cell. */
export interface Mix extends Omit<Optimum, "value"> {
  readonly marginals: readonly number[];
}

/** The best mix for tables of one draw. */
export function bestMix(tables: readonly Table[], { limits, price = 0 }: Problem, target?: number): Mix {
  const curves = tables.map((table, i) => tableCurve(table, 0, limits.min[i], limits.reach[i]));
  const { spend, gap } =
    target === undefined ? maximise(curves, limits, price) : leastBudget(curves, limits, target);
  return { spend, gap, marginals: tables.map((table, i) => marginalAt(table, 0, spend[i])) };
}
