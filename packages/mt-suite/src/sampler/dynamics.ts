import {
  anchor,
  atMost,
  listOf,
  property,
  randomFrom,
  real,
  withinErrors,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { gaussians, mean, targetOf, times, total, trajectories } from "./targets.ts";

interface End {
  position: number[];
  momentum: number[];
  energyError: number;
}

const negated = (values: number[]) => values.map((value) => -value);

const reversible = property({
  id: "sampler.reversible",
  claim: "Leapfrog steps, run again with the momentum negated, return to their start.",
  basis: "theorem",
  operations: ["sampler.leapfrog"],
  source: trajectories,
  check: async (start, { call }) => {
    const end = await call<End>("sampler.leapfrog", start);
    const back = await call<End>("sampler.leapfrog", {
      ...start,
      position: end.position,
      momentum: negated(end.momentum),
    });
    // Each of 24 steps rounds a few times, on values below 10, and a stable orbit spreads an error only linearly.
    const rounding = { factor: 100, condition: 24, scale: 10 };
    return withinRoundoff(
      [back.position, negated(back.momentum)],
      [start.position, start.momentum],
      rounding,
    );
  },
});

const energyError = anchor({
  id: "sampler.energy-error",
  claim: "On a standard normal, leapfrog's energy error is exactly ε²(x₁² − x₀²)/8: of order ε².",
  basis: "theorem",
  operation: "sampler.leapfrog",
  source: fc.record({
    x: real(-2, 2),
    p: real(-2, 2),
    stepSize: real(0.05, 1),
    steps: fc.integer({ min: 1, max: 20 }),
  }),
  input: ({ x, p, ...rest }) => ({
    target: { mean: [0], precision: [[1]] },
    position: [x],
    momentum: [p],
    ...rest,
  }),
  expect: (end: End, { x, p, stepSize, steps }) => {
    // Each step turns the phase by θ, where cos θ = 1 − ε²/2.
    const angle = steps * 2 * Math.asin(stepSize / 2);
    const last = x * Math.cos(angle) + (p * Math.sin(angle)) / Math.sqrt(1 - stepSize ** 2 / 4);
    const expected = [last, (stepSize ** 2 * (last * last - x * x)) / 8];
    return withinRoundoff([end.position[0], end.energyError], expected, {
      factor: 16,
      condition: steps,
      scale: 8,
    });
  },
});

const STARTS = 1500;

const invariant = property({
  id: "sampler.invariant",
  claim:
    "NUTS transitions from exact draws of the target give exact draws of the target, even with a coarse step.",
  conditions:
    "Logarithms of exponential variables, whose distribution function makes each coordinate uniform.",
  basis: "statistical",
  cost: "slow",
  runs: 10,
  operations: ["sampler.transitions"],
  source: fc.record({ shapes: listOf(fc.constant(1), 2, 3), stepSize: real(0.7, 1) }),
  check: async ({ shapes, stepSize }, { call, seed }) => {
    const { uniform } = randomFrom(seed);
    const starts = times(STARTS, () => shapes.map(() => Math.log(-Math.log(uniform()))));
    const ends = await call<number[][]>("sampler.transitions", {
      target: { shapes },
      starts,
      stepSize,
      count: 6,
      seed,
    });
    const offsets = ends.flat().map((x) => Math.exp(-Math.exp(x)) - 0.5);
    // A uniform offset has variance 1/12, and its square has variance 1/180.
    return [
      withinErrors(mean(offsets), 0, Math.sqrt(1 / 12 / offsets.length)),
      withinErrors(mean(offsets.map((offset) => offset ** 2)), 1 / 12, Math.sqrt(1 / 180 / offsets.length)),
    ];
  },
});

const climbs = anchor({
  id: "sampler.climbs",
  claim: "The climb ends nearer a Gaussian's mode than a typical draw is.",
  basis: "expectation",
  cost: "slow",
  operation: "sampler.climb",
  source: gaussians(0.3, 0.9),
  input: (gaussian) => ({ target: targetOf(gaussian), start: gaussian.coordinates.map(() => 10) }),
  expect: (end: number[], _, { target }) => {
    const offset = end.map((value, i) => value - target.mean[i]);
    const distance = total(
      target.precision.map((row, i) => offset[i] * total(row.map((entry, j) => entry * offset[j]))),
    );
    return atMost(distance, end.length);
  },
});

export const dynamics = [reversible, energyError, invariant, climbs];
