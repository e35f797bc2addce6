import type { Study } from "@mmm/core";
import { allOf, anchor, close, identical, pick, property, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { dayOf, type Experiment, eveOf } from "./market.ts";
import { experimentOf, METHODS, markets, type Readout, type Recipe, withKpi } from "./markets.ts";

export const driftIsFound = anchor({
  id: "lift.drift-is-found",
  claim: "A test region that was already pulling away from every control fails the pre-period check.",
  conditions: "The drift over the pre-period is some fifty times the noise.",
  basis: "expectation",
  cost: "slow",
  runs: 10,
  operation: "lift.readOut",
  source: markets({
    tested: 1,
    controls: 8,
    before: 32,
    noise: 0.01,
    spread: 0.2,
    diversity: 0,
    spendNoise: 0,
  }),
  input: (market) => withKpi(experimentOf(market), (kpi, t) => kpi * (1 + t / 50)),
  expect: (readout: Readout) =>
    METHODS.map((method) =>
      identical(readout[method].checks.find(({ id }) => id === "drift")?.status, "fail"),
    ),
});

/** The normal's 95% point. */
const Z = 1.6448536269514722;

export const study = property({
  id: "lift.study",
  claim:
    "The study has the read-out's estimate and 90% interval, whole periods, and the two levels of spend compared.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operations: ["lift.readOut", "lift.study"],
  source: fc.tuple(
    markets({ spendNoise: 0, noise: 1e-4, diversity: 0 }),
    fc.constantFrom(...METHODS),
    fc.boolean(),
  ),
  async check([market, method, regional], { call }) {
    const { before, during, after, multiple } = market;
    const whole = experimentOf(market);
    // The last day of the first period, and the first day of the last.
    const [start, end] = [eveOf(market, before + 1), dayOf(market, before + during - 1)];
    const experiment = { ...whole, design: { ...whole.design, start, end: during > 1 ? end : start } };
    const { roas } = (await call<Readout>("lift.readOut", experiment))[method];
    const made = await call<Study>("lift.study", { ...experiment, options: { method, regional } });
    const levels = [Math.min(multiple, 1), Math.max(multiple, 1)].map(
      (level) => level / (regional && multiple > 0 ? multiple : 1),
    );
    return allOf({
      interval: close([made.estimate, made.estimate + Z * made.se], [roas.value, roas.high], { rtol: 1e-12 }),
      dates: identical(
        [made.start, made.end, made.through],
        [dayOf(market, before), eveOf(market, before + during), eveOf(market, before + during + after)],
      ),
      regions: identical(made.geos, regional ? whole.design.test.toSorted() : undefined),
      basis: identical(made.relativeTo, regional && multiple === 0 ? "usual" : undefined),
      // The noise in the regions' sizes, under 10⁻³, is the noise in their expected spend.
      multiples: close([made.from, made.to], levels, { rtol: 0.01 }),
    });
  },
});

type Spoil = (experiment: Experiment, market: Recipe) => Experiment;

const redesign =
  (change: (experiment: Experiment, market: Recipe) => Partial<Experiment["design"]>): Spoil =>
  (experiment, market) => ({
    ...experiment,
    design: { ...experiment.design, ...change(experiment, market) },
  });

const FAULTS: readonly (readonly [mentions: string, spoil: Spoil])[] = [
  ['Did you mean "north"', redesign(() => ({ test: ["nort"] }))],
  ['no region "nowhere"', redesign(() => ({ exclude: ["nowhere"] }))],
  ["names no region", redesign(() => ({ test: [] }))],
  ["both", redesign(() => ({ exclude: ["north"] }))],
  [
    "Control regions: 3",
    redesign(({ regions }, { tested }) => ({ exclude: regions.slice(tested + 3).map(({ name }) => name) })),
  ],
  ['"tv"', redesign(() => ({ channel: "radio" }))],
  ["2024-02-30", redesign(() => ({ start: "2024-02-30" }))],
  ["before `start`", redesign(({ dates }) => ({ end: dates[0] }))],
  ["before `end`", redesign(({ dates }) => ({ through: dates[0] }))],
  ["data stops", redesign(({ dates }, market) => ({ through: dayOf(market, dates.length) }))],
  [": 7, and 8 are needed", redesign(({ dates }, { before }) => ({ since: dates[before - 7] }))],
  ["finite", (experiment) => withKpi(experiment, (kpi, t) => (t === 3 ? Number.NaN : kpi))],
  ["not positive", (experiment) => withKpi(experiment, () => -1e9)],
  [
    "did not change",
    (_, market) => experimentOf({ ...market, multiple: 1, noise: 0, diversity: 0, spendNoise: 0 }),
  ],
];

export const badDesign = refusal({
  id: "lift.bad-design",
  claim: "A design that the data cannot answer is refused, with its cause.",
  basis: "theorem",
  runs: 140,
  operation: "lift.readOut",
  source: fc.tuple(markets(), fc.nat(FAULTS.length - 1)),
  input: ([market, fault]) => pick(FAULTS, fault)[1](experimentOf(market), market),
  mentions: ([, fault]) => [pick(FAULTS, fault)[0]],
});
