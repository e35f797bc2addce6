import { anchor, close, identical, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { prediction, scaled } from "./definition.ts";
import { marketOf, plausibleDraw, type Recipe, recipes } from "./markets.ts";
import type { Model } from "./types.ts";

const [FIRST, LAST] = [3, 6];

/** Every region's first channel follows one pattern. In the window, the first region spends `multiple` times its usual. */
function modelOf(recipe: Recipe, multiple: number): Model {
  const { model } = marketOf(recipe);
  const { data } = model;
  const { uniform } = randomFrom(recipe.seed + 1);
  // With one region there is no other to follow, and so no pattern could be known.
  const pattern = data.dates.map(() => (data.geos.length > 1 ? 0.5 + uniform() : 1));
  const column = () =>
    data.geos.flatMap((_, g) => {
      const level = 100 * (0.5 + uniform());
      return pattern.map((value, t) => level * value * (g === 0 && t >= FIRST && t <= LAST ? multiple : 1));
    });
  const channels = data.channels.with(0, { ...data.channels[0], spend: column(), exposure: column() });
  return { ...model, data: { ...data, channels } };
}

export const usualSpend = anchor({
  id: "model.study-usual",
  claim:
    "A study of usual spend is predicted from what its regions would have spent, whatever the data holds for them.",
  conditions:
    "Every region's spend and exposure follow one pattern, so that the usual spend is known exactly.",
  basis: "theorem",
  cost: "slow",
  operation: "model.study",
  source: fc.tuple(recipes(), fc.constantFrom(0, 0, 2)),
  input([recipe, multiple]) {
    const model = modelOf(recipe, multiple);
    const { dates, geos } = model.data;
    const [start, end, through] = [FIRST, LAST, LAST + Math.min(model.spec.maxLag, 2)].map((t) => dates[t]);
    const where = { channel: "tv", start, end, through, geos: [geos[0]] };
    const quantity = { ...where, estimand: "secant", from: 0, to: 1, relativeTo: "usual" } as const;
    const draws = [plausibleDraw(model, scaled(model), randomFrom(recipe.seed + 2))];
    return { ...model, draws, quantity };
  },
  expect({ draws, notes }: { draws: number[]; notes: string[] }, [recipe], input) {
    // The rows without the test, on the scales of the rows with it.
    const [fitted, usual] = [scaled(input), scaled(modelOf(recipe, 1))];
    const x = usual.x.with(
      0,
      usual.x[0].map((value) => (value * usual.units[0]) / fitted.units[0]),
    );
    const expected = prediction({ ...fitted, data: usual.data, x }, input.draws[0].media, input.quantity);
    // A difference of sums of some twenty terms.
    return [close(draws, [expected], { rtol: 1e-10, atol: 1e-12 }), identical(notes, [])];
  },
});
