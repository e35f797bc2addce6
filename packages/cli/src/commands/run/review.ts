import type { SavedFit } from "@mmm/pipeline";
import { describeData } from "@mmm/pipeline/fit";
import { type CsvTable, type ReviewInput, renderReview } from "@mmm/report";
import { type Context, jsonText } from "../../frame/context.ts";
import { writeFolder } from "../../frame/write-folder.ts";
import { banners, unconvergedWarning } from "./fit-text.ts";

/** What a command made of a saved fit, in each of its forms. */
interface Review {
  /** Of its page and its JSON file. */
  readonly name: string;
  readonly json: object;
  readonly text: string;
  readonly page: Omit<ReviewInput, "data" | "diagnostics">;
  readonly tables: readonly CsvTable[];
  /** The tables that only some runs have. */
  readonly obsolete: readonly string[];
  readonly inputs?: readonly string[];
}

/** Prints a review and writes it under `--out`, marked if its fit is not sound. It returns the exit code. */
export async function presentReview(
  { name, json, text, page, tables, obsolete, inputs }: Review,
  { fit, config, defects: fitted }: SavedFit,
  { out, json: asJson, strict }: { out?: string; json?: boolean; strict?: boolean },
  context: Context,
): Promise<0 | 1> {
  const { diagnostics } = fit;
  const defects = [...new Set([...fitted, ...context.defects])];
  const isDefective = defects.length > 0;
  const result = { format: 1, ...(isDefective && { defects }), diagnostics, ...json };
  if (isDefective)
    context.warn(
      `Defect flags shaped these numbers (${defects.join(", ")}), so they are deliberately wrong.`,
    );
  if (!diagnostics.converged) context.warn(unconvergedWarning(diagnostics));
  if (out !== undefined) {
    const about = { data: describeData(fit), diagnostics, defects, kpi: Reflect.get(config, "kpi") };
    const files = [
      { name: `${name}.html`, content: await renderReview({ ...page, ...about }) },
      { name: `${name}.json`, content: jsonText(result) },
      // A CSV file cannot say that it is defective.
      ...(isDefective ? [] : tables.map((table) => ({ name: table.name, content: table.text }))),
    ];
    const stale = [...obsolete, ...tables.map((table) => table.name)];
    await writeFolder(out, files, { signal: context.interruption(), obsolete: stale, inputs });
    context.note(`Wrote ${files.map((file) => file.name).join(", ")} to ${out}.`);
  }
  if (asJson) context.json(result);
  else context.print([...banners(diagnostics, defects), text].join("\n\n"));
  return strict && !diagnostics.converged ? 1 : 0;
}
