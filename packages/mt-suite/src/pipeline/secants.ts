import { anchor, atMost, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { scaled } from "../model/definition.ts";
import { dataOf, defaultModel, plausibleDraw, type Recipe, recipes } from "../model/markets.ts";
import { mean, times, variance } from "../sampler/targets.ts";

const DRAWS = 400;

/** A learned slope and a wide `half` bend the secants more than a polynomial of few terms can follow. */
function searchOf([recipe, spread]: readonly [Recipe, number]) {
  const random = randomFrom(recipe.seed);
  const { uniform, normal } = random;
  const model = {
    data: dataOf(recipe, random),
    spec: { maxLag: recipe.maxLag, seasonality: 0, channels: [{ name: "tv", hill: "learned" } as const] },
  };
  const usual = plausibleDraw(
    model,
    scaled({ ...model, spec: { ...model.spec, kpiScale: { mean: 10, sd: 1 } } }),
    random,
  );
  const draws = times(DRAWS, () => ({
    ...usual,
    media: usual.media.map((own) => ({
      ...{ ...own, decay: 0.9 * uniform(), half: Math.exp(spread * (2 * uniform() - 1)) },
      ...(own.slope && { slope: 1 + 2 * uniform() }),
      beta: own.beta.map((beta) => beta * Math.exp(0.2 * normal())),
    })),
  }));
  const designs = [-1, 1, -0.3].flatMap((change, i) =>
    ["tv", "search"].map((channel) => ({ channel, change, periods: 2 + 2 * i })),
  );
  const kpi = model.data.kpi.map((units) => units * (1 + 0.1 * normal()));
  return { ...model, data: { ...model.data, kpi }, draws, designs };
}

export const learnedSecants = anchor({
  id: "pipeline.learned-secants",
  claim:
    "What a search takes each design to measure is, draw by draw, within 3% of an sd of what it does measure, however its curves bend and with few regions or many.",
  conditions:
    "The search judges its own error on a hundred draws. Errors have long tails, so over all of them 6% is allowed.",
  basis: "expectation",
  cost: "slow",
  runs: 12,
  mustSucceed: true,
  operation: "pipeline.secants",
  source: fc.tuple(
    recipes({
      ...defaultModel,
      channels: fc.constant(2),
      geos: fc.constantFrom(1, 1, 8),
      periods: fc.constant(10),
    }),
    fc.constantFrom(0.2, 1, 1.5),
  ),
  input: searchOf,
  expect: (found: Record<"searched" | "exact", number[]>[]) =>
    found.map(({ searched, exact }) =>
      atMost(Math.sqrt(mean(exact.map((own, d) => (own - searched[d]) ** 2)) / variance(exact)), 0, {
        atol: 0.06,
      }),
    ),
});
