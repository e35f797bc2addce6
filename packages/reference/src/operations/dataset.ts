import { InputError } from "@mmm/core";
import {
  experimentRequest,
  guessConfig,
  type Inspection,
  inspectDataset,
  loadDataset,
  parseConfig,
  planRequest,
  readDates,
  readNumbers,
  tableFromRows,
} from "@mmm/dataset";
import type { Operations } from "./operation.ts";

/** A file's content: text, to be saved as UTF-8, or any bytes in base 64. */
interface File {
  readonly name: string;
  readonly text?: string;
  readonly base64?: string;
}

/** Each channel's exposure before the first period is laid out as its exposure after it. */
type Read = Inspection & { history?: { periods: number; exposure: { name: string; values: number[] }[] } };

const bytesOf = ({ text = "", base64 }: File) =>
  base64 === undefined ? Buffer.from(text) : Buffer.from(base64, "base64");

function columnOf(cells: readonly string[]) {
  if (cells.length === 0) throw new InputError("A column needs a cell.");
  const table = { ...tableFromRows(cells.map((cell) => ({ cell }))), usualDecimal: undefined };
  return [table, table.columns[0]] as const;
}

function unlessRefused<T>({ values, problems }: { values: T; problems: string[] }): T {
  if (problems.length > 0) throw new InputError(problems);
  return values;
}

export const operations = {
  /** The table that a config and its files give, as `mmm inspect --json` prints it, with any `history`. */
  "dataset.read": async (input: { config: unknown; files: readonly File[] }): Promise<Read> => {
    const contents = new Map(input.files.map((file) => [file.name, bytesOf(file)]));
    const dataset = await loadDataset(parseConfig(input.config), contents);
    const { history } = dataset.panel;
    const exposure = history?.exposure.map(({ name, values }) => ({ name, values: Array.from(values) }));
    return {
      ...inspectDataset(dataset),
      ...(history && { history: { ...history, exposure: exposure ?? [] } }),
    };
  },

  /** The numbers in a column of text, with nothing else to tell the decimal mark. An empty cell is NaN. */
  "dataset.numbers": (input: { cells: readonly string[]; decimal?: "." | "," }) =>
    Array.from(unlessRefused(readNumbers(...columnOf(input.cells), input))),

  /** The ISO dates in a column of evenly spaced dates, in any order. An empty cell is null. */
  "dataset.dates": (input: { cells: readonly string[]; dateFormat?: string }) =>
    unlessRefused(readDates(...columnOf(input.cells), { ...input, series: true })).map(
      (date) => date ?? null,
    ),

  /** What a config asks of the planner and of the search for experiments. */
  "dataset.config": (input: { config: unknown }) => {
    const config = parseConfig(input.config);
    return { plan: planRequest(config), experiments: experimentRequest(config) };
  },

  /** The config that is guessed from a file's columns, and the guesses that are toss-ups. */
  "dataset.guess": async (file: File): Promise<{ config: unknown; doubts: readonly string[] }> => {
    const { config, doubts } = await guessConfig(file.name, { content: bytesOf(file) });
    return { config, doubts };
  },
} satisfies Operations;
