import { InputError } from "@mmm/core";
import {
  type Config,
  type Dataset,
  dataFiles,
  guessConfig,
  isDataFile,
  loadDataset,
  openQuestions,
  readConfig,
} from "@mmm/dataset";
import type { Values } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import type { runOptions } from "./options.ts";

export type RunValues = Values<typeof runOptions>;

export interface Input {
  readonly config: Config;
  readonly dataset: Dataset;
  /** The data files, then the config's own file. */
  readonly files: readonly string[];
}

async function guessed(path: string, { data }: RunValues, context: Context): Promise<Config> {
  if (data !== undefined) {
    throw new InputError(
      `${path} is a data file, and --data names another. Leave out --data, or name a config.`,
    );
  }
  const { config, guesses, doubts } = await guessConfig(path);
  const lines = guesses.map((guess) => `  ${guess}`);
  context.note([`There is no config, so the columns of ${path} were read as:`, ...lines].join("\n"));
  if (doubts.length > 0) {
    const remedy = `Run \`mmm init\` on ${path}, settle the lines that it marks, and pass that config instead.`;
    throw new InputError([...doubts, `The columns are too unclear to go on without a config. ${remedy}`]);
  }
  context.note("To change any of these, `mmm init` writes them out as a config.\n");
  return config;
}

/** The config and its data. A data file in the config's place has its config guessed. */
export async function readInput(path: string, values: RunValues, context: Context): Promise<Input> {
  context.progress("Reading the data");
  const read = isDataFile(path)
    ? await guessed(path, values, context)
    : await readConfig(path, { data: values.data });
  const { ledger, brand } = values;
  const config = { ...read, ...(ledger !== undefined && { ledger }), ...(brand !== undefined && { brand }) };
  const dataset = await loadDataset(config);
  const questions = openQuestions(dataset);
  const remedy = isDataFile(path) ? [`\`mmm init\` on ${path} writes a config to say so in.`] : [];
  if (questions.length > 0) throw new InputError([...questions, ...remedy]);
  return { config, dataset, files: [...dataFiles(config), path] };
}
