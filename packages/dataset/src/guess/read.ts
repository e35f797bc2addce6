import type { TableOptions } from "../table/options.ts";
import { parseTable, readTable } from "../table/read.ts";
import type { Guess } from "./guess.ts";

export interface GuessOptions extends Pick<TableOptions, "sheet" | "encoding"> {
  /** The file's content, where it is not to be read from disk. */
  readonly content?: Uint8Array;
}

/** Guesses a config from a data file's columns. The guesser loads only now, since most runs have a config. */
export async function guessConfig(path: string, options: GuessOptions = {}): Promise<Guess> {
  const { sheet, encoding, content } = options;
  const table = await (content ? parseTable(content, path, options) : readTable(path, options));
  const { guessFromTable } = await import("./guess.ts");
  return guessFromTable(table, { data: path, sheet, encoding });
}
