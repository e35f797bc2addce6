// The data on the robust model's scales, from the equations alone.
import { dot, sum } from "../arithmetic.ts";
import { scaled as basicScaled, scaleOf } from "../model/definition.ts";
import { mean, times } from "../sampler/targets.ts";
import { CONSTANTS } from "./constants.ts";
import { deliveryOf, waveScales } from "./features.ts";
import { addedTerms, wildPeriods } from "./terms.ts";
import { type Data, has, type Model } from "./types.ts";

export const byRegion = ({ dates, geos }: Data, rows: readonly number[]): number[][] =>
  geos.map((_, g) => rows.slice(g * dates.length, (g + 1) * dates.length));

/** What a row's KPI is divided by, and what its exposure is. */
function headsOf({ data, spec }: Model, d: number) {
  const periods = data.dates.length;
  const people = data.population.map((count, row) => (count * (data.days?.[row % periods] ?? d)) / d);
  const rates = byRegion(
    data,
    data.kpi.map((kpi, row) => kpi / people[row]),
  ).map(mean);
  const sized = has(spec, "persistence") && !spec.kpiScale && data.kpi.every((kpi) => kpi >= 0);
  const kpi = people.map(
    (count, row) => count * (sized ? rates[Math.floor(row / periods)] / mean(rates) : 1),
  );
  return { kpi, exposure: data.population.every((count) => count === data.population[0]) ? kpi : people };
}

export function demandOf(
  { data, spec }: Model,
  d: number,
  x: readonly number[],
  follows: boolean | undefined,
) {
  if (!(follows ?? has(spec, "demand"))) return undefined;
  const regions = byRegion(data, x);
  const logs = x.map((value) => Math.log(value + CONSTANTS.demandShift));
  const around = byRegion(data, logs).flatMap((own) =>
    own.map((_, t) => {
      const weights = own.map((_, u) => CONSTANTS.demandMemory ** ((Math.abs(t - u) * d) / 7));
      return dot(weights, own) / sum(weights);
    }),
  );
  const standardised = (rows: number[]) => {
    const [centre, sd] = [
      mean(rows),
      Math.sqrt(mean(byRegion(data, rows).map((own) => scaleOf(own).sd ** 2))),
    ];
    return rows.map((value) => (value - centre) / sd);
  };
  const on = mean(data.dates.map((_, t) => Number(regions.some((own) => own[t] > 0))));
  if (!follows && on < CONSTANTS.leastOnAir) return undefined;
  const { least, alwaysOn, power, stated } = CONSTANTS.demandMedian;
  return {
    /** In the same period, and around it. */
    z: [logs, around].map(standardised),
    median: follows ? stated : least + alwaysOn * on ** power,
    shock: follows ? 1 : CONSTANTS.demandShock,
  };
}

export function scaled(model: Model) {
  const { data, spec } = model;
  const d = { daily: 1, weekly: 7, monthly: 364 / 12 }[data.cadence];
  const heads = headsOf(model, d);
  const over = (population: number[]) => basicScaled({ data: { ...data, population }, spec });
  const [s, { x, units }] = [over(heads.kpi), over(heads.exposure)];
  const { periods } = s;

  const media = [...data.channels, ...data.organic].map(({ name }, c) => {
    const own = spec.channels?.find((channel) => channel.name === name);
    const maxLag = own?.maxLag ?? spec.maxLag;
    const adstock = own?.adstock ?? (has(spec, "shapes") ? "weibull" : "geometric");
    const given = has(spec, "history") && data.history?.exposure.find((each) => each.name === name)?.values;
    const length = given ? given.length / data.geos.length : 0;
    const usual = byRegion(data, x[c]).map((values) => {
      const positive = values.slice(0, Math.round(182 / d)).filter((value) => value > 0);
      return has(spec, "history") && positive.length > 0 ? mean(positive) : 0;
    });
    const delivery = deliveryOf(data, c, d, (row) => (units[c] * heads.exposure[row]) / data.population[row]);
    return {
      name,
      own,
      delivery,
      waves: own?.varying ? waveScales(periods, d) : [],
      maxLag,
      adstock: adstock === "weibull" && maxLag < 2 ? "geometric" : adstock,
      learned: (own?.hill ?? (has(spec, "shapes") && !delivery ? "learned" : "fixed")) === "learned",
      /** For each region, the known `x` before the first row, latest first. */
      known: data.geos.map((_, g) =>
        times(
          length,
          (i) => (given || [])[(g + 1) * length - 1 - i] / heads.exposure[g * periods] / units[c],
        ),
      ),
      usual,
      someUnknown: length < maxLag && sum(usual) > 0,
      demand: demandOf(model, d, x[c], own?.followsDemand),
    };
  });

  const added = addedTerms(model).map((column) => data.geos.flatMap(() => column));
  return {
    ...s,
    data,
    spec,
    d,
    x,
    units,
    media,
    terms: s.terms.toSpliced(s.terms.length - data.controls.length, 0, ...added),
    wild: wildPeriods(model),
    noise: model.survey?.noise ?? data.geos.map(() => 1),
  };
}

export type Scaled = ReturnType<typeof scaled>;
