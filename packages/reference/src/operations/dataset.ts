import { InputError } from "@mmm/core";
import {
  buildDataset,
  configJsonSchema,
  type Dataset,
  dataFiles,
  experimentRequest,
  guessConfig,
  type Inspection,
  inspectDataset,
  loadBrands,
  loadDataset,
  loadFuture,
  openQuestions,
  type PeriodFile,
  type PeriodFileOptions,
  parseConfig,
  parseTable,
  planRequest,
  readConfig,
  readDates,
  readDocument,
  readNumbers,
  readPeriods,
  readPlan,
  type TableOptions,
  tableFromRows,
} from "@mmm/dataset";
import { bytesOf, contentsOf, type File, onDisk } from "./dataset/files.ts";
import type { Operations } from "./operation.ts";

interface Project {
  readonly config: unknown;
  readonly files: readonly File[];
}

interface Read extends Inspection {
  /** Each channel's exposure before the first period is laid out as its exposure after it. */
  readonly history?: { periods: number; exposure: { name: string; values: number[] }[] };
  /** What was assumed or left out. */
  readonly notes: readonly string[];
  /** The notes, and then each finding's message. */
  readonly warnings: readonly string[];
  /** The warnings that stop a fit. */
  readonly questions: readonly string[];
}

function readOf(dataset: Dataset): Read {
  const { panel, notes, warnings } = dataset;
  const { history } = panel;
  const exposure = history?.exposure.map(({ name, values }) => ({ name, values: Array.from(values) }));
  return {
    ...inspectDataset(dataset),
    ...(history && { history: { ...history, exposure: exposure ?? [] } }),
    ...{ notes, warnings, questions: openQuestions(dataset) },
  };
}

const load = ({ config, files }: Project) => loadDataset(parseConfig(config), contentsOf(files));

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
  /** The table that a config and its files give, as `mmm inspect --json` prints it, with any `history` and the warnings. */
  "dataset.read": async (input: Project): Promise<Read> => readOf(await load(input)),

  /** The same from objects, one a row. A value `{ date }` stands for a date object. */
  "dataset.rows": ({ config, rows }: { config: unknown; rows: unknown }): Read => {
    const revived = JSON.parse(JSON.stringify(rows), (_, value) =>
      Object.keys(value ?? {}).join() === "date" ? new Date(value.date) : value,
    );
    return readOf(buildDataset(revived, parseConfig(config)));
  },

  /** The config at `path` in a folder of files, the files that it names, and their KPI. `data` replaces its file. */
  "dataset.folder": (input: { files: readonly File[]; path: string; data?: string }) =>
    onDisk(input.files, async (pathOf): Promise<{ config: unknown; paths: string[]; kpi: number[] }> => {
      const config = await readConfig(pathOf(input.path), { data: input.data && pathOf(input.data) });
      return { config, paths: dataFiles(config), kpi: Array.from((await loadDataset(config)).panel.kpi) };
    }),

  /** The cells under a file's header, and the number that a spreadsheet shows beside each row. */
  "dataset.table": async (input: File & TableOptions) => {
    const { source, length, columns, rowNumber, notes } = await parseTable(bytesOf(input), input.name, input);
    const rows = Array.from({ length }, (_, row) => row);
    const names = columns.map(({ name }) => name);
    const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
    return { source, names, cells, numbers: rows.map((row) => rowNumber(row)), notes };
  },

  /** The content of a YAML or JSON file. */
  "dataset.document": (file: File): Promise<unknown> =>
    onDisk([file], (pathOf) => readDocument(pathOf(file.name))),

  /** The plan in a saved analysis. */
  "dataset.saved-plan": (file: File): Promise<unknown> =>
    onDisk([file], (pathOf) => readPlan(pathOf(file.name))),

  /** The rows to forecast that the files of `future` give, on the calendar and the columns of a project's data. */
  "dataset.future": async (input: Project & { future: readonly File[] }): Promise<unknown> => {
    const { panel } = await load(input);
    const names = input.future.map(({ name }) => name);
    return onDisk(input.future, (pathOf) => loadFuture(names.map(pathOf), parseConfig(input.config), panel));
  },

  /** The rules of a schedule that a table of periods states, on the calendar and the channels of a project's data. */
  "dataset.periods": async (input: Project & PeriodFileOptions & { table: File }): Promise<PeriodFile> => {
    const { panel } = await load(input);
    return onDisk([input.table], (pathOf) => readPeriods(pathOf(input.table.name), panel, input));
  },

  /** Each brand in the column `by`, with its own config and data, or with why its rows are refused. */
  "dataset.brands": async (
    input: Project & { by: string },
  ): Promise<{ brand: string; config?: unknown; read?: Read; problems?: readonly string[] }[]> => {
    const brands = await loadBrands(parseConfig(input.config), input.by, contentsOf(input.files));
    return brands.map(({ brand, read }) => {
      try {
        const { config, dataset } = read();
        return { brand, config, read: readOf(dataset) };
      } catch (error) {
        if (error instanceof InputError) return { brand, problems: error.problems };
        throw error;
      }
    });
  },

  /** The config's JSON Schema. */
  "dataset.schema": (_: Record<string, never>): unknown => configJsonSchema(),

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

  /** The config that is guessed from a file's columns, a line on each guess, the toss-ups, and the config as YAML. */
  "dataset.guess": async (
    file: File & Pick<TableOptions, "sheet" | "encoding">,
  ): Promise<{ config: unknown; guesses: readonly string[]; doubts: readonly string[]; yaml: string }> => {
    const { toYaml, ...guess } = await guessConfig(file.name, { ...file, content: bytesOf(file) });
    return { ...guess, yaml: toYaml(file.name) };
  },
} satisfies Operations;
