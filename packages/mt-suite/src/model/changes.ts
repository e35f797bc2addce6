// Changes to a model's input that must leave its posterior as it was.
import type { Model } from "./types.ts";

const timesBy = (factor: number) => (values: readonly number[]) => values.map((value) => value * factor);

/** The currency, the unit of exposure, the unit and origin of a control, and every channel's name. */
export function inOtherUnits({ data, spec, ...rest }: Model, factor: number): Model {
  const scale = timesBy(factor);
  const renamed = (name: string) => `__proto__ ${[...name].reverse().join("")}`;
  return {
    data: {
      ...data,
      kpiValue: scale(data.kpiValue),
      channels: data.channels.map(({ name, spend, exposure }) => ({
        name: renamed(name),
        spend: scale(spend),
        exposure: timesBy(7 / factor)(exposure),
      })),
      controls: data.controls.map(({ name, values }) => ({
        name,
        values: scale(values.map((value) => value - 40)),
      })),
    },
    spec: {
      ...spec,
      ...(spec.channels && { channels: spec.channels.map((own) => ({ ...own, name: renamed(own.name) })) }),
    },
    ...(rest.evidence && {
      evidence: rest.evidence.map((term) => ({
        ...term,
        quantity: { ...term.quantity, channel: renamed(term.quantity.channel) },
      })),
    }),
  };
}

/** The channels and the regions' blocks of rows, both in reverse. */
export function reversed(model: Model): Model {
  const { data } = model;
  const periods = data.dates.length;
  const rows = (values: readonly number[]) =>
    data.geos
      .map((_, g) => values.slice(g * periods, (g + 1) * periods))
      .reverse()
      .flat();
  return {
    ...model,
    data: {
      ...data,
      geos: data.geos.toReversed(),
      population: rows(data.population),
      kpi: rows(data.kpi),
      kpiValue: rows(data.kpiValue),
      channels: data.channels
        .toReversed()
        .map(({ name, spend, exposure }) => ({ name, spend: rows(spend), exposure: rows(exposure) })),
      organic: data.organic.map(({ name, exposure }) => ({ name, exposure: rows(exposure) })),
      controls: data.controls.map(({ name, values }) => ({ name, values: rows(values) })),
    },
  };
}

/** A constant added to the KPI per head. */
export function raised(model: Model, constant: number): Model {
  const { kpi, population } = model.data;
  return {
    ...model,
    data: { ...model.data, kpi: kpi.map((value, row) => value + constant * population[row]) },
  };
}
