import { basename, resolve } from "node:path";
import { compareFits, loadFit } from "@mmm/pipeline";
import { comparisonTables, renderComparison, workbook } from "@mmm/report";
import type { Handler } from "../../frame/command.ts";
import { jsonText } from "../../frame/context.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
import { findingsBeside } from "../plan/findings.ts";
import { comparisonText } from "./text.ts";
import type { options } from "./usage.ts";

const PAGE_FILE = "compare.html";

/** The folders' own names where those tell them apart, or else the paths as they were given. */
function namesOf(dirs: readonly string[]): readonly string[] {
  const short = dirs.map((dir) => basename(resolve(dir)));
  return new Set(short).size === dirs.length ? short : dirs;
}

export const action: Handler<typeof options> = async (dirs, { explain, out, json, strict }, context) => {
  if (out !== undefined) checkFolder(out);
  const runs = namesOf(dirs).map((name, i) => {
    const saved = loadFit(dirs[i], context.warn);
    return {
      ...saved,
      name,
      findings: findingsBeside(dirs[i], saved),
      defects: [...new Set([...saved.defects, ...context.defects])],
    };
  });
  context.progress("Comparing");
  const comparison = await compareFits(runs, {
    explain,
    onProgress: ({ done, total }) => context.progress("Refitting", done, total),
  });
  for (const warning of comparison.warnings) context.warn(warning);

  if (out !== undefined) {
    // A table cannot say that it is defective, so a defective comparison has none.
    const tables = comparisonTables(comparison);
    const sheets = [
      ...tables.map(({ name, text }) => ({ name, content: text })),
      { name: "compare.xlsx", content: await workbook(tables) },
    ];
    const isSound = runs.every(({ defects }) => defects.length === 0);
    const files = [
      { name: PAGE_FILE, content: await renderComparison(comparison) },
      { name: "compare.json", content: jsonText(comparison) },
      ...(isSound ? sheets : []),
    ];
    await writeFolder(out, files, {
      signal: context.interruption(),
      obsolete: isSound ? [] : sheets.map(({ name }) => name),
    });
  }
  if (json) context.json(comparison);
  else
    context.print(
      comparisonText(comparison) + (out === undefined ? "" : `\n\nPage: ${resolve(out, PAGE_FILE)}`),
    );
  return strict && runs.some(({ fit }) => !fit.diagnostics.converged) ? 1 : 0;
};
