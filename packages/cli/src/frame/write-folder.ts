import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkFolder, explained, refusal, statOf } from "./check-folder.ts";

export { checkFolder };

type Chunk = string | Uint8Array;

export interface OutputFile {
  /** A path within the folder, such as `tables/plan.csv`. */
  readonly name: string;
  /** A large file may come in chunks, so that it is never whole in memory. */
  readonly content: Chunk | Iterable<Chunk>;
}

export interface WriteOptions {
  /** Pass `context.interruption()`, so that Ctrl-C takes the drafts away. */
  readonly signal?: AbortSignal;
  /** Files of an earlier run that would contradict this one. They go when the new files come. */
  readonly obsolete?: readonly string[];
  /** Paths that the command read, which it must not replace. */
  readonly inputs?: readonly string[];
}

function isInput(path: string, inputs: readonly string[]): boolean {
  const file = statOf(path);
  return !!file && inputs.map(statOf).some((input) => input?.ino === file.ino && input.dev === file.dev);
}

async function writeDraft(path: string, content: OutputFile["content"], signal?: AbortSignal): Promise<void> {
  const file = fs.openSync(path, "wx");
  try {
    for (const chunk of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
      fs.writeFileSync(file, chunk);
      // A signal is heard only between turns of the event loop.
      await setImmediate();
      signal?.throwIfAborted();
    }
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

/** Makes every move or none. It never yields, so Ctrl-C cannot come between two of them. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  let done = 0;
  try {
    for (; done < moves.length; done++) fs.renameSync(...moves[done]);
  } catch (error) {
    for (const [from, to] of moves.slice(0, done).reverse()) fs.renameSync(to, from);
    throw error;
  }
}

/**
 * Writes files into a folder, all or none: on any failure its earlier content is untouched. Files of other
 * names are kept. The files are drafted in a hidden folder on the same disk, then moved into place.
 */
export async function writeFolder(
  folder: string,
  files: Iterable<OutputFile>,
  { signal, obsolete = [], inputs = [] }: WriteOptions = {},
): Promise<void> {
  checkFolder(folder);
  const home = resolve(folder);
  const created: string[] = [];
  let drafts: string | undefined;
  try {
    makeFolder(home, created);
    const stage = fs.mkdtempSync(join(home, ".mmm-draft-"));
    drafts = stage;
    const paths: string[] = [];
    for (const { name, content } of files) {
      const path = join(home, name);
      if (statOf(path)?.isDirectory()) throw refusal(folder, `${name} is a folder there`);
      if (isInput(path, inputs)) throw refusal(folder, `it would replace the input ${name}`);
      await writeDraft(join(stage, `new.${paths.length}`), content, signal);
      paths.push(path);
    }
    for (const path of paths) makeFolder(dirname(path), created);
    const stale = obsolete.map((name) => join(home, name)).filter((path) => !isInput(path, inputs));
    // One rename replaces a lone file, so neither a reader nor a crash ever finds it missing.
    const displaced = paths.length === 1 && stale.length === 0 ? [] : new Set([...paths, ...stale]);
    const old = [...displaced].filter((path) => statOf(path)?.isFile());
    moveAll([
      ...old.map((path, i) => [path, join(stage, `old.${i}`)] as const),
      ...paths.map((path, i) => [join(stage, `new.${i}`), path] as const),
    ]);
  } catch (error) {
    throw explained(folder, error);
  } finally {
    if (drafts) fs.rmSync(drafts, { recursive: true, force: true });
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
