import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { proportion } from "@mmm/metamorphic";
import { z } from "zod";
import { fingerprintOf } from "../../packages/harness/src/soak/fingerprint.ts";
import { compileTypeScript } from "../../tools/compile.js";
import { applyEdit } from "../../tools/edits.js";
import { editableSources } from "../../tools/flags.js";

const statement = z.object({
  id: z.string(),
  mistake: z.string(),
  harm: z.string(),
  trigger: z.string(),
  edits: z.array(z.object({ file: z.string(), find: z.string(), replace: z.string() })).min(1),
});

export interface Mistake extends z.infer<typeof statement> {
  /** The first relation found violated with this mistake alone planted. */
  caughtBy?: string;
  /** That relation claims that valid input succeeds, and the mistake had it refused or made it crash. */
  byFailure?: true;
  /** Relations that it made crash, hang or decide nothing. None of these is a catch. */
  disturbed?: string[];
  /** Why it cannot be planted. It still counts, as a miss. */
  unloadable?: string;
}

/** Some mistakes, and what one version of the suite made of them. */
export interface Round {
  readonly format: 1;
  readonly commit: string;
  /** Of the product and the suite, so that a run resumes only on the code that it began on. */
  readonly fingerprint: string;
  readonly seed: number;
  cpuSeconds: number;
  /** The relations still to run. */
  left: string[];
  /** Relations that do not hold on correct code, so that they can catch nothing. */
  readonly broken: string[];
  readonly mistakes: Mistake[];
}

/** A list of mistakes, or the record of a round, whose verdicts are dropped. */
export function readMistakes(file: string): Mistake[] {
  const listed = JSON.parse(readFileSync(file, "utf8"));
  return z.array(statement).parse(listed.mistakes ?? listed);
}

const sources = editableSources();

/** The edited files, with all of these mistakes planted. Throws if an edit does not match exactly once. */
export function planted(mistakes: readonly Mistake[]): Map<string, string> {
  const edited = new Map<string, string>();
  for (const edit of mistakes.flatMap(({ edits }) => edits)) {
    const source = edited.get(edit.file) ?? sources.get(edit.file);
    if (source === undefined) throw new Error(`packages/${edit.file} is no source file of the product.`);
    edited.set(edit.file, applyEdit(source, edit));
  }
  return edited;
}

async function checked(mistake: Mistake): Promise<Mistake> {
  try {
    for (const [file, source] of planted([mistake])) await compileTypeScript(file, source);
    return mistake;
  } catch (error) {
    return { ...mistake, unloadable: (error as Error).message };
  }
}

/** The round that `file` holds, or a new one. */
export async function openRound(file: string, mistakes: Mistake[], relations: string[]): Promise<Round> {
  const fingerprint = fingerprintOf({ name: JSON.stringify([mistakes, relations]) });
  if (existsSync(file)) {
    const saved: Round = JSON.parse(readFileSync(file, "utf8"));
    if (saved.fingerprint === fingerprint) return saved;
    throw new Error(
      `${file} is of other code, mistakes or relations. Delete it, or name another with --out.`,
    );
  }
  return {
    format: 1,
    commit: execFileSync("git", ["rev-parse", "--short", "HEAD"], { encoding: "utf8" }).trim(),
    fingerprint,
    seed: 1,
    cpuSeconds: 0,
    left: relations,
    broken: [],
    mistakes: await Promise.all(mistakes.map(checked)),
  };
}

export function saveRound(file: string, round: Round): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.draft`, `${JSON.stringify(round, null, 2)}\n`);
  renameSync(`${file}.draft`, file);
}

export const isAtLarge = ({ caughtBy, unloadable }: Mistake) => !caughtBy && !unloadable;

export function verdictOf({ caughtBy, byFailure, disturbed, unloadable }: Mistake): string {
  if (caughtBy) return `caught by ${caughtBy}${byFailure ? ", whose valid input failed" : ""}`;
  if (unloadable) return `does not load: ${unloadable}`;
  return `missed${disturbed ? `, though it crashed or stalled ${disturbed.join(", ")}` : ""}`;
}

export function shareOf({ mistakes }: Round): string {
  const caught = mistakes.filter(({ caughtBy }) => caughtBy).length;
  const { value, lower, upper } = proportion(caught, mistakes.length);
  const [share, from, to] = [value, lower, upper].map((part) => `${(100 * part).toFixed(0)}%`);
  return `${caught} of ${mistakes.length} caught: ${share}, with an exact 95% interval of ${from} to ${to}.`;
}
