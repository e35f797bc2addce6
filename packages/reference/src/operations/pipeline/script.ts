import fs from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@mmm/core";
import { loadFit } from "@mmm/pipeline";
import { readFolder, writeFolder } from "@mmm/pipeline/folder";
import { inScratchFolder } from "../store/ledger-script.ts";
import type { Files } from "./folders.ts";

/** One thing that a user, a run or a reader does. Paths lie in a scratch folder, and a run's within its folder `out`. */
export interface Step {
  /** Files that a user saves. */
  readonly put?: Files;
  /** Files that a run writes. With `bytes`, each character is one. */
  readonly write?: Files;
  readonly bytes?: boolean;
  /** In place of `out`. */
  readonly to?: string;
  readonly manifest?: boolean;
  readonly obsolete?: readonly string[];
  readonly inputs?: readonly string[];
  readonly interrupted?: boolean;
  /** The write's last file fails with such an error. */
  readonly failure?: { readonly code: string; readonly syscall?: string };
  /** Drafts that other runs left. Each holds one file, with its own description. */
  readonly drafts?: readonly {
    readonly owner: "running" | "dead" | "elsewhere" | "nameless";
    readonly hours: number;
  }[];
  /** The first reading may be overtaken by another run, and may fail. */
  readonly read?: { readonly overtaken?: boolean; readonly fails?: boolean };
  /** The path of a saved fit to open. */
  readonly load?: string;
}

export interface Outcome {
  /** Every file under the scratch folder. An empty folder's path ends in `/`. */
  left: Files;
  refused?: string;
  thrown?: string;
  warnings?: string[];
  reads?: number;
}

function put(path: string, text: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
}

function write(
  folder: string,
  { write: files = {}, bytes, failure, interrupted, inputs, ...options }: Step,
): Promise<void> {
  function* failing() {
    yield "half";
    throw Object.assign(new Error("A made-up failure"), failure);
  }
  const contents = Object.entries(files).map(([name, text]) => ({
    name,
    content: bytes ? Buffer.from(text, "latin1") : text,
  }));
  return writeFolder(folder, [...contents, ...(failure ? [{ name: "last", content: failing() }] : [])], {
    ...options,
    inputs: inputs?.map((name) => join(folder, name)),
    signal: interrupted ? AbortSignal.abort() : undefined,
  });
}

/** No process has so high an id. */
const DEAD = "99999999";

/** Names each after a draft of this process's own, which is seen while it writes. */
async function leaveDrafts(folder: string, drafts: NonNullable<Step["drafts"]>): Promise<void> {
  let own = "";
  function* looking() {
    own = fs.readdirSync(folder).find((name) => name.includes(`-${process.pid}-`)) ?? "";
    yield "";
  }
  await writeFolder(folder, [{ name: "probe", content: looking() }]);
  fs.rmSync(join(folder, "probe"));
  const [, prefix, host] = /^(.*-)(\w+)-\d+-\w+$/.exec(own) ?? [];
  for (const [i, draft] of drafts.entries()) {
    const owner = {
      running: `${host}-${process.pid}-`,
      dead: `${host}-${DEAD}-`,
      elsewhere: `other-${DEAD}-`,
      nameless: "",
    }[draft.owner];
    const [path, time] = [
      join(folder, `${prefix}${owner}${i}`),
      new Date(Date.now() - 3_600_000 * draft.hours),
    ];
    put(join(path, "0"), JSON.stringify(draft));
    fs.utimesSync(path, time, time);
  }
}

function read(folder: string, { overtaken, fails }: NonNullable<Step["read"]>, outcome: Outcome): string[] {
  return readFolder(folder, () => {
    outcome.reads = (outcome.reads ?? 0) + 1;
    if (outcome.reads > 1) return;
    // A commit replaces each file by a rename.
    for (const name of overtaken ? fs.readdirSync(folder) : []) {
      fs.copyFileSync(join(folder, name), `${folder}.new`);
      fs.renameSync(`${folder}.new`, join(folder, name));
    }
    if (fails) throw new Error("A made-up failure");
  }).warnings;
}

export function played(steps: readonly Step[]): Promise<Outcome> {
  return inScratchFolder(async (root) => {
    const [out, outcome]: [string, Outcome] = [join(root, "out"), { left: {} }];
    try {
      for (const step of steps) {
        for (const [name, text] of Object.entries(step.put ?? {})) put(join(root, name), text);
        if (step.write) await write(join(root, step.to ?? "out"), step);
        if (step.drafts) await leaveDrafts(out, step.drafts);
        if (step.read) outcome.warnings = read(out, step.read, outcome);
        if (step.load === undefined) continue;
        outcome.warnings = [];
        loadFit(join(root, step.load), (warning) => outcome.warnings?.push(warning));
      }
    } catch (error) {
      outcome[error instanceof InputError ? "refused" : "thrown"] = (error as Error).message;
    }
    const entries = fs.readdirSync(root, { recursive: true, encoding: "utf8" }).flatMap((name) => {
      const [path, key] = [join(root, name), name.replaceAll("\\", "/")];
      if (fs.statSync(path).isFile()) return [[key, fs.readFileSync(path, "latin1")]];
      return fs.readdirSync(path).length === 0 ? [[`${key}/`, ""]] : [];
    });
    return { ...outcome, left: Object.fromEntries(entries) };
  });
}
