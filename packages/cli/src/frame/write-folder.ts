import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InputError } from "@mmm/core";

type Chunk = string | Uint8Array;

export interface OutputFile {
  /** A name within the folder. */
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

const REASONS = new Map([
  ["EACCES", "there is no permission to write there"],
  ["EPERM", "there is no permission to write there, or a file is open in another program"],
  ["EBUSY", "a file is open in another program"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "a file is larger than the system allows"],
  ["ENOTDIR", "a part of that path is a file, not a folder"],
  ["ENAMETOOLONG", "the path is too long"],
]);

function refusal(folder: string, reason: string): InputError {
  return new InputError(
    `Cannot write to ${folder}: ${reason}. Nothing was changed. Choose another place with --out.`,
  );
}

/** A failure of the file system is the user's to mend; any other error passes through. */
function explained(folder: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return code && syscall ? refusal(folder, REASONS.get(code) ?? message) : error;
}

const statOf = (path: string) => fs.statSync(path, { bigint: true, throwIfNoEntry: false });

/** Refuses a folder that cannot be written, so that a command can fail before its long work. Creates nothing. */
export function checkFolder(folder: string): void {
  try {
    let path = resolve(folder);
    while (!statOf(path) && path !== dirname(path)) path = dirname(path);
    if (!statOf(path)?.isDirectory()) throw refusal(folder, "it is a file, not a folder");
    fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    throw explained(folder, error);
  }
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
  let created: string | undefined;
  let drafts: string | undefined;
  try {
    created = fs.mkdirSync(home, { recursive: true });
    drafts = fs.mkdtempSync(join(home, ".mmm-draft-"));
    const names: string[] = [];
    for (const { name, content } of files) {
      if (statOf(join(home, name))?.isDirectory()) throw refusal(folder, `${name} is a folder there`);
      if (isInput(join(home, name), inputs)) throw refusal(folder, `it would replace the input ${name}`);
      await writeDraft(join(drafts, `new.${name}`), content, signal);
      names.push(name);
    }
    const old = [...new Set([...names, ...obsolete])].filter(
      (name) => statOf(join(home, name))?.isFile() && !isInput(join(home, name), inputs),
    );
    const stage = drafts;
    moveAll([
      ...old.map((name) => [join(home, name), join(stage, `old.${name}`)] as const),
      ...names.map((name) => [join(stage, `new.${name}`), join(home, name)] as const),
    ]);
    created = undefined;
  } catch (error) {
    throw explained(folder, error);
  } finally {
    if (drafts) fs.rmSync(drafts, { recursive: true, force: true });
    // Only while empty: another process may have begun to use a folder that this one made.
    for (let path = home; created && path.length >= created.length; path = dirname(path)) {
      if (fs.readdirSync(path).length === 0) fs.rmdirSync(path);
    }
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
