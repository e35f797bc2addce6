// What a table says, whatever its columns are called and however its rows are ordered.
import type { ConfiguredRows } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { type Problem, times } from "./problems.ts";

/** What the table of a problem must say. A national channel has the market's total in every region. */
export function sheetOf({ data, spec, national }: Problem) {
  const { dates, geos, history, population, kpi, kpiValue } = data;
  const lead = Math.min(history?.periods ?? 0, spec.maxLag);
  function medium(name: string, columns: Record<string, number[] | undefined>) {
    const shown = (values?: number[], length = dates.length) =>
      national.includes(name)
        ? values?.map((_, row) => sum(geos.map((_, g) => values[g * length + (row % length)])))
        : values;
    const known = history?.exposure.find((own) => own.name === name)?.values;
    const earlier = known?.filter(
      (_, i) => i % (known.length / geos.length) >= known.length / geos.length - lead,
    );
    const { name: _, ...options } = spec.channels?.find((own) => own.name === name) ?? { name };
    return {
      name,
      spend: shown(columns.spend),
      exposure: shown(columns.exposure),
      reach: shown(columns.reach),
      earlier: shown(earlier, lead),
      options: { ...options, ...(national.includes(name) && { national: true }) },
    };
  }
  const { model, maxLag, seasonality, knotEvery, kpiUnit } = spec;
  return {
    ...{ dates, geos, population, kpi, kpiValue },
    channels: data.channels.map(({ name, spend, exposure, frequency }) =>
      medium(name, { spend, exposure, reach: frequency?.map((often, row) => exposure[row] / often) }),
    ),
    organic: data.organic.map(({ name, exposure }) => medium(name, { exposure })),
    controls: data.controls.map(({ values }) => values),
    model: { model, maxLag, seasonality, knotEvery, kpiUnit },
  };
}

export type Sheet = ReturnType<typeof sheetOf>;

type Media = Record<string, { spend?: string; exposure?: string; reach?: string }>;
interface Config extends Partial<Record<"geo" | "start" | "population" | "kpiValue", string>> {
  date: string;
  kpi: string;
  channels: Media;
  organic?: Media;
  controls?: string[];
}

/** What a table does say, read by the keys of docs/reference/config.md. */
export function sheetIn(table: ConfiguredRows): Sheet {
  const config = table.config as unknown as Config & Sheet["model"];
  const { date, geo, start = "", model, maxLag, seasonality, knotEvery, kpiUnit } = config;
  const regionOf = (row: (typeof table.rows)[number]) => (geo ? String(row[geo]) : "national");
  const sorted = table.rows
    .map((row) => ({ row, place: `${regionOf(row)} ${row[date]}` }))
    .sort((a, b) => (a.place < b.place ? -1 : 1))
    .map(({ row }) => row);
  const [rows, before] = [true, false].map((is) => sorted.filter((row) => String(row[date]) >= start === is));
  const column = (name: string, among = rows) => among.map((row) => row[name] as number);
  const orOnes = (name?: string) => (name ? column(name) : times(rows.length, () => 1));
  const media = (all: Media = {}) =>
    Object.entries(all).map(([name, { spend, exposure = spend ?? "", reach, ...options }]) => ({
      name,
      spend: spend ? column(spend) : undefined,
      exposure: column(exposure),
      reach: reach ? column(reach) : undefined,
      earlier: before.some((row) => row[exposure] !== "") ? column(exposure, before) : undefined,
      options,
    }));
  return {
    dates: [...new Set(rows.map((row) => String(row[date])))],
    geos: [...new Set(rows.map(regionOf))],
    population: orOnes(config.population),
    kpi: column(config.kpi),
    kpiValue: orOnes(config.kpiValue),
    channels: media(config.channels),
    organic: media(config.organic),
    controls: (config.controls ?? []).map((name) => column(name)),
    model: { model, maxLag, seasonality, knotEvery, kpiUnit },
  };
}
