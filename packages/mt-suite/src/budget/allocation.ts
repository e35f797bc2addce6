import {
  allOf,
  anchor,
  atLeast,
  atMost,
  close,
  listOf,
  logReal,
  pick,
  real,
  refusal,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { count } from "./markets.ts";
import { gridBest, keeps, TIGHT } from "./oracle.ts";

export interface Allocation {
  readonly spend: readonly number[];
  readonly value: number;
  readonly shadowPrice: number;
  readonly gap: number;
}

interface Hill {
  readonly scale: number;
  readonly half: number;
  readonly power: number;
}

const operation = "budget.allocate";
const root = (scale: number, limits = {}) => ({ scale, power: 0.5, ...limits });
const hill = ({ scale, half, power }: Hill, spend: number) => scale / (1 + (half / spend) ** power);
const hills = (power: fc.Arbitrary<number>) =>
  fc.record({ scale: real(1, 10), half: logReal(0.3, 5), power });

export const squareRoots = anchor({
  id: "budget.square-roots",
  claim:
    "With V = Σ aᵢ√bᵢ, bᵢ ∝ max(aᵢ, 0)², V* = √B·‖max(a, 0)‖ and the shadow price is V*/2B, whichever goal leads to B.",
  basis: "theorem",
  mustSucceed: true,
  runs: 60,
  operation,
  source: fc.record({
    scales: fc
      .tuple(real(0.5, 3), listOf(fc.oneof(real(0.1, 3), real(-1, -0.1)), 0, 2))
      .map(([first, rest]) => [...rest, first]),
    budget: logReal(1e-3, 1e9),
    goal: fc.constantFrom("budget", "at most", "price", "target"),
    blackBox: fc.boolean(),
  }),
  input({ scales, budget, goal, blackBox }) {
    const value = Math.sqrt(budget) * Math.hypot(...scales.map((a) => Math.max(a, 0)));
    const goals = {
      budget: { budget },
      "at most": { budget, price: 0 },
      price: { budget: 3 * budget, price: value / (2 * budget) },
      target: { budget: 3 * budget, target: value },
    };
    return { channels: scales.map((a) => root(a)), ...goals[goal], blackBox };
  },
  expect(out: Allocation, { scales, budget }) {
    const squares = scales.map((a) => Math.max(a, 0) ** 2);
    const value = Math.sqrt(budget * sum(squares));
    const spend = squares.map((square) => (budget * square) / sum(squares));
    // A central difference is good to about u^⅔ ≈ 10⁻¹⁰, and the spend goes as the slope to the power −2.
    return close(
      out,
      { spend, value, shadowPrice: value / (2 * budget), gap: 0 },
      { rtol: 1e-8, atol: 1e-12 * value },
    );
  },
});

const EXAMPLES = [
  { problem: { channels: [root(2), root(1)], budget: 9 }, spend: [7.2, 1.8], value: 6.7082 },
  { problem: { channels: [root(2, { max: 5 }), root(1)], budget: 9 }, spend: [5, 4], value: 6.47214 },
  { problem: { channels: [root(2), root(1)], budget: 99, target: 8 }, spend: [10.24, 2.56], value: 8 },
  { problem: { channels: [root(-2), root(-1)], budget: 9, price: 0 }, spend: [0, 0], value: 0 },
  { problem: { channels: [root(-2), root(-1)], budget: 9 }, spend: [9, 0], value: -3 },
  { problem: { channels: [root(2, { min: 4, max: Infinity })], budget: 9, target: 1 }, spend: [4], value: 4 },
  { problem: { channels: [root(2, { min: 4, max: 4 }), root(1)], budget: 13 }, spend: [9, 4], value: 7 },
  {
    problem: { channels: [1, 1].map((scale) => ({ scale, half: 1, power: 2 })), budget: 1 },
    spend: [1, 0],
    value: 0.5,
  },
  {
    problem: {
      channels: [
        { scale: 10, half: 5, power: 3 },
        { scale: 4, half: 1, power: 2 },
      ],
      budget: 5,
    },
    spend: [3.83428, 1.16572],
    value: 5.41232,
  },
];

export const examples = anchor({
  id: "budget.known-optima",
  claim: "Worked examples come out to five decimals, those whose equal split is a stationary point included.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation,
  source: fc.record({ example: fc.nat(EXAMPLES.length - 1), blackBox: fc.boolean() }),
  input: ({ example, blackBox }) => ({ ...pick(EXAMPLES, example).problem, blackBox }),
  expect({ spend, value }: Allocation, { example }) {
    const { problem: _, ...known } = pick(EXAMPLES, example);
    return close({ spend: spend.toSorted((a, b) => b - a), value }, known, { atol: 1e-5 });
  },
});

export const saturated = anchor({
  id: "budget.saturated",
  claim:
    "Hill curves of slope 1 get bᵢ + Kᵢ ∝ √(scaleᵢ·Kᵢ), even at a budget so large that all are almost flat.",
  conditions: "The budget is large enough for every channel to get some.",
  basis: "theorem",
  runs: 30,
  operation,
  source: fc.record({ channels: listOf(hills(fc.constant(1)), 2, 4), budget: logReal(1e3, 1e15) }),
  expect(out: Allocation, { channels, budget }) {
    const weights = channels.map(({ scale, half }) => Math.sqrt(scale * half));
    const level = (budget + sum(channels.map(({ half }) => half))) / sum(weights);
    return close(
      out.spend,
      channels.map(({ half }, i) => level * weights[i] - half),
      TIGHT,
    );
  },
});

export const straightLines = anchor({
  id: "budget.straight-lines",
  claim:
    "Straight lines are filled to their maximums in order of slope, and the shadow price is the first unfilled slope.",
  basis: "theorem",
  runs: 150,
  operation,
  source: fc.record({
    channels: listOf(
      fc.record({ scale: count(-2, 4), power: fc.constant(1), min: count(0, 2), max: count(2, 5) }),
      1,
      5,
    ),
    quarters: count(0, 4),
  }),
  input: ({ channels, quarters }) => ({
    channels,
    budget: sum(channels.map(({ min, max }) => min + ((max - min) * quarters) / 4)),
  }),
  expect(out: Allocation, { channels }, { budget }) {
    let left = budget - sum(channels.map(({ min }) => min));
    const filled = channels
      .toSorted((a, b) => b.scale - a.scale)
      .map(({ scale, min, max }) => {
        const extra = Math.min(left, max - min);
        left -= extra;
        return { scale, value: scale * (min + extra), open: min + extra < max };
      });
    const shadowPrice = filled.find(({ open }) => open)?.scale ?? 0;
    return close(
      [out.value, sum(out.spend), out.shadowPrice],
      [sum(filled.map(({ value }) => value)), budget, shadowPrice],
      TIGHT,
    );
  },
});

export const sShaped = anchor({
  id: "budget.s-shaped",
  claim: "On S-shaped curves the allocation keeps its limits, and no point of an exhaustive grid is better.",
  basis: "theorem",
  mustSucceed: true,
  cost: "slow",
  runs: 50,
  operation,
  source: fc.record({
    channels: listOf(hills(real(1, 6)), 2, 3),
    budget: logReal(0.5, 10),
    least: real(0, 0.3),
    most: real(0.4, 1.2),
    blackBox: fc.boolean(),
  }),
  input: ({ channels, budget, least, most, blackBox }) => ({
    channels: channels.map((channel, i) => ({ ...channel, min: i === 0 ? least * budget : 0 })),
    groups: [{ channels: channels.map((_, i) => i).slice(1), min: least * budget, max: most * budget }],
    budget,
    blackBox,
  }),
  expect(out: Allocation, { budget }, { channels, groups }) {
    const value = (spend: readonly number[]) => sum(channels.map((channel, i) => hill(channel, spend[i])));
    const bounds = [
      ...channels.map(({ min }, i) => ({ members: [i], min, max: budget })),
      ...groups.map((group) => ({ ...group, members: group.channels })),
    ];
    const size = channels.length;
    return allOf({
      limits: keeps(bounds, out.spend),
      accounts: close([sum(out.spend), out.value, out.gap], [budget, value(out.spend), 0], TIGHT),
      optimum: atLeast(
        out.value,
        gridBest(bounds, { size, steps: size === 2 ? 200 : 24, budget }, value),
        TIGHT,
      ),
    });
  },
});

export const clones = anchor({
  id: "budget.many-alike",
  claim:
    "Among many identical S-shaped channels, no equal split over some of them is better, or beats the stated gap.",
  basis: "theorem",
  cost: "slow",
  runs: 3,
  operation,
  source: fc.record({ channel: hills(real(2, 4)), size: count(8, 20), funded: real(2, 7) }),
  input: ({ channel, size, funded }) => ({
    channels: new Array<Hill>(size).fill(channel),
    budget: 1.3 * funded * channel.half,
  }),
  expect(out: Allocation, { channel }, { channels, budget }) {
    const best = Math.max(...channels.map((_, k) => (k + 1) * hill(channel, budget / (k + 1))));
    // The relaxation leaves at most one channel under its envelope (Shapley–Folkman).
    return [atLeast(out.value, best, TIGHT), atLeast(out.gap, 0), atMost(out.gap, channel.scale / 2)];
  },
});

const pair = [root(2), root(1)];
const grouped = (...groups: object[]) => ({ channels: [...pair, root(3)], budget: 9, groups });
const FAULTS: [problem: object, ...mentions: string[]][] = [
  [{ channels: [], budget: 1 }, "no channels"],
  [{ channels: pair }, "one goal"],
  [{ channels: pair, budget: 9, price: 1, target: 1 }, "one goal"],
  [{ channels: pair, budget: -1 }, "budget is -1", "0 or more"],
  [{ channels: pair, budget: Infinity }, "budget is Infinity"],
  [{ channels: pair, budget: 9, price: Number.NaN }, "price is NaN", "finite"],
  [{ channels: pair, budget: 9, target: Infinity }, "target is Infinity"],
  [{ channels: pair, price: 1 }, "channel 0", "maximum"],
  [{ channels: [root(1), root(1, { min: -1 })], budget: 9 }, "minimum of channel 1 is -1"],
  [{ channels: [root(1, { max: Number.NaN })], budget: 9 }, "maximum of channel 0 is NaN"],
  [{ channels: [root(1, { min: 3, max: 2 }), root(1)], budget: 9 }, "channel 0, 3,", "maximum, 2"],
  [{ channels: [{ scale: 1, power: -1 }], budget: 9, blackBox: true }, "value of channel 0 is Infinity"],
  [{ channels: [{ scale: Number.NaN, power: 1 }], budget: 9 }, "of channel 0 is NaN"],
  [{ channels: pair, budget: 9, target: 7 }, "target of 7", "6.7082", "spend of 9"],
  [grouped({ channels: [] }), "Group 0", "0 to 2"],
  [grouped({ channels: [0, 3] }), "Group 0", "[0,3]"],
  [grouped({ channels: [1, 1] }), "Group 0", "each once"],
  [grouped({ channels: [0], min: -1 }), "minimum of group 0"],
  [
    grouped(...Array.from({ length: 8 }, (_, g) => ({ channels: [g % 2, 2] }))),
    "group 0, group 2, group 4, group 6.",
    "At most 3",
  ],
  [
    grouped({ channels: [0, 1], max: 2 }, { channels: [1, 2], max: 3 }),
    "leave group 0 from 6 to 9",
    "own are from 0 to 2",
  ],
  [
    grouped({ channels: [0, 1], min: 10 }, { channels: [1, 2] }),
    "leave group 0 from 0 to 9",
    "own are at least 10",
  ],
  [grouped({ channels: [0, 1], min: 10 }), "group 0 10", "the budget"],
  [
    { channels: [1, 7, 2, 6, 3, 5, 4].map((min) => root(1, { min: 1000.5 * min })), budget: 9 },
    "28,014 (channel 1 7,003.5, channel 3 6,003, channel 5 5,002.5, channel 6 4,002, channel 4 3,001.5, 2 more)",
  ],
];

export const badProblems = refusal({
  id: "budget.bad-problem",
  claim: "An allocation that makes no sense is refused, with the place and the cause.",
  basis: "theorem",
  runs: 150,
  operation,
  source: fc.nat(FAULTS.length - 1),
  input: (fault) => FAULTS[fault][0],
  mentions: (fault) => FAULTS[fault].slice(1).map(String),
});
