import {
  anchor,
  atLeast,
  atMost,
  close,
  identical,
  isTrue,
  listOf,
  logReal,
  real,
  relation,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { average, beliefs, times } from "./beliefs.ts";
import { cumulative } from "./normal.ts";

interface Sample {
  readonly draws: number[][];
  readonly batches: number;
}

const standard = (size: number) => ({
  mean: times(size, () => 0),
  covariance: times(size, (i) => times(size, (j) => Number(i === j))),
});

/** The degree of each dimension's polynomial. Two dimensions make a net of quality `t = Σ (degree − 1)`. */
const DEGREES = [1, 1, 2, 3, 3, 4, 4];

/** The most points in any one box, when the two axes are cut into `2^across` and `2^down` strips. */
function fullestBox(xs: number[], ys: number[], across: number, down: number): number {
  const counts = new Int32Array(2 ** (across + down));
  xs.forEach((x, i) => {
    counts[Math.floor(x * 2 ** across) * 2 ** down + Math.floor(ys[i] * 2 ** down)]++;
  });
  return Math.max(...counts);
}

export const net = anchor({
  id: "information.sobol-net",
  claim:
    "Each batch of a Gaussian sample is a Sobol net: every box of the promised size holds its share of points.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: "information.sample",
  source: fc.record({
    size: fc.integer({ min: 1, max: 7 }),
    points: fc.oneof(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 513, max: 2048 })),
  }),
  input: ({ size, points }, seed) => ({ ...standard(size), points, seed }),
  expect: ({ draws, batches }: Sample, { size, points }) => {
    const bits = Math.max(Math.ceil(Math.log2(points)) - 4, 0);
    const last = times(size, (k) => draws.slice(-(2 ** bits)).map((draw) => cumulative(draw[k])));
    return [
      identical([draws.length, batches], [16 * 2 ** bits, 16]),
      last.map((xs, i) => [
        identical(fullestBox(xs, xs, bits, 0), 1),
        last.slice(0, i).map((ys, j) => {
          const t = Math.min(DEGREES[i] + DEGREES[j] - 2, bits);
          return times(bits - t + 1, (across) =>
            identical(fullestBox(xs, ys, across, bits - t - across), 2 ** t),
          );
        }),
      ]),
    ];
  },
});

export const moments = anchor({
  id: "information.sample-moments",
  claim: "A Gaussian sample has the mean and covariance that were asked for, in any units and when singular.",
  basis: "statistical",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: "information.sample",
  source: fc.record({
    belief: beliefs(1, 4, fc.oneof(logReal(0.1, 1), fc.constant(0))),
    units: listOf(fc.oneof({ arbitrary: logReal(1e-9, 1e9), weight: 5 }, fc.constant(0)), 4),
    points: fc.constantFrom(16, 1024, 1024),
  }),
  input: ({ belief, units, points }, seed) => ({
    mean: belief.mean.map((mean, i) => mean * units[i]),
    covariance: belief.covariance.map((row, i) => row.map((entry, j) => entry * units[i] * units[j])),
    points,
    seed,
  }),
  // These are the errors of independent draws, which scrambled nets beat. A mean of few products has the heavy
  // tail of χ², which Student's quantile covers.
  expect: ({ draws }: Sample, _, { mean, covariance }) => {
    const n = draws.length;
    const centred = mean.map((centre, k) => draws.map((draw) => draw[k] - centre));
    return covariance.map((row, i) => [
      withinErrors(average(centred[i]), 0, Math.sqrt(row[i] / n)),
      row.map((entry, j) =>
        withinErrors(
          average(centred[i].map((x, draw) => x * centred[j][draw])),
          entry,
          Math.sqrt((row[i] * covariance[j][j] + entry ** 2) / n),
          { degrees: n },
        ),
      ),
    ]);
  },
});

export const seeded = relation({
  id: "information.sample-shared",
  claim: "Two beliefs with one seed share their points, and no two points of a sample are alike.",
  basis: "theorem",
  runs: 40,
  operation: "information.sample",
  source: beliefs(1, 3),
  input: (belief, seed) => ({ ...belief, points: 32, seed }),
  change: real(-5, 5),
  followUp: (belief, shift) => ({ ...belief, mean: belief.mean.map((mean) => mean + shift) }),
  expect: (before: Sample, after: Sample, { change }) => [
    // Two roundings of numbers below 32.
    close(
      after.draws,
      before.draws.map((draw) => draw.map((x) => x + change)),
      { atol: 32 * Number.EPSILON },
    ),
    isTrue(new Set(before.draws.map(([x]) => x)).size >= 31, "the batches are scrambled apart"),
  ],
});

export const sizing = anchor({
  id: "information.sizing",
  claim: "The sample size is the least n, of 1 or more, with z·sd/√n within the tolerance.",
  basis: "theorem",
  mustSucceed: true,
  operation: "information.size",
  // In hundredths, so that whole numbers can check the answer exactly.
  source: fc.record({
    sd: fc.integer({ min: 0, max: 100 }),
    tolerance: fc.integer({ min: 1, max: 12 }),
    z: fc.constantFrom(undefined, 2, 6),
  }),
  input: ({ sd, tolerance, z }) => ({ sd: sd / 100, tolerance: tolerance / 100, z }),
  expect: (n: number, { sd, tolerance, z = 3 }) => [
    isTrue(Number.isInteger(n) && n >= 1, "the size is a whole number of 1 or more", n),
    atLeast(n * tolerance ** 2, (z * sd) ** 2),
    atMost((n - 1) * tolerance ** 2, Math.max((z * sd) ** 2 - 1, 0)),
  ],
});
