import type { ConfiguredRows, PlanRequest } from "@mmm/core";
import type { Problem } from "./problem.ts";

/** The column of the control at this place in a panel. */
export const controlColumn = (place: number): string => `control_${place + 1}`;

/** A request as the `plan` section of a config file. */
export function planSection({ groups, costs, scenario, ...settings }: PlanRequest): Record<string, unknown> {
  return {
    ...settings,
    ...(groups && { groups: Object.fromEntries(groups.map(({ name, ...group }) => [name, group])) }),
    ...(costs && { costs: Object.fromEntries(costs.map(({ channel, multiple }) => [channel, multiple])) }),
  };
}

/**
 * A problem's data as a user would hand it over, so that a refit passes through the reader too. Columns are named
 * for their roles: a user's own names could collide with those of the columns that a check adds.
 */
export function tableOf({ panel, spec }: Problem): ConfiguredRows {
  const { dates, geos } = panel;
  const columns: [name: string, at: (row: number) => string | number][] = [];
  const add = (name: string, at: (row: number) => string | number) => {
    columns.push([name, at]);
    return name;
  };
  const numbers = (name: string, values: Float64Array) => add(name, (row) => values[row]);
  const isOne = (values: Float64Array) => values.every((value) => value === 1);
  const optionsOf = (channel: string) => {
    const { name, ...options } = spec.channels?.find(({ name }) => name === channel) ?? { name: channel };
    return options;
  };

  const config = {
    date: add("date", (row) => dates[row % dates.length]),
    ...((geos.length > 1 || geos[0] !== "national") && {
      geo: add("region", (row) => geos[Math.floor(row / dates.length)]),
    }),
    ...(!isOne(panel.population) && { population: numbers("population", panel.population) }),
    kpi: numbers("kpi", panel.kpi),
    ...(!isOne(panel.kpiValue) && { kpiValue: numbers("kpi_value", panel.kpiValue) }),
    ...(spec.kpiUnit && { kpiUnit: spec.kpiUnit }),
    channels: Object.fromEntries(
      panel.channels.map(({ name, spend, exposure }, c) => [
        name,
        {
          spend: numbers(`spend_${c + 1}`, spend),
          ...(exposure.some((value, row) => value !== spend[row]) && {
            exposure: numbers(`exposure_${c + 1}`, exposure),
          }),
          ...optionsOf(name),
        },
      ]),
    ),
    ...(panel.organic.length > 0 && {
      organic: Object.fromEntries(
        panel.organic.map(({ name, exposure }, o) => [
          name,
          { exposure: numbers(`organic_${o + 1}`, exposure), ...optionsOf(name) },
        ]),
      ),
    }),
    ...(panel.controls.length > 0 && {
      controls: panel.controls.map(({ values }, j) => numbers(controlColumn(j), values)),
    }),
    maxLag: spec.maxLag,
    seasonality: spec.seasonality,
    ...(spec.knotEvery !== undefined && { knotEvery: spec.knotEvery }),
  };
  const rows = Array.from(panel.kpi, (_, row) =>
    Object.fromEntries(columns.map(([name, at]) => [name, at(row)])),
  );
  return { rows, config };
}
