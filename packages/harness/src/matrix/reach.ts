import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Defect } from "@mmm/reference/defects";
import type { Coverage } from "../judging/coverage.ts";
import { sourceRoot } from "../judging/judge.ts";
import { tool } from "./tools.ts";

/** The first and the last place in a file's compiled text that an edit changes. V8 counts in that text. */
export async function spanOf({ file, find, replace }: Defect["edits"][number]): Promise<[number, number]> {
  const { compileTypeScript } = await tool("compile.js");
  const path = join(sourceRoot(), "packages", file);
  const source = readFileSync(path, "utf8");
  const compiled = async (text: string) =>
    (await compileTypeScript(path, text)).split("//# sourceMappingURL")[0];
  const [before, after] = [await compiled(source), await compiled(source.split(find).join(replace))];
  let [start, rest] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (rest < before.length - start && before.at(-1 - rest) === after.at(-1 - rest)) rest++;
  return [start, before.length - rest];
}

const ranIn = (coverage: Coverage, prefix: string) =>
  Object.entries(coverage).some(
    ([file, functions]) => file.startsWith(prefix) && functions.some(([, , called]) => called),
  );

/**
 * The runs that a flag could change: those that, on correct code, called the innermost function around one of its
 * edits. Where no run did, as with a constant, WebAssembly or a worker's code, those that ran anything in the file,
 * or else in the package.
 */
export async function reachedBy<T extends { readonly coverage?: Coverage }>(
  flag: Defect,
  runs: readonly T[],
): Promise<T[]> {
  const reached = new Set<T>();
  for (const edit of flag.edits) {
    const [start, end] = await spanOf(edit);
    const around = runs
      .flatMap(({ coverage }) => coverage?.[edit.file] ?? [])
      .filter(([from, to, called]) => called && from <= start && end <= to);
    const [first, last] = around.reduce((a, b) => (b[1] - b[0] < a[1] - a[0] ? b : a), [0, Infinity, false]);
    const tiers = [
      (coverage: Coverage) =>
        coverage[edit.file]?.some(([from, to, called]) => called && from === first && to === last),
      (coverage: Coverage) => ranIn(coverage, edit.file),
      (coverage: Coverage) => ranIn(coverage, `${edit.file.split("/")[0]}/`),
    ];
    const found = tiers
      .map((tier) => runs.filter(({ coverage }) => coverage && tier(coverage)))
      .find((some) => some.length > 0);
    for (const run of found ?? []) reached.add(run);
  }
  return runs.filter((run) => reached.has(run));
}
