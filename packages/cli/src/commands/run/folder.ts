import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { FIT_FILE } from "@mmm/pipeline/fit";
import { checkFolder, type OutputFile } from "../../frame/write-folder.ts";
import type { RunValues } from "./input.ts";
import { DEFAULT_OUT } from "./options.ts";

export const ANALYSIS_FILE = "analysis.json";
export const AUDIT_FILE = "audit.json";
/** The case for a bug report that an audit writes when a must-hold is violated. */
export const CASE_FILES = {
  readme: "case/README.txt",
  data: "case/data.csv",
  config: "case/config.json",
  studies: "case/studies.json",
};
export const NOTICE_FILE = "DEFECTIVE.txt";

/** Where a run writes, checked before its long work. A defective run never replaces a sound one. */
export function outputFolder(values: RunValues, defects: readonly string[]): string {
  const out = values.out ?? (defects.length > 0 ? `${DEFAULT_OUT}-defective` : DEFAULT_OUT);
  checkFolder(out);
  const holds = (name: string) => existsSync(join(out, name));
  if (defects.length > 0 && (holds(ANALYSIS_FILE) || holds(FIT_FILE)) && !holds(NOTICE_FILE)) {
    throw new InputError(
      `${out} holds sound results, which a defective run must not replace. Give --out another folder.`,
    );
  }
  return out;
}

export function defectNotice(defects: readonly string[]): OutputFile[] {
  const content = `The results in this folder are wrong on purpose. They were made with defect flags on: ${defects.join(", ")}.\n`;
  return defects.length > 0 ? [{ name: NOTICE_FILE, content }] : [];
}
