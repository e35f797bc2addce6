import {
  allOf,
  anchor,
  atLeast,
  atMost,
  barringChance,
  close,
  deriveSeed,
  identical,
  isTrue,
  logReal,
  pick,
  property,
  randomFrom,
  real,
  refusal,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { addDays } from "../calendar.ts";
import {
  HALF,
  type History,
  historyOf,
  ONE,
  PERIODS,
  pasts,
  type TestDesign,
  withKpis,
} from "./histories.ts";
import { dayOf } from "./market.ts";
import { METHODS, type Readout, total } from "./markets.ts";
import { plant } from "./plant.ts";

const operation = "lift.design";
/** The donors' weights solve a system whose ridge of 10⁻⁶ bounds its condition by about 10⁸. */
const WEIGHTS = { rtol: 1e-6, atol: 1e-6 };

export const windows = property({
  id: "lift.design-windows",
  claim: "Each past window of a design shows what the read-out finds when that lift is planted in the data.",
  basis: "theorem",
  cost: "slow",
  operations: [operation, "lift.readOut"],
  source: fc.tuple(pasts(), fc.constantFrom(...METHODS), fc.constantFrom(-1, 0.5), fc.nat()),
  async check([past, method, change, which], { call }) {
    const history = historyOf(past);
    const design = await call<TestDesign>(operation, {
      ...history,
      request: { ...ONE, changes: [change], method },
    });
    const { spendChange, roas, since, start, end, through } = pick(design.windows, which);
    const experiment = { ...history, design: { test: design.test, since, start, end, through } };
    const readout = await call<Readout>(
      "lift.readOut",
      plant(experiment, spendChange, design.detectableEffect),
    );
    return close(roas, readout[method].roas, WEIGHTS);
  },
});

export const blind = property({
  id: "lift.design-blind",
  claim:
    "No region is chosen for being quiet in the periods on which its power is measured, or in its pre-period.",
  conditions:
    "The later half repeats the earlier, and then every third region's own noise in it is cut to a fifth.",
  basis: "expectation",
  cost: "slow",
  runs: 30,
  operations: [operation],
  source: pasts({ controls: 9, spread: 0 }),
  async check(past, { call, seed }) {
    const history = withKpis(historyOf({ ...past, seed }), (kpi) => kpi.map((_, t) => kpi[t % HALF]));
    const market = history.dates.map((_, t) => sum(history.regions.map(({ kpi }) => kpi[t])));
    const lucky = withKpis(history, (kpi, g) =>
      kpi.map((value, t) =>
        t < HALF || g % 3 ? value : 0.2 * value + (0.8 * market[t] * sum(kpi)) / sum(market),
      ),
    );
    const first = await call<TestDesign>(operation, { ...history, request: ONE });
    const second = await call<TestDesign>(operation, { ...lucky, request: ONE });
    const dates = [first.lift.since, ...first.windows.map(({ start }) => start)];
    const changed = history.regions.filter(
      ({ name }) => first.test.includes(name) !== second.test.includes(name),
    );
    return allOf({
      // Quieter regions move the median region, against which another may then seem to have become erratic.
      regions: barringChance(atMost(changed.length, 0, { atol: 0, rtol: 0 })),
      later: isTrue(
        dates.every((date) => date >= history.dates[HALF]),
        "no window begins in the earlier half",
      ),
    });
  },
});

export const limits = property({
  id: "lift.design-limits",
  claim:
    "A design obeys its lists of regions and its cap, and is the cheapest candidate that detects the effect.",
  basis: "theorem",
  cost: "slow",
  operations: [operation],
  source: fc.tuple(pasts({ spendNoise: 0 }), real(2, 12), logReal(0.3, 10)),
  async check([past, room, effect], { call }) {
    const history = historyOf(past);
    const [tested, spared, excluded] = history.regions.map(({ name }) => name);
    const usual = (names: string[]) =>
      sum(history.regions.filter(({ name }) => names.includes(name)).map(({ spend }) => total(spend, HALF))) /
      HALF;
    const maxCost = room * usual([tested]);
    const lists = { include: [tested], control: [spared], exclude: [excluded] };
    const request = {
      ...lists,
      maxCost,
      effect,
      shares: [0.5],
      periods: [3, 4],
      changes: [-0.5, -1],
      carryOver: 1,
    };
    const design = await call<TestDesign>(operation, { ...history, request });
    const { test, control, periods, change, cost, lift, candidates } = design;
    const others = history.regions.map(({ name }) => name).filter((name) => name !== excluded);
    const rivals = candidates.filter(({ detectableEffect }) => detectableEffect <= effect);
    return allOf({
      regions: identical([...test, ...control].sort(), others.sort()),
      lists: identical(
        [test.includes(tested), control.includes(spared), lift.exclude],
        [true, true, [excluded]],
      ),
      cost: close(cost, -change * periods * usual(test), { rtol: 1e-12 }),
      cap: atLeast(maxCost, cost),
      cheapest: isTrue(
        rivals.every((rival) => rival.cost >= cost),
        "no cheaper candidate detects the effect",
      ),
      enough: isTrue(
        rivals.length === 0 || design.detectableEffect <= effect,
        "it detects the effect if any does",
      ),
      dates: identical(
        [lift.start, addDays(lift.end, 1), addDays(lift.through, 1)],
        [0, periods, periods + 1].map((t) => dayOf(history, PERIODS + t)),
      ),
    });
  },
});

export const thrifty = anchor({
  id: "lift.design-thrifty",
  claim:
    "With no effect to detect, a design is the cheapest of those within a standard error of the most sensitive.",
  conditions: "The candidates differ only in their regions. An sd from n periods errs by 1/√(2n) of itself.",
  basis: "theorem",
  cost: "slow",
  operation,
  source: pasts({ controls: 9, spendNoise: 0 }),
  input: (past) => ({ ...historyOf(past), request: { ...ONE, shares: [0.2, 0.35, 0.5], method: "did" } }),
  expect({ cost, candidates }: TestDesign) {
    const least = Math.min(...candidates.map(({ detectableEffect }) => detectableEffect));
    const near = candidates.filter(
      ({ detectableEffect }) => detectableEffect / least - 1 <= 1 / Math.sqrt(2 * HALF),
    );
    return identical(cost, Math.min(...near.map((each) => each.cost)));
  },
});

export const units = property({
  id: "lift.design-units",
  claim:
    "The units of the KPI and of spend, and the order of the regions, change a design only in its units.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: [operation],
  source: fc.tuple(pasts(), logReal(1e-3, 1e3), logReal(1e-3, 1e3)),
  async check([past, a, b], { call }) {
    const history = historyOf(past);
    const regions = history.regions.toReversed().map(({ name, kpi, spend }) => {
      return { name, kpi: kpi.map((value) => a * value), spend: spend.map((value) => b * value) };
    });
    const first = await call<TestDesign>(operation, { ...history, request: ONE });
    const second = await call<TestDesign>(operation, { ...history, regions, request: ONE });
    return allOf({
      regions: identical(second.test, first.test),
      figures: close(
        [second.cost / b, (second.detectableEffect * b) / a, second.power],
        [first.cost, first.detectableEffect, first.power],
        WEIGHTS,
      ),
    });
  },
});

/** Every third region has thirty times the noise of the others, from period `from` on. */
const avoidsNoise = (id: string, claim: string, from: number) =>
  anchor({
    id,
    claim,
    conditions: "Every third region has thirty times the noise of the others.",
    basis: "expectation",
    cost: "slow",
    operation,
    source: pasts({ controls: 9, noise: 0.005, spread: 0, diversity: 0, spendNoise: 0 }),
    input(past) {
      const { normal } = randomFrom(deriveSeed(past.seed, "noise"));
      const history = withKpis(historyOf(past), (kpi, g) =>
        kpi.map((value, t) => value * (1 + (g % 3 || t < from ? 0 : 0.15 * normal()))),
      );
      return { ...history, request: ONE };
    },
    expect: ({ test }: TestDesign, _, { regions }) =>
      identical(regions.filter(({ name }, g) => g % 3 === 0 && test.includes(name)).length, 0),
  });

export const quietRegions = avoidsNoise(
  "lift.design-quiet-regions",
  "Of regions that are alike but for their noise, only quiet ones are tested.",
  0,
);

export const erraticRegions = avoidsNoise(
  "lift.design-erratic-regions",
  "A region that became erratic in the later half of the history is not tested.",
  HALF,
);

export const steadySpend = anchor({
  id: "lift.design-steady-spend",
  claim: "Of regions that are alike but for the swings in their spend, only steady ones are tested.",
  conditions: "The spend of three regions is 10% or 190% of the others', by turns of five periods.",
  basis: "expectation",
  cost: "slow",
  runs: 10,
  operation,
  source: pasts({ controls: 10, noise: 0.005, spread: 0, diversity: 0, spendNoise: 0 }),
  input(past) {
    const history = historyOf(past);
    const regions = history.regions.map((region, g) => ({
      ...region,
      spend: region.spend.map((value, t) => value * (g % 4 ? 1 : (t + g) % 10 < 5 ? 0.1 : 1.9)),
    }));
    return { ...history, regions, request: { ...ONE, effect: 3, method: "did" } };
  },
  expect: ({ test }: TestDesign, _, { regions }) =>
    identical(regions.filter(({ name }, g) => g % 4 === 0 && test.includes(name)).length, 0),
});

const FAULTS: readonly (readonly [
  mentions: string,
  request: object,
  spoil?: (history: History) => Partial<History>,
])[] = [
  ["national", {}, ({ regions }) => ({ regions: regions.slice(0, 1) })],
  ["4 regions can take part", {}, ({ regions }) => ({ regions: regions.slice(0, 4) })],
  ["needs 24", { periods: [5] }],
  [
    "no spend",
    {},
    ({ regions }) => ({ regions: regions.map((each) => ({ ...each, spend: each.spend.map(() => 0) })) }),
  ],
  [
    "not positive",
    { include: ["north"] },
    (history) => withKpis(history, (kpi, g) => kpi.map((value) => g * value)),
  ],
  ['Did you mean "north"', { include: ["nort"] }],
  ["more than one", { include: ["north"], control: ["north"] }],
  ["over the cap", { maxCost: 1 }],
  ["Raise the share", { shares: [1e-4] }],
  ["not 0", { changes: [0] }],
  ["when the data ends", { start: "2024-01-01" }],
  ['"tv"', { channel: "radio" }],
];

export const badRequest = refusal({
  id: "lift.design-refusals",
  claim: "A test that the data or the limits do not allow is refused, with its cause.",
  basis: "theorem",
  runs: 100,
  operation,
  source: fc.tuple(pasts(), fc.nat(FAULTS.length - 1)),
  input([past, fault]) {
    const [history, [, request, spoil]] = [historyOf(past), pick(FAULTS, fault)];
    return { ...history, ...spoil?.(history), request: { ...ONE, ...request } };
  },
  mentions: ([, fault]) => [pick(FAULTS, fault)[0]],
});
