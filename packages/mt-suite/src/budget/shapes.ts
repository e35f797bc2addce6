import { anchor, atMost, close, listOf, logReal, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import type { Allocation } from "./allocation.ts";
import { between, count } from "./markets.ts";
import { TIGHT } from "./oracle.ts";

const operation = "budget.allocate";

export const thresholds = anchor({
  id: "budget.thresholds",
  claim:
    "A Hill curve is bought up to where its slope falls to the price, if that pays, however steep it is and however early in its range it rises.",
  basis: "theorem",
  mustSucceed: true,
  runs: 150,
  operation,
  source: fc.record({
    half: fc.oneof(logReal(1e-12, 1e-4), logReal(1e-4, 0.05), real(0.05, 0.9)),
    power: logReal(20, 500),
    // The share of the curve's height that is left unbought at the optimum.
    left: logReal(1e-6, 1e-4),
    start: real(0, 1),
  }),
  input({ half, power, left, start }) {
    const spend = half * (1 / left - 1) ** (1 / power);
    const channel = { scale: 1, half, power, min: start < 0.5 ? 0 : (start * half) / 2, max: 1 };
    return { channels: [channel], price: (power * left * (1 - left)) / spend };
  },
  expect: ({ spend }: Allocation, { half, power, left }) =>
    close(spend, [Math.min(half * (1 / left - 1) ** (1 / power), 1)], { rtol: TIGHT.rtol }),
});

export const cliffs = anchor({
  id: "budget.cliffs",
  claim:
    "A curve that rises all at once, between two samples of its slope, is still bought just past the rise.",
  conditions: "The slope has one peak, and the samples beside it do not underflow.",
  basis: "theorem",
  mustSucceed: true,
  runs: 100,
  operation,
  source: fc.record({ half: real(0.3, 0.9), power: logReal(1500, 5000), cost: real(0.3, 0.8) }),
  input: ({ half, power, cost }) => ({ channels: [{ scale: 1, half, power, max: 1 }], price: cost / half }),
  expect({ spend: [spend], value }: Allocation, { half, power }, { price }) {
    // Past the rise, the slope is power·v·(1 − v)/b. It magnifies an error in b by `power`.
    const slope = (power * value * (1 - value)) / spend;
    return [atMost(half, spend), close(slope, price, { rtol: power * 1e-12 })];
  },
});

export const clamped = anchor({
  id: "budget.clamped-roots",
  claim:
    "With V = Σ aᵢ√bᵢ and a price p, each bᵢ is (aᵢ/2p)² moved into its limits, and no curve is read outside them.",
  basis: "theorem",
  mustSucceed: true,
  runs: 60,
  operation,
  source: fc.record({
    channels: listOf(fc.record({ scale: real(1, 4), min: logReal(0.05, 3), width: logReal(1e-3, 9) }), 1, 3),
    unit: logReal(1e-12, 1e12),
    blackBox: fc.boolean(),
  }),
  input: ({ channels, unit, blackBox }) => ({
    channels: channels.map(({ scale, min, width }) => ({
      scale,
      power: 0.5,
      min: min * unit,
      max: (min + width) * unit,
    })),
    price: 1 / Math.sqrt(unit),
    blackBox,
  }),
  // A difference is good to about u^⅔ ≈ 10⁻¹⁰, and the spend goes as the slope to the power −2.
  expect: ({ spend }: Allocation, _, { channels, price }) =>
    close(
      spend,
      channels.map(({ scale, min, max }) => Math.min(Math.max((scale / (2 * price)) ** 2, min), max)),
      { rtol: 1e-8 },
    ),
});

/**
 * The most evaluations for each channel, by goal, of which 130 sample the slope. A target searches over budgets, a
 * budget over prices, and a price over spends; bisection would take some 40 steps at each level. The most seen in 600
 * cases of each goal were 143, 229 and 1,380.
 */
const EVALUATIONS = { price: 146, budget: 245, target: 1500 };

export const frugal = anchor({
  id: "budget.frugal",
  claim:
    "On smooth concave curves the searches converge faster than bisection, so few evaluations are needed.",
  basis: "expectation",
  cost: "slow",
  runs: 30,
  operation: "budget.evaluations",
  source: fc.record({
    size: count(10, 16),
    goal: fc.constantFrom("price", "budget", "target"),
    seed: seeds(),
  }),
  input({ size, goal, seed }) {
    const random = randomFrom(seed);
    const channels = Array.from({ length: size }, () => ({
      scale: between(random, 1, 3),
      half: between(random, 0.5, 2),
      power: between(random, 0.6, 1),
      min: 0.01,
      max: 10,
    }));
    const height = sum(channels.map(({ scale }) => scale));
    return { channels, [goal]: { price: 0.3, budget: 2 * size, target: 0.6 * height }[goal] };
  },
  expect: (evaluations: number, { size, goal }) => atMost(evaluations / size, EVALUATIONS[goal]),
});
