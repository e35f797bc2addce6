// Simulation-based calibration: draw from the prior, simulate, fit, and rank the truth among the draws.

import {
  allOf,
  deriveSeed,
  property,
  type Random,
  randomFrom,
  type Trial,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { baselineOf, remainder, type Scaled, scaled, withRoi } from "../model/definition.ts";
import { dataOf, type Recipe, simulatedY } from "../model/markets.ts";
import type { Draw } from "../model/types.ts";
import { mean } from "../sampler/targets.ts";
import { REFIT, refit } from "./posterior.ts";

/** A rank runs from 0 to this. */
export const RANKED = 19;

function priorDraw(s: Scaled, { uniform, normal }: Random): Draw {
  const media = s.data.channels.map(({ name }, c) => {
    const spread = Math.abs(0.5 * normal());
    const beta = s.data.geos.map(() => Math.exp(spread * normal()));
    const roi = Math.exp(0.2 + 0.9 * normal());
    return withRoi(s, c, {
      name,
      roi,
      decay: uniform(),
      half: Math.exp(0.7 * normal()),
      beta,
      ...(beta.length > 1 && { spread }),
    });
  });
  return {
    media,
    sigma: Math.abs(normal()),
    level: s.data.geos.map(() => 5 * normal()),
    gamma: s.terms.map(() => 5 * normal()),
  };
}

/** The log likelihood is among them, since a sampler that ignores the data passes on parameters alone. */
function quantities(s: Scaled, draw: Draw): [string, number][] {
  const baseline = baselineOf(s, draw);
  const squares = sum(remainder(s, draw.media).map((left, row) => (left - baseline[row]) ** 2));
  return [
    ["log likelihood", -s.y.length * Math.log(draw.sigma) - squares / (2 * draw.sigma ** 2)],
    ["sigma", draw.sigma],
    ["level", draw.level[0]],
    ["control", draw.gamma[draw.gamma.length - 1]],
    ...draw.media.flatMap(({ name, roi, decay, half, spread, beta }) =>
      Object.entries({ roi, decay, half, ...(spread !== undefined && { spread, beta: beta[0] }) }).map(
        ([parameter, value]): [string, number] => [`${name} ${parameter}`, value],
      ),
    ),
  ];
}

/** The rank of each true quantity in one simulated fit. Draws are thinned so that the ranked ones are all but independent. */
export async function ranksOf(
  size: Pick<Recipe, "periods" | "geos" | "maxLag">,
  thinning: number,
  trial: Pick<Trial, "call" | "seed">,
) {
  const random = randomFrom(trial.seed);
  const empty = dataOf({ ...size, channels: 2, options: [], seed: trial.seed }, random);
  // The scale is fixed beforehand. Standardising the simulated KPI again would change the model.
  const spec = { maxLag: size.maxLag, seasonality: 1, kpiScale: { mean: 0, sd: 1 } };
  const before = scaled({ data: empty, spec });
  const truth = priorDraw(before, random);
  const data = {
    ...empty,
    kpi: simulatedY(before, truth, random).map((y, row) => y * empty.population[row]),
  };
  const s = scaled({ data, spec });
  const { draws } = await refit(
    trial,
    { data, spec },
    { chains: 1, warmup: 25 * thinning, draws: RANKED * thinning },
  );
  const kept = draws.filter((_, i) => i % thinning === thinning - 1).map((draw) => quantities(s, draw));
  return quantities(s, truth).map(([name, value], q) => ({
    name,
    rank: kept.filter((own) => own[q][1] < value).length,
  }));
}

const FITS = 40;
/** The mean and variance of a uniform rank's distance from the middle, as a share of the range. */
const OFFSETS = Array.from({ length: RANKED + 1 }, (_, rank) => rank / RANKED - 0.5);
const moment = (power: number) => mean(OFFSETS.map((offset) => offset ** power));

export const calibration = property({
  ...REFIT,
  id: "fit.calibration",
  claim:
    "Over data simulated from the prior, the truth's rank among the draws is uniform, the log likelihood's included.",
  conditions: "The KPI's scale is fixed beforehand.",
  runs: 4,
  source: fc.integer({ min: 1, max: 2 }),
  check: async (geos, trial) => {
    const fits: { name: string; rank: number }[][] = [];
    for (let i = 0; i < FITS; i++)
      fits.push(
        await ranksOf({ periods: 14, geos, maxLag: 2 }, 3, { ...trial, seed: deriveSeed(trial.seed, i) }),
      );
    return fits[0].map(({ name }, q) => {
      const offsets = fits.map((ranks) => OFFSETS[ranks[q].rank]);
      const centred = withinErrors(mean(offsets), 0, Math.sqrt(moment(2) / FITS));
      const spread = withinErrors(
        mean(offsets.map((offset) => offset ** 2)),
        moment(2),
        Math.sqrt((moment(4) - moment(2) ** 2) / FITS),
      );
      return allOf({ [name]: [centred, spread] });
    });
  },
});
