// The hold-out check against a forecast that the suite makes itself, from a fit of the earlier rows.
import type { Check } from "@mmm/core";
import {
  allOf,
  atLeast,
  atMost,
  barringChance,
  close,
  identical,
  isTrue,
  property,
  randomFrom,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { baselineOf, remainder, type Scaled, scaled } from "../model/definition.ts";
import { defaultModel, marketOf, recipes } from "../model/markets.ts";
import type { Data, Draw, Model } from "../model/types.ts";
import { figuresOf } from "../results/oracle/checks.ts";
import { mean, times, variance } from "../sampler/targets.ts";
import { refit } from "./posterior.ts";

const [PERIODS, HELD] = [80, 8];
const KNOWN = PERIODS - HELD;

const earlier = (column: readonly number[]) => column.filter((_, row) => row % PERIODS < KNOWN);

const earlierRows = (data: Data): Data => ({
  ...data,
  ...{ dates: data.dates.slice(0, KNOWN), population: earlier(data.population) },
  ...{ kpi: earlier(data.kpi), kpiValue: earlier(data.kpiValue) },
  channels: data.channels.map(({ name, spend, exposure }) => ({
    name,
    spend: earlier(spend),
    exposure: earlier(exposure),
  })),
  controls: data.controls.map(({ name, values }) => ({ name, values: earlier(values) })),
});

/** All the rows, on the scales of the earlier ones. Two standardisations of a term differ by a line. */
function carried(model: Model, early: Scaled): Scaled {
  const s = scaled({ ...model, spec: { ...model.spec, kpiScale: early.scale } });
  return {
    ...s,
    x: s.x.map((own, c) => own.map((value) => (value * s.units[c]) / early.units[c])),
    terms: s.terms.map((own, j) => {
      const [a, b] = [early.terms[j][0], early.terms[j][KNOWN - 1]];
      return own.map((value) => a + ((b - a) * (value - own[0])) / (own[KNOWN - 1] - own[0]));
    }),
  };
}

const inPeriod = (column: readonly number[], t: number) => column.filter((_, row) => row % PERIODS === t);

/** The market's KPI in each period, with the mean and the sd of its prediction. */
function predicted(s: Scaled, draws: readonly Draw[]) {
  const misses = draws.map((draw) => {
    const baseline = baselineOf(s, draw);
    return remainder(s, draw.media).map((left, row) => (left - baseline[row]) * s.money[row]);
  });
  return times(PERIODS, (t) => {
    const [own, money] = [misses.map((rows) => sum(inPeriod(rows, t))), inPeriod(s.money, t)];
    const observed = dot(inPeriod(s.data.kpi, t), inPeriod(s.data.kpiValue, t));
    const noise = mean(draws.map(({ sigma }) => sigma ** 2)) * dot(money, money);
    return { observed, centre: observed - mean(own), sd: Math.sqrt(variance(own) + noise) };
  });
}

export const holdout = property({
  id: "fit.holdout-figures",
  claim:
    "The hold-out check's errors and its 90% intervals are those of a fit to the earlier rows, with the studies that ended in them and no other.",
  conditions:
    "The held-out KPI is put 1.37 sds from its prediction, and then 1.96. Each is over 2.5 Monte Carlo errors from the interval's end, so two of the eight periods may cross it.",
  basis: "statistical",
  cost: "refit",
  runs: 3,
  mustSucceed: true,
  operations: ["fit.posterior", "model.checks"],
  source: fc.tuple(
    recipes({
      ...{ ...defaultModel, periods: fc.constant(PERIODS), channels: fc.constant(1) },
      ...{ geos: fc.constantFrom(1, 2), maxLag: fc.constant(1) },
    }),
    fc.boolean(),
  ),
  async check([recipe, isWhole], trial) {
    const { model, truth } = marketOf(recipe, 0.5, randomFrom(trial.seed));
    const { data } = model;
    const study = (multiple: number, end?: string) => ({
      quantity: {
        channel: "tv",
        estimand: "secant",
        from: 0,
        to: 1,
        ...(end && { start: data.dates[0], end }),
      } as const,
      estimate: multiple * truth.media[0].roi,
      precision: 1 / (0.05 * truth.media[0].roi) ** 2,
    });
    const kept = study(1.3, isWhole ? undefined : data.dates[KNOWN - 2]);
    const early = { ...model, data: earlierRows(data), evidence: [kept] };
    const { draws } = await refit(trial, early);
    const periods = predicted(
      carried(model, scaled(early)),
      draws.filter((_, d) => d % 2 === 0),
    );
    async function checked(z: number, evidence: Model["evidence"]) {
      const placed = periods.map(({ observed, centre, sd }, t) =>
        t < KNOWN ? observed : centre + (t % 2 ? z : -z) * sd,
      );
      const kpi = data.kpi.map(
        (units, row) => units * (placed[row % PERIODS] / periods[row % PERIODS].observed),
      );
      const checks = await trial.call<Check[]>("model.checks", {
        ...model,
        data: { ...data, kpi },
        evidence,
        draws: draws.slice(0, 8),
      });
      const error = (from: number, to: number) =>
        sum(periods.map(({ centre }, t) => Math.abs(placed[t] - centre)).slice(from, to)) /
        sum(placed.slice(from, to));
      const [check] = checks.filter(({ id }) => id === "holdout");
      return { check, found: figuresOf(check), error: error(KNOWN, PERIODS), fittedError: error(0, KNOWN) };
    }
    // The last known period's carry-over reaches the first held-out one.
    const [inside, outside] = [
      await checked(1.37, [kept]),
      await checked(1.96, [kept, study(3, data.dates[KNOWN - 1])]),
    ];
    if (inside.found.error === undefined)
      return barringChance(isTrue(false, "the refit of so plain a market settles", inside.check));
    const noisy = allOf({
      // A mean of 500 draws errs by 0.06 sds, and that of eight of them, on alternate sides, by 0.02.
      error: [inside, outside].map(({ found, error }) => close(found.error, error, { rtol: 0.12 })),
      // A fitted value errs by under 0.03 sds, which moves as many misses up as down.
      fittedError: close(inside.found.fittedError, inside.fittedError, { rtol: 0.02 }),
      coverage: [
        atLeast(inside.found.coverage, 1, { atol: 2 / HELD }),
        atMost(outside.found.coverage, 0, { atol: 2 / HELD }),
      ],
    });
    return [
      barringChance(noisy),
      allOf({ "a later study": identical(outside.found.fittedError, inside.found.fittedError) }),
    ];
  },
});
