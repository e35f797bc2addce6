import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "@mmm/core";
import { readDocument } from "../document/read.ts";
import { isDataFile } from "../table/read.ts";
import { parseConfig } from "./parse.ts";
import type { Config } from "./schema.ts";

/**
 * Reads and checks a YAML or JSON config. Its paths come back usable from the working directory.
 * `options.data` replaces the config's data file.
 */
export async function readConfig(path: string, options: { readonly data?: string } = {}): Promise<Config> {
  if (isDataFile(path) && !path.endsWith(".txt")) {
    throw new InputError(`${path}: this is data, and a config is needed. \`mmm init\` writes one from it.`);
  }
  const config = parseConfig(await readDocument(path), path);
  const locate = (file: string) => (isAbsolute(file) ? file : join(dirname(path), file));
  const { data, ledger } = config;

  if (ledger !== undefined && !ledger.includes("://")) config.ledger = locate(ledger);
  if (options.data !== undefined) {
    if (Array.isArray(data) && data.length > 1) {
      throw new InputError(
        `${path}: \`data\` lists ${data.length} files, so --data cannot replace it. Edit the list.`,
      );
    }
    config.data = typeof data?.[0] === "object" ? [{ ...data[0], file: options.data }] : options.data;
  } else if (Array.isArray(data)) {
    config.data = data.map((entry) =>
      typeof entry === "string" ? locate(entry) : { ...entry, file: locate(entry.file) },
    );
  } else if (data !== undefined) {
    config.data = locate(data);
  }
  return config;
}
