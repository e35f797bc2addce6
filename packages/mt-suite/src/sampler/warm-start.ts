// A warm-up from an earlier run's draws, and jumps between peaks.
import {
  allOf,
  anchor,
  close,
  identical,
  isTrue,
  property,
  randomFrom,
  real,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { inverse, square } from "../robust/dense.ts";
import { batchMean, type Chain, gaussians, mean, targetOf, times } from "./targets.ts";

interface Started {
  readonly chain?: Chain;
}

const fromDraws = property({
  id: "sampler.warm-start",
  claim:
    "From any earlier draws, a warm start learns a Gaussian's covariance and tunes the earlier step. It gives up if the start or half of the draws have no density, or if its trajectories are 2.5 times as long as theirs.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operations: ["sampler.warmUpFrom"],
  source: fc.tuple(gaussians(0.2, 0.6), fc.nat(3), fc.boolean()),
  async check([gaussian, halvings, twoStage], { call, seed }) {
    const { normal, uniform } = randomFrom(seed);
    const start = (input: object) => call<Started>("sampler.warmUpFrom", { seed, ...input });
    const [target, sds] = [targetOf(gaussian), gaussian.coordinates.map(({ sd }) => sd)];
    // Too wide, uncorrelated and off centre.
    const draws = times(60, () => sds.map((sd, i) => target.mean[i] + sd * (1 + 2 * normal())));
    const { chain } = await start({
      target,
      start: target.mean,
      earlier: { draws, stepSize: 1, leapfrogs: 50 },
      halvings,
      twoStage,
    });
    const relative = (entry: (i: number, j: number) => number) =>
      square(sds.length, (i, j) => entry(i, j) / (sds[i] * sds[j]));
    const covariance = inverse(target.precision);

    const walled = async (first: number, outside: number) => {
      const draws = times(8, (i) => [i < outside ? 2 : -uniform(), normal()]);
      return (
        "chain" in
        (await start({
          target: { wall: 1 },
          start: [first, 0],
          earlier: { draws, stepSize: 1, leapfrogs: 50 },
          iterations: 2,
        }))
      );
    };
    // With no gradient every step is accepted, and every tree is as deep as it may be: twice the length that is allowed.
    const flat = { target: { mean: [0], precision: [[0]] }, start: [0], iterations: 2 };
    const [long, capped] = [
      await start({ ...flat, earlier: { draws: [[0], [1]], stepSize: 1, leapfrogs: 409 } }),
      await start({
        ...flat,
        earlier: { draws: [[0], [1]], stepSize: 0.5, leapfrogs: 410 },
        iterations: 1,
        targetAcceptance: 0.9,
      }),
    ];
    return allOf({
      // A ridge of 10⁻⁴ is added to covariances whose least eigenvalue is above 0.02.
      metric: chain
        ? close(
            relative((i, j) => dot(chain.root[i], chain.root[j])),
            relative((i, j) => covariance[i][j]),
            { atol: 5e-3 },
          )
        : [],
      kept: identical([chain?.halvings, chain?.twoStage, chain?.dense], [halvings, twoStage, sds.length]),
      "no density": identical(
        [await walled(0, 3), await walled(0, 4), await walled(2, 0)],
        [true, false, false],
      ),
      // Trees stop at 1,023 steps, which is 2.5 times 409.2.
      long: identical([long.chain === undefined, capped.chain === undefined], [true, false]),
      // One round of dual averaging, with the γ of 0.2 that holds a step near its first value.
      step: close(capped.chain?.stepSize, 0.5 * Math.exp(0.1 / 11 / 0.2), { rtol: 1e-12 }),
    });
  },
});

const [ITERATIONS, DRAWS] = [120, 800];

const jumps = anchor({
  id: "sampler.jumps",
  claim:
    "With a jump between two far peaks before each trajectory, the metric suits one peak, and the draws have each peak's mean and width.",
  basis: "statistical",
  cost: "slow",
  runs: 12,
  operation: "sampler.mirrored",
  source: fc.record({ centre: real(20, 40), sd: real(0.5, 1.5), isWarm: fc.boolean() }),
  input: ({ centre, sd, isWarm }, seed) => {
    const { normal } = randomFrom(seed);
    const draws = times(60, (i) => [(i % 2 === 0 ? 1 : -1) * (centre + sd * normal()), normal()]);
    return {
      target: targetOf({
        coordinates: [
          { mean: centre, sd },
          { mean: 0, sd: 1 },
        ],
        correlation: 0,
      }),
      start: [centre, 0],
      ...(isWarm && { earlier: { draws, stepSize: 1, leapfrogs: 50 } }),
      ...{ iterations: ITERATIONS, draws: DRAWS, seed },
    };
  },
  expect: ({ chain, jumps, first }: Started & { jumps: number; first: number[] }, { centre, sd }) => {
    const z = first.map((x) => (Math.abs(x) - centre) / sd);
    const agrees = (values: number[], expected: number) => {
      const { value, se, degrees } = batchMean(values);
      return withinErrors(value, expected, se, { degrees });
    };
    return allOf({
      jumps: [
        identical([jumps, mean(first.map(Math.sign))], [ITERATIONS, 0]),
        isTrue(first.length === DRAWS, "it draws"),
      ],
      // The logarithm of an sd from 60 draws, or from 25 effective ones.
      metric: withinErrors(Math.log((chain?.root[0][0] ?? 0) / sd), 0, Math.sqrt(1 / 50)),
      draws: [agrees(z, 0), agrees(z.map(Math.abs), Math.sqrt(2 / Math.PI))],
    });
  },
});

export const warmStarts = [fromDraws, jumps];
