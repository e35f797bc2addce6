import {
  allOf,
  anchor,
  atLeast,
  atMost,
  close,
  identical,
  isTrue,
  listOf,
  property,
  real,
  withinErrors,
} from "@mmm/metamorphic";
import { batchMean, type Gaussian, gaussians, targetOf } from "./targets.ts";

interface Samples {
  coordinates: number[][];
  divergences: number;
  leapfrogs: number;
  asked: { first: number[]; count: number };
}

const DRAWS = 2000;
const sampling = (gaussian: Gaussian, seed: number) => ({
  target: targetOf(gaussian),
  start: gaussian.coordinates.map(() => 0),
  chains: 2,
  draws: DRAWS / 2,
  seed,
});

const moments = anchor({
  id: "sampler.moments",
  claim: "Draws from a badly scaled, correlated Gaussian have its means, variances and correlation.",
  basis: "statistical",
  cost: "slow",
  runs: 10,
  operation: "sampler.sample",
  source: gaussians(0.02, 0.99),
  input: sampling,
  expect: ({ coordinates }: Samples, gaussian) => {
    const r = gaussian.correlation;
    const z = gaussian.coordinates.map(({ mean, sd }, k) =>
      coordinates[k].map((value) => (value - mean) / sd),
    );
    // Each of these is a standard normal if the draws are right.
    const whitened = z.map((own, k) =>
      k === 0 ? own : own.map((v, i) => (v - r * z[k - 1][i]) / Math.sqrt(1 - r * r)),
    );
    const agrees = (values: number[], expected: number) => {
      const { value, se, degrees } = batchMean(values);
      return withinErrors(value, expected, se, { degrees });
    };
    return whitened.map((own) => [agrees(own, 0), agrees(own.map(Math.abs), Math.sqrt(2 / Math.PI))]);
  },
});

const adapts = anchor({
  id: "sampler.adapts",
  claim:
    "After warm-up, a Gaussian of any scale and correlation takes under 10 steps a draw, with no divergence.",
  basis: "expectation",
  cost: "slow",
  operation: "sampler.sample",
  source: gaussians(0.02, 0.999),
  input: (gaussian, seed) => ({ ...sampling(gaussian, seed), chains: 1, draws: 200 }),
  expect: ({ leapfrogs, divergences }: Samples) => [atMost(leapfrogs / 200, 10), identical(divergences, 0)],
});

const walls = anchor({
  id: "sampler.divergences",
  claim:
    "A chain never enters a region of zero density, and reports the trajectories that met it as divergent.",
  basis: "statistical",
  cost: "slow",
  operation: "sampler.sample",
  source: real(0, 0.8),
  input: (wall, seed) => ({
    target: { wall },
    start: [-1.5, 0],
    chains: 1,
    draws: 300,
    iterations: 30,
    seed,
  }),
  // A third of the orbits or more reach the wall, so 300 of them all but surely include one.
  expect: ({ coordinates, divergences }: Samples, wall) => [
    atMost(coordinates[0], wall),
    atLeast(divergences, 1),
  ],
});

const ownChains = property({
  id: "sampler.chains-apart",
  claim:
    "Each chain has its own stream, which more chains leave as it is. It starts within 1 of the start, to either side, and counts its steps.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: ["sampler.sample"],
  // With 60 coordinates, all but 10⁻¹¹ of starts have some over ¼ to each side.
  source: listOf(real(-3, 3), 60, 60),
  check: async (start, { call, seed }) => {
    const input = { target: { degrees: 30 }, start, draws: 3, iterations: 0, seed };
    const few = await call<Samples>("sampler.sample", { ...input, chains: 2 });
    const { coordinates, leapfrogs, asked } = await call<Samples>("sampler.sample", input);
    const offsets = asked.first.map((value, k) => value - start[k]);
    return allOf({
      kept: identical(
        coordinates.map((draws) => draws.slice(0, 6)),
        few.coordinates,
      ),
      apart: identical(new Set([0, 3, 6, 9].map((at) => coordinates[0][at])).size, 4),
      "four chains": identical(coordinates[0].length, 12),
      near: atMost(offsets.map(Math.abs), 1),
      "to either side": isTrue(
        Math.min(...offsets) < -0.25 && Math.max(...offsets) > 0.25,
        "the start is spread",
      ),
      // A chain also asks at the start of its warm-up and of its draws.
      steps: close(leapfrogs, asked.count - 4, { atol: 4 }),
    });
  },
});

export const samplingRelations = [moments, adapts, walls, ownChains];
