import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Analysis, type Audit, type Fit, InputError } from "@mmm/core";
import type { Findings, SavedFit } from "@mmm/pipeline";
import { FIT_FILE } from "@mmm/pipeline/fit";
import { ANALYSIS_FILE, AUDIT_FILE } from "../run/folder.ts";

/** A file that is there must be read: to pass over it would give a verdict that is surer than the one it held. */
function stored<T>(folder: string, name: string, isWhole: (content: Partial<T>) => boolean): T | undefined {
  const path = join(folder, name);
  if (!existsSync(path)) return undefined;
  try {
    const content = JSON.parse(readFileSync(path, "utf8").trimStart());
    if (content.format === 1 && isWhole(content)) return content;
  } catch {
    // Refused below, as a file of another shape is.
  }
  throw new InputError(
    `${path} is damaged, or from a newer release, and the verdict on a plan draws on it. Run the analysis again, or remove the file.`,
  );
}

const isOf = ({ diagnostics }: Fit, analysis: Analysis) =>
  analysis.diagnostics.maxRhat === diagnostics.maxRhat && analysis.diagnostics.minEss === diagnostics.minEss;

/** The analysis and the audit that lie beside a saved fit, unless `mmm fit` has since replaced the fit. */
export function findingsBeside(location: string, { fit, dataHash }: SavedFit): Findings {
  const folder = existsSync(join(location, FIT_FILE)) ? location : dirname(location);
  const analysis = stored<Analysis>(folder, ANALYSIS_FILE, ({ provenance, diagnostics, plan, checks }) =>
    Boolean(provenance && diagnostics && plan && Array.isArray(checks)),
  );
  if (analysis?.provenance.dataHash !== dataHash || !isOf(fit, analysis)) return {};
  const audit = stored<Audit>(folder, AUDIT_FILE, ({ findings, recommendations }) =>
    [findings, recommendations].every(Array.isArray),
  );
  return { analysis, audit };
}
