import { anchor, atMost, property, randomFrom, real, withinErrors, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { gaussians, mean, targetOf, times, trajectories } from "./targets.ts";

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

const STARTS = 1000;

const invariant = property({
  id: "sampler.invariant",
  claim:
    "NUTS transitions from exact draws of the target give exact draws of the target, even with a coarse step.",
  conditions: "A narrow coordinate makes the energy error large, and a wide one makes the trees deep.",
  basis: "statistical",
  cost: "slow",
  runs: 8,
  operations: ["sampler.transitions"],
  source: fc.record({ wide: real(4, 8), stepSize: real(1.5, 1.8) }),
  check: async ({ wide, stepSize }, { call, seed }) => {
    const { normal } = randomFrom(seed);
    const sds = [1, wide];
    const target = targetOf({ coordinates: sds.map((sd) => ({ mean: 0, sd })), correlation: 0 });
    const starts = times(STARTS, () => sds.map((sd) => sd * normal()));
    const ends = await call<number[][]>("sampler.transitions", { target, starts, stepSize, count: 6, seed });
    return sds.map((sd, k) => {
      const z = ends.map((end) => end[k] / sd);
      return [
        withinErrors(mean(z), 0, Math.sqrt(1 / STARTS)),
        withinErrors(mean(z.map(Math.abs)), Math.sqrt(2 / Math.PI), Math.sqrt((1 - 2 / Math.PI) / STARTS)),
      ];
    });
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
    const distance = sum(
      target.precision.map((row, i) => offset[i] * sum(row.map((entry, j) => entry * offset[j]))),
    );
    return atMost(distance, end.length);
  },
});

export const dynamics = [reversible, energyError, invariant, climbs];
