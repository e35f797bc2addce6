// A run takes effect by one rename, of its draft to `.mmm-commit`. That fails while another run's is there, so runs
// take turns. Whoever finds a commit, reader or writer, finishes it: nobody waits, and a killed run leaves no lock.
//
// Each step renames a file into or out of the run's own folder within the commit. So a step happens once however many
// try it, and a slow helper fails harmlessly once that folder is gone and later runs have begun.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@mmm/core";
import { reasonOf, statOf } from "./check.ts";
import { discard } from "./drafts.ts";
import { digestsIn, isWithin, MANIFEST } from "./manifest.ts";

const COMMIT = ".mmm-commit";
const MOVES = "moves.json";

export interface Moves {
  /** Where each file goes. The i-th is drafted under the name `i`, and any manifest comes last. */
  readonly names: readonly string[];
  readonly obsolete: readonly string[];
  /** The files that the run read, as `identityOf` gives them. They are never dropped. */
  readonly inputs: readonly string[];
}

export function identityOf(path: string): string | undefined {
  const file = statOf(path);
  return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
}

/** Gives undefined where a file is gone, which here means that someone else has taken the step. */
function unlessGone<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

function applyRun(home: string, run: string): void {
  const text = unlessGone(() => fs.readFileSync(join(run, MOVES), "utf8"));
  const { names = [], obsolete = [], inputs = [] }: Partial<Moves> = JSON.parse(text ?? "{}");
  if (![...names, ...obsolete].every(isWithin)) throw new Error("it names a file outside the folder");
  // The run before may have committed after this one listed what it thought obsolete.
  const earlier = names.includes(MANIFEST) ? Object.keys(digestsIn(home)) : [];
  for (const name of new Set([...obsolete, ...earlier])) {
    const identity = identityOf(join(home, name));
    if (!identity || names.includes(name) || inputs.includes(identity)) continue;
    unlessGone(() => fs.renameSync(join(home, name), join(run, `old.${identity.replace(":", ".")}`)));
  }
  for (const [i, name] of names.entries()) {
    fs.mkdirSync(dirname(join(home, name)), { recursive: true });
    unlessGone(() => fs.renameSync(join(run, `${i}`), join(home, name)));
  }
  unlessGone(() => discard(home, run));
}

export const isCommitting = (home: string) => statOf(join(home, COMMIT)) !== undefined;

/** Puts in place the files of any run that has committed and not finished. */
export function finishCommit(home: string): void {
  const commit = join(home, COMMIT);
  try {
    const runs = unlessGone(() => fs.readdirSync(commit));
    if (!runs) return;
    for (const run of runs) applyRun(home, join(commit, run));
    unlessGone(() => fs.rmdirSync(commit));
  } catch (error) {
    // The next run's commit has already taken the place.
    if (isOccupied(error)) return;
    throw new InputError(
      `${home} holds a mix of two runs, because the newer one's files could not all be put in place: ${reasonOf(error)}. ` +
        `They are kept in ${commit}. Remove the cause, and the next mmm command on this folder finishes the job.`,
    );
  }
}

const isOccupied = (error: unknown) =>
  /^(ENOTEMPTY|EEXIST)$/.test(`${(error as NodeJS.ErrnoException).code}`);

/** Commits a run that is drafted in `home/DRAFT/RUN`, where no other run ever has the name RUN. */
export function commit(home: string, run: string, moves: Moves): void {
  fs.writeFileSync(join(run, MOVES), JSON.stringify({ format: 1, ...moves }), { flush: true });
  for (let isOurs = false; !isOurs; finishCommit(home)) {
    try {
      fs.renameSync(dirname(run), join(home, COMMIT));
      isOurs = true;
    } catch (error) {
      // Windows gives EPERM for a folder that exists.
      if (!isOccupied(error) && !(process.platform === "win32" && isCommitting(home))) throw error;
    }
  }
}
