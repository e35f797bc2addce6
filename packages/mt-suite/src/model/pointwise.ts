import { allOf, anchor, identical, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { baselineOf, remainder, scaled } from "./definition.ts";
import { marketOf, recipes } from "./markets.ts";

interface Pointwise {
  readonly rows: readonly { readonly date: string; readonly geo: string }[];
  readonly densities: number[];
}

export const pointwise = anchor({
  id: "model.pointwise",
  claim: "Each row's log likelihood is the normal density of its own KPI, in money, under its own label.",
  conditions: "The errors are independent.",
  basis: "theorem",
  cost: "slow",
  operation: "model.pointwise",
  source: fc.record({ recipe: recipes(), most: fc.integer({ min: 1, max: 60 }) }),
  input: ({ recipe, most }) => {
    const { model, truth } = marketOf(recipe);
    return { ...model, draws: [truth], most };
  },
  expect: ({ rows, densities }: Pointwise, { most }, { data, spec, draws: [draw] }) => {
    const s = scaled({ data, spec });
    const [left, baseline] = [remainder(s, draw.media), baselineOf(s, draw)];
    const places = rows.map(({ date, geo }) => data.geos.indexOf(geo) * s.periods + data.dates.indexOf(date));
    const expected = places.map((row) => {
      const z = (left[row] - baseline[row]) / draw.sigma;
      return -(z * z + Math.log(2 * Math.PI)) / 2 - Math.log(draw.sigma * s.money[row]);
    });
    return allOf({
      rows: identical(new Set(places).size, Math.min(most, data.kpi.length)),
      // A residual is the difference of some dozens of terms, each up to a hundred times its sd, and is then squared.
      densities: withinRoundoff(densities, expected, { condition: 1e4, factor: 64 }),
    });
  },
});
