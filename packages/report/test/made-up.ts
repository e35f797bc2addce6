import { pageInputOf } from "../../mt-suite/src/report/analysis.ts";

/** A consistent input for a report, from the suite's generator. */
export function madeUp(recipe = {}) {
  const { response, ...rest } = pageInputOf({
    names: ["tv", "search"],
    organic: [],
    regions: [],
    periods: 4,
    money: true,
    converged: true,
    scale: 1e5,
    seed: 1,
    ...recipe,
  });
  const curves = response.curves.map(({ knots, values, slopes, ...curve }) => ({
    ...curve,
    knots: new Float64Array(knots),
    values: new Float64Array(values),
    slopes: new Float64Array(slopes),
  }));
  return { ...rest, title: "Acme", kpi: "sign-ups", response: { ...response, curves } };
}
