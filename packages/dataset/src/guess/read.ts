import { readTable, type TableOptions } from "../table/read.ts";
import type { Guess } from "./guess.ts";

/** Guesses a config from a data file's columns. The guesser loads only now, since most runs have a config. */
export async function guessConfig(
  path: string,
  options: Pick<TableOptions, "sheet" | "encoding"> = {},
): Promise<Guess> {
  const [table, { guessFromTable }] = await Promise.all([readTable(path, options), import("./guess.ts")]);
  return guessFromTable(table, { data: path, sheet: options.sheet, encoding: options.encoding });
}
