import { close, inconclusive, relation } from "@mmm/metamorphic";
import fc from "fast-check";
import { type Evaluated, movesOf } from "../robust/density.ts";
import { PARTS } from "../robust/types.ts";
import { calibratedModel, type Feature, recipes } from "./markets.ts";

/** The media are right to a few parts in 10⁵. The log density's sensitivity to them is the signal over the noise, which is under 100 here. */
const SHARE = 1e-3;

export const rough = relation({
  id: "media.rough-kernel",
  claim:
    "The single-precision density, by which chains steer, has the plain kernel's value and gradient to three digits.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "model.density",
  source: recipes(fc.constantFrom<Feature[]>([], ["varying"]), {
    parts: fc.constant(PARTS),
    maxLag: fc.constantFrom(7, 4, 13, 2, 1),
  }),
  input: (recipe, seed) => ({
    ...calibratedModel(recipe),
    kernel: "simd",
    rough: true,
    moves: movesOf(2, seed),
  }),
  followUp: (input) => ({ ...input, kernel: "plain", rough: false }),
  expect: (single: Evaluated, plain: Evaluated) =>
    single.kernel === "simd"
      ? plain.points.map(({ logDensity, gradient }, p) =>
          close([single.points[p].logDensity, ...single.points[p].gradient], [logDensity, ...gradient], {
            atol: SHARE * (1 + Math.hypot(...gradient)),
          }),
        )
      : inconclusive("this platform has no WebAssembly SIMD"),
});
