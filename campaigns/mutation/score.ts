import { markdownTable, percentBelow } from "../suite/figures.ts";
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
