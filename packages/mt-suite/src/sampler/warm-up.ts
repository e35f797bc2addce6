import { allOf, anchor, close, identical, listOf, logReal, real, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { square } from "../robust/dense.ts";
import { type Chain, targetOf, times } from "./targets.ts";

type Warmed = Chain & { readonly reported: number };

const metricExact = anchor({
  id: "sampler.metric-exact",
  claim:
    "On a Gaussian, a short warm-up learns the covariance itself: in full for the dense block, and each variance for the rest.",
  conditions: "Coordinates past the block are independent. A resumed warm-up keeps the size of its block.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: "sampler.warmUp",
  source: fc.record({
    block: listOf(fc.record({ mean: real(-3, 3), sd: logReal(0.2, 5) }), 1, 6),
    rest: listOf(logReal(0.2, 5), 0, 2),
    correlation: real(-0.7, 0.7),
    resumed: fc.boolean(),
  }),
  input: ({ block, rest, correlation, resumed }, seed) => {
    const { mean, precision } = targetOf({
      coordinates: block,
      correlation: block.length > 1 ? correlation : 0,
    });
    const [dense, sds] = [block.length, [...block.map(({ sd }) => sd), ...rest]];
    const entry = (i: number, j: number) =>
      i < dense && j < dense ? precision[i][j] : Number(i === j) / sds[i] ** 2;
    const target = { mean: [...mean, ...rest.map(() => 0)], precision: square(sds.length, entry) };
    const position = target.mean.map((centre, i) => centre + sds[i]);
    const root = square(sds.length, (i, j) => (i === j ? 0.7 * sds[i] : 0));
    // A block larger than the dimension is all of it.
    const fresh = { start: position, dense: rest.length > 0 ? dense : undefined };
    return {
      target,
      ...(resumed ? { start: { position, root, dense, stepSize: 0.5 } } : fresh),
      iterations: 90,
      seed,
    };
  },
  expect: ({ root, dense, reported }: Warmed, { block, rest, correlation }) => {
    const sds = [...block.map(({ sd }) => sd), ...rest];
    const related = (i: number, j: number) =>
      Math.max(i, j) < block.length
        ? times(Math.abs(i - j), () => correlation).reduce((a, b) => a * b, 1)
        : Number(i === j);
    const learnt = square(sds.length, (i, j) => dot(root[i], root[j]) / (sds[i] * sds[j]));
    // A ridge of 10⁻⁴ is added to covariances whose least eigenvalue is above 0.02.
    return [
      close(learnt, square(sds.length, related), { atol: 5e-3 }),
      identical([dense, reported], [block.length, 90]),
    ];
  },
});

const fewDraws = anchor({
  id: "sampler.metric-few-draws",
  claim:
    "With too few draws to fill its dense block, a warm-up learns each independent coordinate's sd, and no correlation.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operation: "sampler.warmUp",
  source: listOf(logReal(0.5, 2), 12, 16),
  input: (sds, seed) => ({
    target: {
      mean: sds.map(() => 0),
      precision: square(sds.length, (i, j) => Number(i === j) / sds[i] ** 2),
    },
    start: sds,
    iterations: 30,
    seed,
  }),
  // Each gradient is a fixed multiple of its coordinate, so only the rounding of a few sums of 15 terms is left.
  expect: ({ root }: Warmed, sds) =>
    close(
      root,
      square(sds.length, (i, j) => Number(i === j) * sds[i]),
      { rtol: 1e-10 },
    ),
});

const dualAveraging = anchor({
  id: "sampler.dual-averaging",
  claim:
    "Where every step is accepted, a warm-up too short to learn a metric grows the step size as Hoffman and Gelman's dual averaging does, and keeps the metric.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "sampler.warmUp",
  source: fc.record({
    iterations: fc.integer({ min: 0, max: 10 }),
    targetAcceptance: fc.option(real(0.6, 0.99), { nil: undefined, freq: 3 }),
    stepSize: logReal(0.01, 1),
    halvings: fc.integer({ min: 0, max: 3 }),
    twoStage: fc.boolean(),
  }),
  input: ({ stepSize, ...options }, seed) => ({
    target: { mean: [0], precision: [[0]] },
    start: { position: [0], root: [[2]], dense: 1, stepSize },
    ...options,
    seed,
  }),
  expect: (end: Warmed, { iterations, targetAcceptance = 0.8, stepSize, halvings, twoStage }) => {
    // Their equation 6, with γ = 0.05, t₀ = 10 and κ = 0.75, about the first step size.
    const growth = times(iterations, (i) => i + 1).reduce((average, n) => {
      const weight = Math.exp(-0.75 * Math.log(n));
      return (
        (1 - weight) * average + (weight * Math.sqrt(n) * n * (1 - targetAcceptance)) / (0.05 * (n + 10))
      );
    }, 0);
    return allOf({
      "step size": close(end.stepSize, stepSize * Math.exp(growth), { rtol: 1e-12 }),
      kept: identical([end.root, end.halvings, end.twoStage], [[[2]], halvings, twoStage]),
    });
  },
});

const badStart = refusal({
  id: "sampler.bad-start-refused",
  claim: "A warm-up is refused a start at which the density is zero, or a part of its gradient overflows.",
  basis: "theorem",
  runs: 20,
  operation: "sampler.warmUp",
  source: fc.tuple(fc.boolean(), real(0.1, 3)),
  input: ([isPastWall, x], seed) => ({
    ...(isPastWall
      ? { target: { wall: 0 }, start: [x, 0] }
      : { target: { degrees: 1e308 }, start: [0, 2 + x] }),
    iterations: 5,
    seed,
  }),
  mentions: () => [/finite/, /start/],
});

export const warmUps = [metricExact, fewDraws, dualAveraging, badStart];
