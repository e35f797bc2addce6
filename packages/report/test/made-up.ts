import { pageInputOf } from "../../mt-suite/src/report/analysis.ts";
import { soundAnalysis } from "../../mt-suite/src/report/verdicts.ts";

/** A consistent input for a report whose verdict is to act, from the suite's generator. */
export function madeUp(changes = {}) {
  const recipe = {
    names: ["tv", "search"],
    organic: [],
    regions: [],
    periods: 4,
    money: true,
    converged: true,
    scale: 1e5,
    seed: 1,
    ...changes,
  };
  const { response, ...rest } = pageInputOf(recipe);
  const analysis = recipe.converged ? soundAnalysis(recipe) : rest.analysis;
  const curves = response.curves.map(({ knots, values, slopes, ...curve }) => ({
    ...curve,
    knots: new Float64Array(knots),
    values: new Float64Array(values),
    slopes: new Float64Array(slopes),
  }));
  return { ...rest, analysis, title: "Acme", kpi: "sign-ups", response: { ...response, curves } };
}
