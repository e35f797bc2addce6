import { allOf, close, identical, logReal, real, relation, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { dayOf, type Experiment } from "./market.ts";
import { experimentOf, type Interval, METHODS, markets, type Readout, withKpi } from "./markets.ts";

const common = {
  basis: "theorem",
  cost: "slow",
  operation: "lift.readOut",
  source: markets(),
  input: experimentOf,
} as const;

/** The ridge keeps the condition of the weights under 10⁸, so rounding moves a result by under 10⁻⁶ of its interval. */
function sameInterval(actual: Interval, { value, se, low, high }: Interval, factor = 1, shift = 0) {
  const moved = (x: number) => x * factor + shift;
  const expected = { value: moved(value), se: se * factor, low: moved(low), high: moved(high) };
  return close(actual, expected, { atol: 1e-6 * factor * (Math.abs(value) + se) });
}

export const addedEffect = relation({
  ...common,
  id: "lift.added-effect",
  claim:
    "KPI added to a test region after the start adds to the lift, and moves neither weights nor standard error.",
  change: real(-5000, 5000),
  followUp: (experiment, extra) =>
    withKpi(experiment, (kpi, t) => kpi + (t === experiment.dates.length - 1 ? extra : 0)),
  expect: (before: Readout, after, { change }) =>
    METHODS.map((method) =>
      allOf({
        [`${method} lift`]: sameInterval(after[method].lift, before[method].lift, 1, change),
        [`${method} weights`]: identical(after[method].weights, before[method].weights),
      }),
    ),
});

export const regionOrder = relation({
  ...common,
  id: "lift.region-order",
  claim: "The order of the regions, and a test region named twice, change nothing.",
  change: seeds(),
  followUp: ({ regions, design, ...rest }, seed) => ({
    ...rest,
    regions: shuffled(regions, seed),
    design: { ...design, test: shuffled([...design.test, design.test[0]], seed) },
  }),
  expect: (before: Readout, after) => identical(after, before),
});

export const units = relation({
  ...common,
  id: "lift.units",
  claim: "The return and its interval scale with the KPI's value, and inversely with the unit of spend.",
  change: fc.record({ value: logReal(1e-3, 1e3), cost: logReal(1e-3, 1e3) }),
  followUp: (experiment, { value, cost }) => ({
    ...experiment,
    regions: experiment.regions.map((region) => ({
      ...region,
      kpiValue: value,
      spend: region.spend.map((x) => x * cost),
    })),
  }),
  expect: (before: Readout, after, { change }) =>
    METHODS.map((method) =>
      sameInterval(after[method].roas, before[method].roas, change.value / change.cost),
    ),
});

/** One more period at each end and one more region, all of nonsense, with a design that leaves them out. */
function padded({ dates, cadence, regions, design }: Experiment): Experiment {
  const pad = (values: number[]) => [1e6, ...values, 1e6];
  const wider = regions.map(({ name, kpi, spend }) => ({ name, kpi: pad(kpi), spend: pad(spend) }));
  return {
    dates: [dayOf({ cadence }, -1), ...dates, dayOf({ cadence }, dates.length)],
    cadence,
    regions: [{ ...wider[0], name: "north east 2" }, ...wider],
    design: { ...design, since: dates[0], exclude: ["north east 2"] },
  };
}

export const leftOut = relation({
  ...common,
  id: "lift.left-out",
  claim: "Excluded regions, and periods before `since` or after `through`, change nothing.",
  followUp: padded,
  expect: (before: Readout, after) => identical(after, before),
});
