import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";

const MOST_BYTES = 16 * 2 ** 20;

function located<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof RangeError) throw new InputError(`${path}: ${message}`);
    if (code === "ENOENT") throw new InputError(`${path}: There is no such file. Check the path.`);
    if (code)
      throw new InputError(`${path}: It cannot be read (${code}). Check the path and its permissions.`);
    throw error;
  }
}

/** A path that leads through a file, as `out/soak` does after `mmm verify > out`, is not there either. */
function isThere(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return false;
    throw error;
  }
}

/** The .json files of a folder, in order. A folder that is not there has none. */
export function jsonFilesIn(folder: string): string[] {
  return located(folder, () => (isThere(folder) ? readdirSync(folder) : []))
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .sort()
    .map((name) => join(folder, name));
}

/** Reads a file that an earlier run wrote. `parse` refuses with a RangeError, which is given the file's name. */
export function readStored<T>(path: string, parse: (text: string) => T): T {
  return located(path, () => {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MOST_BYTES)
      throw new RangeError("It is not a file of 16 MB or less, so no soak wrote it. Move it away.");
    return parse(readFileSync(path, "utf8"));
  });
}
