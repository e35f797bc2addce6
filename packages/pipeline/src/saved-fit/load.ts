import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { readFolder } from "../folder/read.ts";
import { decodeFit, type SavedFit } from "./codec.ts";

/** The name of the saved fit in an output folder. */
export const FIT_FILE = "fit.safetensors";

function read(location: string): { path: string; bytes: Uint8Array; warnings: string[] } {
  try {
    if (!statSync(location).isDirectory())
      return { path: location, bytes: readFileSync(location), warnings: [] };
    const path = join(location, FIT_FILE);
    const { value, warnings } = readFolder(location, () => readFileSync(path));
    return { path, bytes: value, warnings };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === "ENOENT" || code === "ENOTDIR"
        ? `There is no saved fit in ${location}. Name the folder that \`mmm fit\` or \`mmm analyze\` wrote, which holds ${FIT_FILE}.`
        : `Cannot read the saved fit in ${location}: ${message}.`,
    );
  }
}

/**
 * The fit that `mmm fit` or `mmm analyze` saved, from its folder or from the file itself. `onWarning` hears if the
 * folder's files are not all from one run.
 */
export function loadFit(location: string, onWarning?: (warning: string) => void): SavedFit {
  const { path, bytes, warnings } = read(location);
  const saved = decodeFit(bytes, path);
  for (const warning of warnings) onWarning?.(warning);
  return saved;
}
