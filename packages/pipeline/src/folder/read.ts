import { join } from "node:path";
import { statOf } from "./check.ts";
import { finishCommit, isCommitting } from "./commit.ts";
import { changedFiles, MANIFEST } from "./manifest.ts";

const MOST_NAMED = 3;

/** Changes with every commit of a run that has a manifest. */
function generationOf(folder: string): string {
  const file = statOf(join(folder, MANIFEST));
  return `${file?.ino}:${file?.ctimeNs}`;
}

function mixWarning(folder: string, changed: readonly string[]): string {
  const more = changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more` : "";
  return (
    `The files in ${folder} are not all from one run: ${changed.slice(0, MOST_NAMED).join(", ")}${more} changed ` +
    "after the analysis was written. `mmm analyze` renews them all."
  );
}

/**
 * Calls `read` on a folder that no run is halfway through replacing, and again if one came meanwhile. There is a
 * warning if files were edited or swapped since their run.
 */
export function readFolder<T>(folder: string, read: () => T): { value: T; warnings: string[] } {
  for (;;) {
    const generation = generationOf(folder);
    finishCommit(folder);
    const wasStill = () => !isCommitting(folder) && generationOf(folder) === generation;
    try {
      const [value, changed] = [read(), changedFiles(folder)];
      if (wasStill()) return { value, warnings: changed.length > 0 ? [mixWarning(folder, changed)] : [] };
    } catch (error) {
      if (wasStill()) throw error;
    }
  }
}
