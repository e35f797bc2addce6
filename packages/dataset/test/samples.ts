import { InputError } from "@mmm/core";
import { loadDataset, parseConfig, parseTable } from "../src/index.ts";

export const day = (offset, from = "2024-01-01") =>
  new Date(Date.parse(from) + offset * 86_400_000).toISOString().slice(0, 10);

/** `count` rows under a header, as CSV. */
export const csv = (header, count, row) =>
  [header, ...Array.from({ length: count }, (_, t) => row(t))].join("\n");

export const sales = (t) => 1000 + ((t * 37) % 101);
export const spend = (t) => 10 + ((t * 13) % 29);
export const weekly = (count = 20) => csv("date,sales,tv", count, (t) => [day(7 * t), sales(t), spend(t)]);
export const series = (count, value) => Float64Array.from({ length: count }, (_, t) => value(t));

/** Reads one text, or several by file name, under a config for `weekly()` with these changes. */
export function load(files, settings = {}) {
  const named = Object.entries(
    typeof files === "string" || Buffer.isBuffer(files) ? { "a.csv": files } : files,
  );
  const config = {
    data: named.map(([name]) => name),
    date: "date",
    kpi: "sales",
    channels: { tv: { spend: "tv" } },
    ...settings,
  };
  return loadDataset(
    parseConfig(config),
    new Map(named.map(([name, content]) => [name, Buffer.from(content)])),
  );
}

/** A file's header and rows. */
export async function cells(content, options) {
  const { columns, length } = await parseTable(Buffer.from(content), "a.csv", options);
  return [
    columns.map(({ name }) => name),
    ...Array.from({ length }, (_, row) => columns.map(({ cell }) => cell(row))),
  ];
}

/** The message of the `InputError` that a job must end in. */
export async function refusal(job) {
  try {
    await (typeof job === "function" ? job() : job);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("It was not refused.");
}
