// Each part has a limit in which it does nothing. No equation is restated here: the basic model is the expected value.
import type { ModelPart } from "@mmm/core";
import { allOf, close, type Expectation, property, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { times } from "../sampler/targets.ts";
import { modelOf, plausibleDraw, recipes } from "./markets.ts";
import { scaled } from "./scales.ts";
import { type Draw, type Medium, type Model, PARTS } from "./types.ts";

/** A scale that is all but 0, and still has a logarithm. */
const TINY = 1e-12;

interface Limit {
  readonly market?: Partial<Draw>;
  readonly medium?: Partial<Medium>;
  /** What has a prior of its own under the part, and so is held still in both models. */
  readonly held?: Partial<Medium>;
}

/** The others need no value: weekly data has no calendar terms, no events are given, and the baseline is ample. */
const LIMITS: { [Part in ModelPart]?: Limit } = {
  persistence: { market: { persistence: TINY, drift: TINY } },
  shapes: { medium: { slope: 1, lagShape: 1 }, held: { half: 0.8 } },
  history: { medium: { earlier: TINY } },
  demand: { medium: { demand: TINY, lasting: 0.5 } },
  pooling: { market: { returnLevel: 0 } },
};

export const limits = property({
  id: "robust.limits",
  claim:
    "In its limit, each part gives the basic model's posterior of `decay`, each but shapes that of `half`, and each but persistence its pointwise density.",
  conditions: "National weekly data with an ample baseline, no seasons and no events.",
  basis: "theorem",
  cost: "slow",
  runs: 3,
  operations: ["model.pointwise", "model.logPosterior"],
  source: recipes({
    parts: fc.constant([]),
    calendar: fc.constant("weekly"),
    geos: fc.constant(1),
    maxLag: fc.integer({ min: 2, max: 5 }),
    options: fc.subarray(["roiRange", "decayRange", "organic", "alwaysOn"]),
  }),
  check: async (recipe, { call, seed }) => {
    const given = modelOf(recipe);
    // Every term then has a mean of 0 and `roi` fixes the media's, so the level's prior cancels between the draws.
    const data = { ...given.data, kpiValue: given.data.kpi.map(() => 1) };
    const spec = { ...given.spec, seasonality: 0 };
    const random = randomFrom(seed);
    const [first, second] = times(2, () => plausibleDraw(scaled({ data, spec }), random));
    // The draws differ only where every part's prior is the basic one.
    const shapes = first.media.map((own, c) => ({ ...second.media[c], roi: Math.min(own.roi, 1) }));
    const draws = [
      { ...first, media: first.media.map((own, c) => ({ ...own, roi: shapes[c].roi })) },
      { ...first, media: shapes },
    ];
    const figures = async (model: Model, { market, medium, held }: Limit = {}) => {
      const input = {
        ...model,
        draws: draws.map((draw) => ({
          ...draw,
          ...market,
          media: draw.media.map((own) => ({ ...own, ...medium, ...held })),
        })),
      };
      const [a, b] = await call<number[]>("model.logPosterior", input);
      const { densities } = await call<{ densities: number[] }>("model.pointwise", { ...input, most: 100 });
      return { densities, difference: a - b };
    };
    const plain = await figures({ data, spec });
    // TINY, times a density's slope of up to 10⁵.
    const tolerance = { atol: 1e-7, rtol: 1e-7 };
    const results: Record<string, Expectation> = {};
    for (const part of PARTS) {
      const survey = part === "events" ? { events: [] } : {};
      const held = LIMITS[part]?.held;
      const basic = held ? await figures({ data, spec }, { held }) : plain;
      const robust = await figures(
        { data, spec: { ...spec, parts: { [part]: true } }, survey },
        LIMITS[part],
      );
      results[part] = allOf({
        posterior: close(robust.difference, basic.difference, tolerance),
        // A flat level is integrated out of a row's density, and the basic model's is not.
        pointwise: part === "persistence" ? [] : close(robust.densities, basic.densities, tolerance),
      });
    }
    return allOf(results);
  },
});
