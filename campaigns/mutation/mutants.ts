import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Mutant } from "@stryker-mutator/api/core";
import { parse } from "yaml";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The packages that are scored, each by the relations of one area and by its own example tests. */
export const AREA_OF = new Map([
  ["numerics", "numerics"],
  ["depgraph", "graph"],
  ["prior-store", "store"],
  ["optimizer", "budget"],
  ["evpi", "information"],
]);

/** The packages that are scored on a sample of their mutants, by the relations of every area. */
export const SAMPLED = ["sampler", "model", "dataset", "lift", "report", "pipeline"];

/** What the campaign tells its runner processes. */
export interface Setup {
  readonly files: readonly string[];
  readonly areas: readonly string[];
  readonly testFiles: readonly string[];
  /** The keys of mutants to leave alive without trying them. */
  readonly skipped: readonly string[];
  readonly lastKillers: Readonly<Record<string, string>>;
}

const sources = new Map<string, string[]>();
const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
const cut = (text: string) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

/**
 * A mutant in words that outlive edits elsewhere in its file: `file.ts: if («a < b → a <= b») return;`.
 * `origin` is the number of the first line and column: 0 inside Stryker, and 1 in its results.
 */
export function mutantKey(
  { fileName, location: { start, end }, replacement }: Pick<Mutant, "fileName" | "location" | "replacement">,
  origin = 0,
): string {
  const path = resolve(ROOT, fileName);
  const lines = sources.get(path) ?? readFileSync(path, "utf8").split("\n");
  sources.set(path, lines);
  const spanned = lines.slice(start.line - origin, end.line - origin + 1);
  const before = spanned[0].slice(0, start.column - origin);
  const after = spanned[spanned.length - 1].slice(end.column - origin);
  const whole = spanned.join("\n");
  const original = whole.slice(before.length, whole.length - after.length);
  const file = relative(ROOT, path).split("/").slice(3).join("/");
  return `${file}: ${oneLine(`${before}«${cut(oneLine(original))} → ${cut(oneLine(replacement))}»${after}`)}`;
}

/** The mutants of a package that no test could kill, each with the reason. */
export function equivalentsOf(name: string): Map<string, string> {
  const file = `campaigns/mutation/equivalent/${name}.yaml`;
  const groups: { reason?: string; mutants?: string[] }[] =
    parse(readFileSync(resolve(ROOT, file), "utf8")) ?? [];
  return new Map(
    groups.flatMap(({ reason, mutants }) => {
      if (!reason || !mutants?.every((key) => typeof key === "string")) {
        throw new Error(`Each entry of ${file} needs a reason and a list of quoted mutants.`);
      }
      return mutants.map((key) => [key, reason] as const);
    }),
  );
}
