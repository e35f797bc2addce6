// Rows to forecast, and the model's equations on them.
import { type Random, shuffled } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { dayOf, periodStart } from "../calendar.ts";
import { type Scaled, scaled, scaleOf } from "../model/definition.ts";
import type { Data, Model } from "../model/types.ts";
import { mean, times } from "../sampler/targets.ts";
import { baselineRows, channelRows, type Given } from "./histories.ts";

/** The data with more periods. `added` gives a column's value in one of them from that of a year before. */
export function extended(
  data: Data,
  count: number,
  added: (lastYear: number, column: string) => number,
): Data {
  const periods = data.dates.length;
  const cycle = Math.min({ daily: 364, weekly: 52, monthly: 12 }[data.cadence], periods);
  const longer = (values: number[], column: string) =>
    data.geos.flatMap((_, g) => {
      const own = values.slice(g * periods, (g + 1) * periods);
      return [
        ...own,
        ...times(count, (t) =>
          column === "held" ? own[periods - 1] : added(own[periods - cycle + (t % cycle)], column),
        ),
      ];
    });
  return {
    ...data,
    dates: times(periods + count, (t) => periodStart(data.dates[0], data.cadence, t)),
    population: longer(data.population, "held"),
    kpi: longer(data.kpi, "held"),
    kpiValue: longer(data.kpiValue, "held"),
    channels: data.channels.map(({ name, spend, exposure }) => ({
      name,
      spend: longer(spend, name),
      exposure: longer(exposure, name),
    })),
    organic: data.organic.map(({ name, exposure }) => ({ name, exposure: longer(exposure, name) })),
    controls: data.controls.map(({ name, values }) => ({ name, values: longer(values, name) })),
  };
}

/** The periods from `first` on as a user's table without the KPI, in any order. */
export function futureOf(data: Data, first: number, random: Random) {
  const periods = data.dates.length;
  const rows = data.kpi.flatMap((_, row) =>
    row % periods < first
      ? []
      : Object.fromEntries([
          ["date", data.dates[row % periods]],
          ["region", data.geos[Math.floor(row / periods)]],
          ["people", data.population[row]],
          ["value", data.kpiValue[row]],
          ...data.channels.map(({ name, spend }) => [`${name}_spend`, spend[row]]),
          ...[...data.channels, ...data.organic].map(({ name, exposure }) => [
            `${name}_views`,
            exposure[row],
          ]),
          ...data.controls.map(({ name, values }) => [name, values[row]]),
        ]),
  );
  const config = {
    ...{ date: "date", geo: "region", population: "people", kpi: "sales", kpiValue: "value" },
    channels: Object.fromEntries(
      data.channels.map(({ name }) => [name, { spend: `${name}_spend`, exposure: `${name}_views` }]),
    ),
    organic: Object.fromEntries(data.organic.map(({ name }) => [name, { exposure: `${name}_views` }])),
    controls: data.controls.map(({ name }) => name),
  };
  return { rows: shuffled(rows, random.below(1000)) as Record<string, string | number>[], config };
}

/** Longer data on the scales of a model's own. Knots keep their last value. */
export function onScalesOf(model: Model, data: Data): Scaled {
  const own = scaled(model);
  const periods = data.dates.length;
  const days = data.kpi.map((_, row) => dayOf(data.dates[row % periods]) - dayOf(data.dates[0]));
  const by = (fitted: number[], values: number[]) => {
    const scale = scaleOf(fitted);
    return values.map((value) => (value - scale.mean) / scale.sd);
  };
  const knots = own.terms.slice(3, own.terms.length - data.controls.length);
  return {
    ...own,
    data,
    periods,
    y: data.kpi,
    money: data.kpiValue.map((value, row) => value * data.population[row] * own.scale.sd),
    x: [...data.channels, ...data.organic].map(({ exposure }, c) =>
      exposure.map((value, row) => value / data.population[row] / own.units[c]),
    ),
    terms: [
      by(days.slice(0, own.periods), days),
      ...[Math.sin, Math.cos].map((wave) => days.map((day) => wave((2 * Math.PI * day) / 365.25))),
      ...knots.map((knot) => days.map((_, row) => knot[Math.min(row % periods, own.periods - 1)])),
      ...data.controls.map(({ values }, j) => by(model.data.controls[j].values, values)),
    ],
  };
}

/** The whole market's expected KPI in each period from `first` on, averaged over the draws. */
export function expectedKpi({ draws }: Given, s: Scaled, first: number): number[] {
  const parts = draws.map((draw) => [
    baselineRows(s, draw),
    ...draw.media.map((_, c) => channelRows(s, draw, c)),
  ]);
  const inPeriod = (rows: number[], t: number) => sum(s.data.geos.map((_, g) => rows[g * s.periods + t]));
  return times(s.periods - first, (t) =>
    mean(parts.map((own) => sum(own.map((rows) => inPeriod(rows, first + t))))),
  );
}
