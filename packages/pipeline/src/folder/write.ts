import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkFolder, explained, refusal, statOf } from "./check.ts";
import { commit, finishCommit, identityOf } from "./commit.ts";
import { clearDrafts, draftName } from "./drafts.ts";
import { MANIFEST, manifestText } from "./manifest.ts";

type Chunk = string | Uint8Array;

export interface OutputFile {
  /** A path within the folder, such as `tables/plan.csv`. */
  readonly name: string;
  /** A large file may come in chunks, so that it is never whole in memory. */
  readonly content: Chunk | Iterable<Chunk>;
}

export interface WriteOptions {
  /** Stops the writing, and takes the drafts away. */
  readonly signal?: AbortSignal;
  /** Files of an earlier run that would contradict this one. They go when the new files come. */
  readonly obsolete?: readonly string[];
  /** Paths that the command read, which it must not replace. */
  readonly inputs?: readonly string[];
  /** Record the files' digests, so that a reader can tell a mix, and drop the other files of the last such run. */
  readonly manifest?: boolean;
}

/** Writes a new file through to the disk, and gives its SHA-256. */
async function writeDraft(
  path: string,
  content: OutputFile["content"],
  signal?: AbortSignal,
): Promise<string> {
  const [file, digest] = [fs.openSync(path, "wx"), createHash("sha256")];
  try {
    for (const chunk of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
      fs.writeFileSync(file, chunk);
      digest.update(chunk);
      // A signal is heard only between turns of the event loop.
      await setImmediate();
      signal?.throwIfAborted();
    }
    fs.fsyncSync(file);
    return digest.digest("hex");
  } finally {
    fs.closeSync(file);
  }
}

/** Makes a folder and its parents, and lists in `created` those that were not there. */
function makeFolder(path: string, created: string[]): void {
  if (statOf(path)) return;
  makeFolder(dirname(path), created);
  if (fs.mkdirSync(path, { recursive: true })) created.push(path);
}

/** Looks for what would stop a rename to `name`, since a commit is never undone. */
function checkPlace(folder: string, name: string, inputs: readonly string[]): void {
  const path = join(folder, name);
  if (statOf(path)?.isDirectory()) throw refusal(folder, `${name} is a folder there`);
  if (inputs.includes(`${identityOf(path)}`)) throw refusal(folder, `it would replace the input ${name}`);
  if (statOf(dirname(path))?.dev !== statOf(folder)?.dev) throw refusal(folder, `${name} is on another disk`);
  fs.accessSync(dirname(path), fs.constants.W_OK);
  // Windows cannot replace a file that a spreadsheet has open.
  if (process.platform === "win32" && statOf(path)) fs.closeSync(fs.openSync(path, "r+"));
}

/**
 * Writes files into a folder, all or none, and keeps files of other names. They are drafted in a hidden folder on the
 * same disk, and each then replaces its predecessor by one rename. Of runs that overlap, the last to commit stays.
 */
export async function writeFolder(
  folder: string,
  files: Iterable<OutputFile>,
  { signal, obsolete = [], inputs: read = [], manifest }: WriteOptions = {},
): Promise<void> {
  checkFolder(folder);
  const home = resolve(folder);
  const draft = draftName();
  const run = join(home, draft, draft);
  const created: string[] = [];
  try {
    makeFolder(home, created);
    finishCommit(home);
    clearDrafts(home);
    fs.mkdirSync(run, { recursive: true });
    const digests: [name: string, digest: string][] = [];
    const add = async ({ name, content }: OutputFile) =>
      digests.push([name, await writeDraft(join(run, `${digests.length}`), content, signal)]);
    for (const file of files) await add(file);
    if (manifest) await add({ name: MANIFEST, content: manifestText(Object.fromEntries(digests)) });

    // Nothing below yields, so Ctrl-C cannot come between two steps.
    const names = digests.map(([name]) => name);
    const inputs = read.flatMap((path) => identityOf(path) ?? []);
    for (const name of names) {
      makeFolder(dirname(join(home, name)), created);
      checkPlace(folder, name, inputs);
    }
    commit(home, run, { names, obsolete, inputs });
    // Other runs may now be using the folders, empty or not.
    created.length = 0;
  } catch (error) {
    throw explained(folder, error);
  } finally {
    fs.rmSync(dirname(run), { recursive: true, force: true });
    for (const path of created.reverse()) if (fs.readdirSync(path).length === 0) fs.rmdirSync(path);
  }
}

/** Writes one file, whole or not at all. */
export function writeFile(
  path: string,
  content: OutputFile["content"],
  options?: WriteOptions,
): Promise<void> {
  return writeFolder(dirname(path), [{ name: basename(path), content }], options);
}
