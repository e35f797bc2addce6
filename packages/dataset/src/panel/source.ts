import { InputError, nearest } from "@mmm/core";
import type { Config, DataFile } from "../config/schema.ts";
import { type Column, findColumn, type Table } from "../table/table.ts";
import { inWords, quote } from "../wording.ts";

/** One of a config's files, with the settings that hold for it. */
export interface Source {
  readonly table: Table;
  readonly settings: DataFile & { readonly date: string };
  /** The settings that the file's own entry gives, and so must fit it. */
  readonly own: DataFile;
}

export interface Located {
  readonly source: Source;
  readonly column: Column;
}

export function filesOf({ data = [] }: Config): DataFile[] {
  return [data].flat().map((entry) => (typeof entry === "string" ? { file: entry } : entry));
}

export function settingsOf(config: Config, file: DataFile): Source["settings"] {
  const { date, year, geo, channelColumn, sheet, encoding, decimal, dateFormat, dateMarks } = config;
  return { date, year, geo, channelColumn, sheet, encoding, decimal, dateFormat, dateMarks, ...file };
}

/** Every column name that a config mentions for a file. */
export function namesOf(config: Config, { date, geo, channelColumn }: Source["settings"]): string[] {
  const { kpi, kpiValue, population, channels, organic = {}, controls = [], textControls = [] } = config;
  const spend = Object.values(channels).map((channel) => channel.spend);
  const exposure = [...Object.values(channels), ...Object.values(organic)].map((channel) => channel.exposure);
  const delivery = Object.values(channels).flatMap(({ reach, frequency }) => [reach, frequency]);
  const names = [
    date,
    geo,
    channelColumn,
    kpi,
    kpiValue,
    population,
    ...spend,
    ...exposure,
    ...delivery,
    ...controls,
    ...textControls,
  ];
  return names.filter((name) => typeof name === "string");
}

export const sourceNames = (sources: readonly Source[]): string =>
  inWords(sources.map(({ table }) => table.source));

export function isFileNamed({ settings }: Source, file: string): boolean {
  const path = `/${settings.file}`.replaceAll("\\", "/");
  return path.endsWith(`/${file.replace(/^(\.\.?\/)+/, "")}`);
}

/** The column of a name in each file that has it. Throws if none does. `key` is where the config names it. */
export function locateAll(sources: readonly Source[], name: string, key: string): Located[] {
  const found = sources.flatMap((source) => {
    const column = findColumn(source.table, name);
    return column ? [{ source, column }] : [];
  });
  if (found.length > 0) return found;
  const known = sources.flatMap(({ table }) => table.columns.map((column) => column.name));
  const advice =
    known.length > 0
      ? `Correct the name or add the column; the nearest is ${quote(nearest(name, known)[0])}.`
      : "Add it.";
  throw new InputError(
    `${sourceNames(sources)}: there is no column ${quote(name)}, which \`${key}\` names. ${advice}`,
  );
}

export function only(found: readonly Located[], remedy = "Rename all but one."): Located {
  if (found.length === 1) return found[0];
  const files = sourceNames(found.map(({ source }) => source));
  throw new InputError(`${files}: each has a column ${quote(found[0].column.name)}. ${remedy}`);
}

export const locate = (sources: readonly Source[], name: string, key: string): Located =>
  only(locateAll(sources, name, key));
