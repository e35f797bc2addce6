import { shuffled } from "@mmm/metamorphic";
import { type Recipe, type Truth, truthOf } from "./truth.ts";

/** Rows of cells, the header first. */
export type Sheet = readonly (readonly string[])[];

export interface Input {
  readonly config: Readonly<Record<string, unknown>>;
  readonly files: readonly { name: string; text?: string; base64?: string }[];
}

export const READ = "dataset.read";

export function csv(sheet: Sheet, delimiter = ",", newline = "\n"): string {
  const field = (cell: string) =>
    cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return sheet.map((row) => row.map(field).join(delimiter) + newline).join("");
}

const isRegional = ({ geos }: Truth): boolean => geos.length > 1;
export const keyNames = (truth: Truth): string[] => (isRegional(truth) ? ["date", "region"] : ["date"]);

/** The date and, in regional data, the region of a row. */
export function keysOf(truth: Truth, row: number): string[] {
  const date = truth.dates[row % truth.dates.length];
  return isRegional(truth) ? [date, truth.geos[Math.floor(row / truth.dates.length)]] : [date];
}

/** A spend column has its channel's bare name, so that one column's name is often the start of another's. */
export function wideSheet(truth: Truth): string[][] {
  const { kpi, channels, controls } = truth;
  const columns = [
    { name: "sales", values: kpi },
    ...channels.map(({ name, exposure }) => ({ name: `${name} impressions`, values: exposure })),
    ...channels.map(({ name, spend }) => ({ name, values: spend })),
    ...controls,
  ];
  const rows = kpi.map((_, row) => [
    ...keysOf(truth, row),
    ...columns.map(({ values }) => String(values[row])),
  ]);
  return [[...keyNames(truth), ...columns.map(({ name }) => name)], ...rows];
}

export function configOf(truth: Truth): Input["config"] {
  return {
    data: "data.csv",
    date: "date",
    ...(isRegional(truth) && { geo: "region" }),
    kpi: "sales",
    channels: Object.fromEntries(
      truth.channels.map(({ name }) => [name, { spend: name, exposure: `${name} impressions` }]),
    ),
    controls: truth.controls.map(({ name }) => name),
    maxLag: 2,
  };
}

export function inputOf(truth: Truth, sheet: Sheet, settings: Input["config"] = {}): Input {
  return { config: { ...configOf(truth), ...settings }, files: [{ name: "data.csv", text: csv(sheet) }] };
}

export function cleanInput(recipe: Recipe): Input {
  const truth = truthOf(recipe);
  return inputOf(truth, wideSheet(truth));
}

export const shuffleRows = ([header, ...rows]: Sheet, seed: number): Sheet => [
  header,
  ...shuffled(rows, seed),
];

export function shuffleColumns(sheet: Sheet, seed: number): Sheet {
  const order = shuffled([...sheet[0].keys()], seed);
  return sheet.map((row) => order.map((column) => row[column]));
}
