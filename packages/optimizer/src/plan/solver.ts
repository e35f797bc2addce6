import { InputError, type Plan, type ResponseCurve, type ResponseDraws } from "@mmm/core";
import { sumOf } from "../solve/limits.ts";
import { maximise, QUICK } from "../solve/maximise.ts";
import { stateLimits } from "../solve/state-limits.ts";
import { tableCurve } from "../solve/table-curve.ts";
import { cellLabel, cellsBy, cellsIn } from "./cells.ts";

/** A plan's budget and limits, ready to be solved again for other beliefs. */
export interface PlanSolver {
  /** The plan's own spend, in the order of the curves. */
  readonly planned: Float64Array;
  /** The most money that one draw of any tables can bring. `out` receives the spend that brings it. */
  solve(
    curves: readonly Pick<ResponseCurve, "knots" | "values" | "slopes">[],
    draw: number,
    out?: Float64Array,
  ): number;
}

/** Thousands of these optima are averaged, so a gap that is far below Monte Carlo error is enough. */
const BRISK = { ...QUICK, tolerance: 1e-8 };

/** Solves a plan's problem for single draws, or for other posterior means, in microseconds. */
export function planSolver({ curves }: ResponseDraws, plan: Plan): PlanSolver {
  const regions = new Map<string | undefined, Plan["channels"]>(
    plan.regions.map(({ name, channels }) => [name, channels]),
  );
  regions.set(undefined, plan.channels);
  const cells = curves.map((curve) => {
    const label = cellLabel(curve);
    const row = regions.get(curve.geo)?.find(({ name }) => name === curve.channel);
    if (!row)
      throw new InputError(`The plan has no spend for ${label}. Pass the curves that it was made from.`);
    return { ...row, label };
  });
  const mins = cells.map((cell) => cell.min);
  const maxes = cells.map((cell) => cell.max);
  const positions = cellsBy(curves, "channel");
  const totals = [
    ...plan.channels.map((channel) => ({ ...channel, members: positions.get(channel.name) ?? [] })),
    ...plan.groups.map((group) => ({ ...group, members: cellsIn(curves, group.channels, group.geos) })),
  ]
    .filter(({ members, min, max }) => min > sumOf(mins, members) || max < sumOf(maxes, members))
    .map(({ name, members, min, max }) => ({ label: `"${name}"`, members, min, max }));
  const limits = stateLimits(cells, totals, { min: plan.budget, max: plan.budget });

  return {
    planned: Float64Array.from(cells, (cell) => cell.planned),
    solve(tables, draw, out) {
      const drawn = tables.map((table, i) => tableCurve(table, draw, limits.min[i], limits.reach[i]));
      const { spend, value } = maximise(drawn, limits, 0, BRISK);
      out?.set(spend);
      return value;
    },
  };
}
