import type { Comparison } from "@mmm/core";
import { allOf, close, identical, property, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { scaled } from "../model/definition.ts";
import { defaultModel, marketOf, plausibleDraw, recipes } from "../model/markets.ts";
import { certain, cut } from "./runs.ts";

/** Sums of a few dozen positive terms. */
const SUMS = { rtol: 64 * Number.EPSILON };

export const forecastScored = property({
  id: "compare.forecast",
  claim:
    "A refresh scores the earlier run's forecast on just the new periods. The forecast owes nothing to the later run's posterior or KPI, or to the order of the runs.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: ["compare.draws"],
  source: fc.record({
    recipe: recipes({ ...defaultModel, channels: fc.constant(1) }),
    added: fc.integer({ min: 1, max: 3 }),
  }),
  async check({ recipe, added }, { call }) {
    const { model, truth } = marketOf(recipe);
    const { data } = model;
    const known = recipe.periods - added;
    const earlier = certain({ ...model, data: cut(data, 0, known) }, truth);
    const changed = { ...model, data: { ...data, kpi: data.kpi.map((units) => 2 * units) } };
    const other = certain(changed, plausibleDraw(changed, scaled(changed), randomFrom(recipe.seed)));
    const scored = async (runs: readonly unknown[]) =>
      ((await call("compare.draws", { runs })) as Comparison).pairs[0].forecast;
    const first = await scored([earlier, certain(model, truth)]);
    const second = await scored([other, earlier]);
    const { periods = [], error } = first ?? {};
    const actual = data.dates.slice(known).map((_, t) => {
      const { kpi, kpiValue } = cut(data, known + t, known + t + 1);
      return sum(kpi.map((units, g) => units * kpiValue[g]));
    });
    return allOf({
      dates: identical(
        periods.map(({ date }) => date),
        data.dates.slice(known),
      ),
      actual: close(
        periods.map((own) => own.actual),
        actual,
        SUMS,
      ),
      error: close(error, sum(periods.map((own) => Math.abs(own.actual - own.kpi.mean))) / sum(actual), SUMS),
      "no leak": identical(
        second?.periods.map(({ kpi }) => kpi),
        periods.map(({ kpi }) => kpi),
      ),
    });
  },
});
