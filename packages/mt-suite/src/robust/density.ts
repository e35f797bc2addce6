import type { ModelPart } from "@mmm/core";
import {
  allOf,
  anchor,
  close,
  identical,
  property,
  randomFrom,
  relation,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { kernelsAgree } from "../model/kernels-agree.ts";
import { logDeterminant } from "../model/log-posterior.ts";
import { times } from "../sampler/targets.ts";
import { freeParameters, logPosterior } from "./log-posterior.ts";
import {
  calibratedModel,
  modelOf,
  OPTIONS,
  type Option,
  plausibleDraw,
  type Recipe,
  recipes,
} from "./markets.ts";
import { contribution } from "./media.ts";
import { scaled } from "./scales.ts";
import { type Draw, type Model, PARTS } from "./types.ts";

export interface Evaluated {
  kernel: string;
  points: { logDensity: number; gradient: number[]; draw: Draw }[];
}

/** More than any recipe has coordinates. */
const WIDTH = 40;
/** A central difference with this step errs by about h² in truncation and u/h in rounding: 10⁻⁹ of a value's scale. */
const STEP = 2e-5;
const OF_DIFFERENCES = 1e-9;

export function movesOf(count: number, seed: number, width = WIDTH): number[][] {
  const { normal } = randomFrom(seed);
  return times(count, () => times(width, () => 0.4 * normal()));
}

export const densityRelation = <Source extends Recipe>(
  id: string,
  subject: string,
  source: fc.Arbitrary<Source>,
  runs: number,
  modelFor: (recipe: Source) => Model,
) =>
  property({
    id,
    claim: `With ${subject}, the log density is that of the equations, and its gradient matches finite differences.`,
    conditions:
      "Two points are compared, against one covariance matrix over all rows. The events and the regions' noise are given.",
    basis: "theorem",
    cost: "slow",
    runs,
    operations: ["model.density"],
    source,
    check: async (recipe, { call, seed }) => {
      const model = modelFor(recipe);
      const s = scaled(model);
      const dimension = freeParameters(s, plausibleDraw(s, randomFrom(seed))).length;
      const moves = movesOf(2, seed, Math.max(WIDTH, dimension)).flatMap((centre) => [
        centre,
        ...[STEP, -STEP].flatMap((by) => times(dimension, (i) => centre.with(i, centre[i] + by))),
      ]);
      const { points } = await call<Evaluated>("model.density", { ...model, moves });
      if (points[0].gradient.length !== dimension)
        return allOf({ parameters: identical(points[0].gradient.length, dimension) });
      const [a, b] = [0, 2 * dimension + 1].map((at) => {
        const { logDensity, gradient, draw } = points[at];
        const sides = times(dimension, (i) => [points[at + 1 + i], points[at + 1 + dimension + i]]);
        const differences = sides.map(([up, down]) => (up.logDensity - down.logDensity) / (2 * STEP));
        const jacobian = sides.map(([up, down]) => {
          const low = freeParameters(s, down.draw);
          return freeParameters(s, up.draw).map((high, k) => (high - low[k]) / (2 * STEP));
        });
        // The third derivative can be a thousand times the density's own scale where two terms nearly cancel.
        const atol = 1000 * OF_DIFFERENCES * (1 + Math.abs(logDensity) + sum(differences.map(Math.abs)));
        const expected = logPosterior(model, s, draw) + logDeterminant(jacobian);
        return { logDensity, expected, gradient: close(gradient, differences, { atol }) };
      });
      // The dense covariance has κ up to 10⁷, and the Jacobian's columns are differences of ratios to a small spread.
      const atol = 1e4 * OF_DIFFERENCES * (1 + Math.abs(a.logDensity) + Math.abs(b.logDensity));
      return allOf({
        density: close(a.logDensity - b.logDensity, a.expected - b.expected, { atol }),
        gradient: [a.gradient, b.gradient],
      });
    },
  });

const density = (id: string, subject: string, source: fc.Arbitrary<Recipe>, runs = 10) =>
  densityRelation(`robust.${id}`, subject, source, runs, calibratedModel);

/** Any options, and these three times in four. */
const mostly = (...wanted: Option[]) =>
  fc
    .tuple(fc.subarray([...OPTIONS]), fc.integer({ min: 0, max: 3 }))
    .map(([options, chance]) => (chance < 3 ? [...new Set([...options, ...wanted])] : options));

/** Where a part has most to do. */
const FOCUS: { [Part in ModelPart]?: Parameters<typeof recipes>[0] } = {
  persistence: { geos: fc.constantFrom(3, 2, 1) },
  events: { options: mostly("holidays") },
  calendar: { calendar: fc.constantFrom("daily", "monthly") },
  history: { options: mostly("known") },
  demand: { options: mostly("alwaysOn") },
  floor: { options: mostly("thin") },
};

const roi = anchor({
  id: "robust.roi",
  claim:
    "A channel brings `roi` times its spend, once what its earlier exposure would bring alone is taken away.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operation: "model.density",
  source: recipes(),
  input: (recipe, seed) => ({ ...modelOf(recipe), moves: movesOf(1, seed) }),
  expect: ({ points: [{ draw }] }: Evaluated, _, model) => {
    const s = scaled(model);
    // Differences of sums of 54 terms, each a power of a difference of exponentials.
    return withinRoundoff(
      draw.media.map((medium, c) => contribution(s, c, medium) / s.totals[c]),
      draw.media.map((medium) => medium.roi),
      { factor: 100, condition: 1e4 },
    );
  },
});

const kernels = relation({
  id: "robust.kernels",
  claim:
    "With every part and every transform, the SIMD kernel and the plain one give the same density and gradient.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "model.density",
  source: recipes(),
  input: (recipe, seed) => ({ ...calibratedModel(recipe), kernel: "simd", moves: movesOf(3, seed) }),
  followUp: (input) => ({ ...input, kernel: "plain" }),
  expect: kernelsAgree,
});

export const densities = [
  ...PARTS.map((part) =>
    density(
      `density-${part}`,
      `the part "${part}" alone`,
      recipes({ parts: fc.constant([part]), ...FOCUS[part] }),
      // It binds in only some of them.
      part === "floor" ? 16 : 10,
    ),
  ),
  density("density", "every part", recipes(), 20),
  density(
    "density-daily",
    "every part, on daily data with no stated prior",
    recipes({ calendar: fc.constant("daily"), maxLag: fc.constantFrom(4, 5), options: fc.constant([]) }),
    3,
  ),
  density("density-mixed", "any of the parts", recipes({ parts: fc.subarray([...PARTS]) })),
  densityRelation(
    "robust.density-signed",
    "a KPI that is negative in one row",
    recipes({ options: fc.constant([]) }),
    3,
    (recipe: Recipe) =>
      calibratedModel(recipe, (model) => ({
        ...model,
        data: { ...model.data, kpi: model.data.kpi.with(1, -1) },
      })),
  ),
  roi,
  kernels,
];
