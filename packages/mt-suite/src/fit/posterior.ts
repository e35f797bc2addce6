import type { Diagnostics } from "@mmm/core";
import { type Trial, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { defaultModel, recipes } from "../model/markets.ts";
import type { Draw, Model } from "../model/types.ts";
import { batchMean } from "../sampler/targets.ts";

export interface Fitted {
  draws: Draw[];
  diagnostics: Diagnostics;
}

export const SHORT = { chains: 2, warmup: 150, draws: 400 };

export function refit(
  { call, seed }: Pick<Trial, "call" | "seed">,
  model: Model,
  settings: object = {},
): Promise<Fitted> {
  return call<Fitted>("fit.posterior", { ...model, ...SHORT, seed, ...settings });
}

export const REFIT = { basis: "statistical", cost: "refit", runs: 6, operations: ["fit.posterior"] } as const;

export const smallMarkets = recipes({
  ...defaultModel,
  periods: fc.integer({ min: 26, max: 40 }),
  channels: fc.constant(2),
  geos: fc.integer({ min: 1, max: 2 }),
  maxLag: fc.integer({ min: 2, max: 4 }),
});

/** Each medium's parameters, on scales where their posteriors are not far from Gaussian. */
export const PARAMETERS = {
  roi: (medium: Draw["media"][number]) => Math.log(medium.roi),
  decay: (medium: Draw["media"][number]) => medium.decay,
  half: (medium: Draw["media"][number]) => Math.log(medium.half),
};

/** The mean of the draws is `expected`, within the Monte Carlo error that batch means give. */
export function meanIs(draws: readonly number[], expected: number, slack = 0) {
  const { value, se, degrees } = batchMean(draws);
  return withinErrors(value, expected, se, { degrees, slack });
}
