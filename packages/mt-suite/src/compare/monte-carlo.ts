import type { Comparison } from "@mmm/core";
import {
  allOf,
  anchor,
  close,
  identical,
  isTrue,
  type Random,
  randomFrom,
  real,
  shuffled,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { defaultModel, marketOf, recipes } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { relabelled } from "./runs.ts";

const small = { ...defaultModel, geos: fc.constant(1), periods: fc.constant(10), maxLag: fc.constant(0) };
const DRAWS = 300;
/** Each made-up draw is held for this many steps, which multiplies the variance of a mean by as much. */
const HELD = 5;

/**
 * Noise with a mean of exactly 0 and an sd of exactly 1. Its second half is its first, shuffled: a chain whose halves
 * differ by chance would be given a tenth of its effective draws.
 */
export function noise(count: number, { normal, below }: Random): number[] {
  const half = times(count / 2, normal);
  const raw = [...half, ...shuffled(half, below(2 ** 31))];
  const centred = raw.map((value) => value - sum(raw) / count);
  return centred.map((value) => value / Math.sqrt(sum(centred.map((each) => each * each)) / count));
}

/** The normal quantile of 1 − 0.005 / 12: half of 1%, over both sides of two tests for each of three channels. */
const BONFERRONI = 3.341;

export const returnsMove = anchor({
  id: "compare.returns",
  claim:
    "A return has changed only if it moved by more than its Monte Carlo error, allowing for autocorrelation and for the number of tests.",
  basis: "theorem",
  cost: "slow",
  runs: 16,
  operation: "compare.draws",
  source: fc.record({ recipe: recipes({ ...small, channels: fc.constant(3) }), near: real(2.6, 3.3) }),
  // The second run has the same draws backwards, shifted by 0, `near` and 40 standard errors of the difference.
  input: ({ recipe, near }) => {
    const { model, truth } = marketOf(recipe);
    const steps = noise(DRAWS / HELD, randomFrom(recipe.seed));
    const se = Math.sqrt((2 * HELD) / DRAWS);
    const drawsAt = (shifts: readonly number[]) =>
      times(DRAWS, (d) => ({
        ...truth,
        media: truth.media.map((own, c) => ({
          ...own,
          roi: 10 + steps[Math.floor(d / HELD)] + shifts[c] * se,
        })),
      }));
    return {
      runs: [
        { ...model, draws: drawsAt([0, 0, 0]) },
        { ...relabelled(model), draws: drawsAt([0, near, 40]).reverse() },
      ],
    };
  },
  expect: ({ channels, pairs: [{ returns }] }: Comparison, { near }) => {
    const se = Math.sqrt((2 * HELD) / DRAWS);
    const { change, mcse } = returns[1].mean;
    return allOf({
      changes: close(
        returns.map(({ mean }) => mean.change),
        [0, near * se, 40 * se],
        { atol: 1e-12 },
      ),
      // Sixty stretches estimate an error to about a fifth. Draws taken as independent would give 0.45 of it.
      error: isTrue(mcse > 0.5 * se && mcse < 3 * se, "the error allows for autocorrelation", mcse / se),
      verdicts: identical([channels[0].changed, channels[2].changed], [false, true]),
      multiplicity: isTrue(
        !channels[1].changed || change > BONFERRONI * mcse,
        "the threshold allows for six tests",
        change / mcse,
      ),
    });
  },
});

export const plansFlip = anchor({
  id: "compare.flat-plan",
  claim:
    "Where two channels are as good as each other to within Monte Carlo error, a plan that flips between them has not changed. Where they are not, it has.",
  basis: "theorem",
  cost: "slow",
  runs: 8,
  operation: "compare.draws",
  source: fc.record({
    recipe: recipes({ ...small, channels: fc.constant(2) }),
    lead: fc.constantFrom(1, 1, 1, 30),
  }),
  // Twin channels with straight curves. One leads by `lead` standard errors of a mean, and the second run swaps them.
  input: ({ recipe, lead }) => {
    const { model, truth } = marketOf(recipe);
    const { channels } = model.data;
    const twins = {
      ...model,
      data: { ...model.data, channels: channels.map(({ name }) => ({ ...channels[0], name })) },
    };
    const random = randomFrom(recipe.seed);
    const betas = [lead, 0].map((ahead) =>
      noise(DRAWS, random).map((z) => 1e6 * (10 + z + ahead / Math.sqrt(DRAWS))),
    );
    const drawsOf = (own: readonly number[][]) =>
      times(DRAWS, (d) => ({
        ...truth,
        media: truth.media.map((each, c) => ({ ...each, half: 1e6, beta: [own[c][d]] })),
      }));
    return {
      runs: [
        { ...twins, draws: drawsOf(betas) },
        { ...relabelled(twins), draws: drawsOf([betas[1], betas[0]]) },
      ],
    };
  },
  // Each plan moves 30% of one twin's spend to the other.
  expect: ({ pairs: [{ advice }] }: Comparison, { lead }, { runs }) =>
    allOf({
      moved: close(advice?.moved, 0.6 * sum(runs[0].data.channels[0].spend), { rtol: 1e-6 }),
      changed: identical(advice?.changed, lead > 1),
    }),
});
