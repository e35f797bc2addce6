import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { Analysis, Auditee } from "@mmm/core";
import type { Analyzed, Fitted } from "@mmm/pipeline";
import type { OutputFile } from "@mmm/pipeline/folder";
import { Unsupported } from "../operation.ts";

type Io = Record<"stdout" | "stderr", (text: string) => void>;

/** The exports of packages/cli/src/judged.ts. */
interface Command {
  run(argv: readonly string[], io: Io): Promise<number>;
  createContext(io: Io, quiet: boolean, defects: readonly string[]): unknown;
  auditAnalysis(
    performed: Analyzed & { fitted: Fitted; inputs: readonly string[] },
    system: Auditee,
    values: object,
    context: unknown,
  ): Promise<number>;
  summary(analysis: Analysis): string;
  analysisFiles(fitted: Fitted, analyzed: Analyzed, title: string): Promise<OutputFile[]>;
}

let loaded: Promise<Command> | undefined;

/** The `mmm` command of this checkout. It runs in this process, since starting another costs more than most cases. */
export function command(): Promise<Command> {
  if (!new URL(import.meta.url).pathname.endsWith(".ts"))
    throw new Unsupported("Built code does not run its own command. Run this in a checkout.");
  loaded ??= import(new URL("../../../../cli/src/judged.ts", import.meta.url).href);
  return loaded;
}

/** By their paths, with `/` between folders. Saved fits, workbooks, ledgers and `.txt` files, which may be in any encoding, are in base 64. */
export type Files = Record<string, string>;

const encodingOf = (name: string) => (/\.(safetensors|xlsx|db|txt)$/.test(name) ? "base64" : "utf8");

/** Works in a folder of some files, which lasts as long as the work. */
export async function inFolder<T>(files: Files, work: (folder: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "mmm-results-"));
  // A report takes its title from the folder's name.
  const folder = join(scratch, "project");
  try {
    mkdirSync(folder);
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(folder, name), text, encodingOf(name));
    return await work(folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function filesIn(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [
        name.replaceAll(sep, "/"),
        readFileSync(join(folder, name), encodingOf(name)).replaceAll(folder, "."),
      ]),
  );
}

export interface Printed {
  code: number;
  stdout: string;
  stderr: string;
}

/** What some work prints, with a folder's path as `.`, and its exit code. */
export async function printedBy(folder: string, work: (io: Io) => Promise<number>): Promise<Printed> {
  const printed = { stdout: "", stderr: "" };
  const to = (stream: keyof typeof printed) => (text: string) => {
    printed[stream] += text.replaceAll(folder, ".");
  };
  const code = await work({ stdout: to("stdout"), stderr: to("stderr") });
  return { code, ...printed };
}

/** Runs the command as if from a folder, which an argument that starts with `./` lies in. */
export function runIn(folder: string, args: readonly string[]): Promise<Printed> {
  const argv = args.map((arg) => (arg.startsWith("./") ? join(folder, arg) : arg));
  return printedBy(folder, async (io) => (await command()).run(argv, io));
}
