import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { decodeFit, type SavedFit } from "./codec.ts";

/** The name of the saved fit in an output folder. */
export const FIT_FILE = "fit.safetensors";

function read(location: string): { path: string; bytes: Uint8Array } {
  try {
    const path = statSync(location).isDirectory() ? join(location, FIT_FILE) : location;
    return { path, bytes: readFileSync(path) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === "ENOENT" || code === "ENOTDIR"
        ? `There is no saved fit in ${location}. Name the folder that \`mmm fit\` or \`mmm analyze\` wrote, which holds ${FIT_FILE}.`
        : `Cannot read the saved fit in ${location}: ${message}.`,
    );
  }
}

/** The fit that `mmm fit` or `mmm analyze` saved, from its folder or from the file itself. */
export function loadFit(location: string): SavedFit {
  const { path, bytes } = read(location);
  return decodeFit(bytes, path);
}
