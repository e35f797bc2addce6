// Fits whose draws are made up, so that what a comparison should find is known.
import type { Data, Draw, Model } from "../model/types.ts";

export type Given = Model & { readonly draws: readonly Draw[]; readonly seed?: number };

/** The fewest draws whose Monte Carlo error can be estimated. Being equal, they have none. */
export const certain = (model: Model, draw: Draw): Given => ({ ...model, draws: Array(4).fill(draw) });

/** Another input with the same meaning, so that a comparison cannot tell from the input that nothing has changed. */
export const relabelled = (model: Model): Model => ({ ...model, spec: { ...model.spec, kpiUnit: "money" } });

/** The data from period `first` up to `end`, with its regions in the given order. */
export function cut(data: Data, first: number, end: number, geos = data.geos): Data {
  const periods = data.dates.length;
  const part = (column: readonly number[]) =>
    geos.flatMap((geo) => column.slice(data.geos.indexOf(geo) * periods).slice(first, end));
  return {
    ...data,
    geos,
    dates: data.dates.slice(first, end),
    population: part(data.population),
    kpi: part(data.kpi),
    kpiValue: part(data.kpiValue),
    channels: data.channels.map(({ name, spend, exposure }) => ({
      name,
      spend: part(spend),
      exposure: part(exposure),
    })),
    organic: data.organic.map(({ name, exposure }) => ({ name, exposure: part(exposure) })),
    controls: data.controls.map(({ name, values }) => ({ name, values: part(values) })),
  };
}
