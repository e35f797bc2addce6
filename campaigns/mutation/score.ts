import { readFileSync, writeFileSync } from "node:fs";
import { proportion } from "@mmm/metamorphic";
import { markdownTable, percentBelow, writeFigures } from "../suite/figures.ts";
import type { Fate } from "./stryke.ts";

export const BARS = { relations: 0.85, all: 0.95 };

const KINDS = ["mutants", "equivalent", "violated", "crashed", "hung", "example"] as const;

export type Score = Record<(typeof KINDS)[number], number>;

const counted = (count: (kind: keyof Score) => number) =>
  Object.fromEntries(KINDS.map((kind) => [kind, count(kind)])) as Score;

export function scoreOf(fates: readonly Fate[], listed: ReadonlyMap<string, string>): Score {
  return {
    ...counted((kind) => fates.filter(({ fate }) => fate === kind).length),
    mutants: fates.length,
    equivalent: fates.filter(({ key, by }) => !by && listed.has(key)).length,
  };
}

/** The totals, and the shares killed. A mutant that nothing covers, or that was not decided, counts as alive. */
export function sumOf(scores: readonly Score[]) {
  const total = counted((kind) => scores.reduce((sum, score) => sum + score[kind], 0));
  const byRelations = total.violated + total.crashed + total.hung;
  const killable = total.mutants - total.equivalent;
  const both = (of: number) => [byRelations / of, (byRelations + total.example) / of];
  const [relations, all] = both(killable);
  return { ...total, relations, all, raw: both(total.mutants) };
}

export function scoreTable(scores: Readonly<Record<string, Score>>): string {
  const row = (name: string, some: readonly Score[]) => {
    const { mutants, equivalent, violated, crashed, hung, relations, all, raw } = sumOf(some);
    const kills = `${violated} / ${crashed} / ${hung}`;
    return [
      name,
      mutants,
      equivalent,
      percentBelow(relations),
      percentBelow(all),
      raw.map(percentBelow).join(" / "),
      kills,
    ];
  };
  const rows = [
    ...Object.entries(scores).map(([name, score]) => row(name, [score])),
    row("**All**", Object.values(scores)),
  ];
  const header = [
    "Package",
    "Mutants",
    "Equivalent",
    "Relations alone",
    "All tests",
    "The two, equivalents counted as alive",
    "Violated / crashed / hung",
  ];
  return markdownTable([header, ...(rows.length > 2 ? rows : rows.slice(0, 1))]);
}

export interface SampleScore extends Score {
  /** How many mutants the sample was drawn from. */
  readonly population: number;
  readonly seed: number;
  readonly capSeconds: number;
}

function withInterval(count: number, total: number): string {
  const { value, lower, upper } = proportion(count, total);
  return `${percentBelow(value)} (${Math.floor(100 * lower)} to ${Math.ceil(100 * upper)})`;
}

export function sampleTable(scores: Readonly<Record<string, SampleScore>>): string {
  const rows = Object.entries(scores).map(([name, score]) => {
    const { mutants, population, seed, equivalent, violated, crashed, hung } = score;
    const killed = violated + crashed + hung;
    const shares = [mutants - equivalent, mutants].map((total) => withInterval(killed, total));
    return [
      name,
      `${mutants} of ${population}`,
      seed,
      equivalent,
      ...shares,
      `${violated} / ${crashed} / ${hung}`,
    ];
  });
  const shares = ["Relations alone (95% interval)", "Equivalents counted as alive"];
  return markdownTable([
    ["Package", "Mutants", "Seed", "Equivalent", ...shares, "Violated / crashed / hung"],
    ...rows,
  ]);
}

/** Adds some scores to scores.json, and puts all of them in docs/testing/evidence.md. */
export function writeScores(scores: Readonly<Record<string, Score | SampleScore>>): void {
  const record = new URL("./scores.json", import.meta.url);
  const all: typeof scores = { ...JSON.parse(readFileSync(record, "utf8")), ...scores };
  writeFileSync(record, `${JSON.stringify(all, null, 2)}\n`);
  const [whole, sampled]: [Record<string, Score>, Record<string, SampleScore>] = [{}, {}];
  for (const [name, score] of Object.entries(all)) {
    if ("seed" in score) sampled[name] = score;
    else whole[name] = score;
  }
  writeFigures("mutation", `${scoreTable(whole)}\n\n${sampleTable(sampled)}`);
}

/** In the form of the lists of equivalent mutants. */
export function printAlive(title: string, fates: readonly Fate[]): void {
  if (fates.length > 0) console.log(`\n${title} (${fates.length})`);
  for (const { key, line, fate } of fates)
    console.log(`    - '${key.replaceAll("'", "''")}' # ${line} ${fate}`);
}
