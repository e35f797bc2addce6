import { allOf, atMost, identical, isTrue, logReal, property, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { inOtherUnits, raised, reversed } from "../model/changes.ts";
import { marketOf } from "../model/markets.ts";
import type { Draw, Model } from "../model/types.ts";
import { batchMean } from "../sampler/targets.ts";
import { PARAMETERS, REFIT, refit, smallMarkets } from "./posterior.ts";

/** `place` says where a channel of the source is in the follow-up. */
function unchangedBy(
  id: string,
  claim: string,
  change: (model: Model, size: number) => Model,
  place = (c: number) => c,
) {
  return property({
    ...REFIT,
    id,
    claim,
    runs: 4,
    source: fc.record({ recipe: smallMarkets, size: logReal(0.01, 1000) }),
    check: async ({ recipe, size }, trial) => {
      const { model } = marketOf(recipe);
      const before = await refit(trial, model);
      const after = await refit(trial, change(model, size), { seed: trial.seed + 1 });
      return model.data.channels.flatMap(({ name }, c) =>
        Object.entries(PARAMETERS).map(([parameter, read]) => {
          const a = batchMean(before.draws.map(({ media }) => read(media[c])));
          const b = batchMean(after.draws.map(({ media }) => read(media[place(c)])));
          return allOf({
            [`${name} ${parameter}`]: withinErrors(b.value, a.value, Math.hypot(a.se, b.se), {
              degrees: a.degrees,
            }),
          });
        }),
      );
    },
  });
}

const tiny = { warmup: 40, draws: 20 };

const sameSeed = property({
  ...REFIT,
  id: "fit.same-seed",
  claim:
    "The same input and seed give the same draws, on one thread or on several, and whether or not the caller's is among them.",
  basis: "theorem",
  source: smallMarkets,
  check: async (recipe, trial) => {
    const { model } = marketOf(recipe);
    const alone = await refit(trial, model, { ...tiny, threads: 0 });
    return [
      identical(await refit(trial, model, { ...tiny, threads: 2 }), alone),
      identical(await refit(trial, model, { ...tiny, threads: 2, blocking: true }), alone),
    ];
  },
});

const ownStreams = property({
  ...REFIT,
  id: "fit.own-streams",
  claim: "No two chains share a draw, within a fit or between the fits of two neighbouring seeds.",
  basis: "theorem",
  source: smallMarkets,
  check: async (recipe, trial) => {
    const { model } = marketOf(recipe);
    const fits = [
      await refit(trial, model, tiny),
      await refit(trial, model, { ...tiny, seed: trial.seed + 1 }),
    ];
    const lastOf = (draws: Draw[]) => [draws[tiny.draws - 1].sigma, draws[2 * tiny.draws - 1].sigma];
    const ends = fits.flatMap(({ draws }) => lastOf(draws));
    return identical(new Set(ends).size, 4);
  },
});

const honest = property({
  ...REFIT,
  id: "fit.honest",
  claim:
    "A fit with too few draws for an ESS of 400 keeps the number asked for, and is not called converged.",
  basis: "theorem",
  source: smallMarkets,
  check: async (recipe, trial) => {
    // Bulk ESS is capped at n·log₁₀ n, which is 352 for these 160 draws.
    const { draws, diagnostics } = await refit(trial, marketOf(recipe).model, { draws: 80 });
    return [
      identical(draws.length, 160),
      atMost(diagnostics.minEss, 400),
      isTrue(!diagnostics.converged, "not converged", diagnostics),
    ];
  },
});

export const invariance = [
  unchangedBy(
    "fit.units",
    "A fit is unchanged by the currency, the units of exposure and controls, and channel names.",
    inOtherUnits,
  ),
  unchangedBy(
    "fit.order",
    "A fit is unchanged by the order of channels and of regions.",
    reversed,
    (c) => 1 - c,
  ),
  unchangedBy("fit.origin", "A fit is unchanged by a constant added to the KPI per head.", raised),
  sameSeed,
  ownStreams,
  honest,
];
