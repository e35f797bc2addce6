import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { checkNames, cutFailure, runAudit } from "@mmm/audit";
import { analysisFiles, leftovers, REPORT_FILE, titleOf } from "@mmm/batch/files";
import { type Audit, type Auditee, decide } from "@mmm/core";
import { auditee, refitResult } from "@mmm/pipeline";
import type { Handler, Values } from "../../frame/command.ts";
import { type Context, jsonText } from "../../frame/context.ts";
import { writeFolder } from "../../frame/write-folder.ts";
import { performAnalysis } from "../analyze/perform.ts";
import { AUDIT_FILE, CASE_FILES, outputFolder } from "../run/folder.ts";
import { verdict } from "../run/verdict.ts";
import { caseFiles, caseSize } from "./case-files.ts";
import { summary } from "./summary.ts";
import type { options } from "./usage.ts";

/** Each refit in flight holds a copy of the table, so their number has a cap. */
const MOST_LANES = 8;

export const action: Handler<typeof options> = async ([path], values, context) => {
  checkNames(values.check ?? []);
  const out = outputFolder(values, context.defects);
  return auditAnalysis(await performAnalysis(path, values, context), auditee(), { ...values, out }, context);
};

/** Audits a finished analysis with a system's refits, writes and prints the two, and returns the exit code. */
export async function auditAnalysis(
  { fitted, analysis: unaudited, response, inputs }: Awaited<ReturnType<typeof performAnalysis>>,
  system: Auditee,
  { check: checks, out, ...values }: Values<typeof options> & { readonly out: string },
  context: Context,
): Promise<0 | 1> {
  const { defects } = context;
  const { panel, spec, evidence, seed, posterior } = fitted.fit;
  const problem = { panel, spec, evidence, request: fitted.plan };
  // A refit is half the chains and half the draws of the fit, however long that had to be.
  const effort = {
    chains: Math.max(Math.ceil(posterior.chains / 2), 2),
    warmup: Math.ceil(((values.warmup ?? 300) * 2) / 3),
    draws: Math.max(Math.ceil(posterior.draws / 2), 4),
  };
  const result = await runAudit(problem, system, {
    seed,
    effort,
    checks,
    fit: refitResult(fitted.fit, response),
    lanes: Math.min(availableParallelism() + 1, MOST_LANES),
    onProgress: (done, total) => context.progress("Refitting", done, total),
  });
  const decision = decide(unaudited, result);
  const analysis = { ...unaudited, decision };
  const audited: Audit = Object.assign(
    { format: 1, ...(defects.length > 0 && { defects }), decision },
    result,
  );

  const broken = result.findings.find(({ kind, status }) => kind === "must" && status === "violated");
  const onProgress = (rows: number, columns: number) =>
    context.progress(`Cutting the table down: ${rows} rows, ${columns} columns`);
  const found = broken && (await cutFailure(problem, broken.check, system, { seed, effort, onProgress }));

  context.progress("Writing the report");
  const files = [
    ...(await analysisFiles(fitted, { analysis, response }, titleOf(inputs[0]), audited)),
    { name: AUDIT_FILE, content: jsonText(audited) },
    ...(found ? caseFiles(found, seed, defects) : []),
  ];
  await writeFolder(out, files, {
    signal: context.interruption(),
    obsolete: leftovers(out),
    inputs,
    manifest: true,
  });

  if (values.json) context.json(audited);
  else context.print(`${summary(analysis, audited)}\n\nReport: ${resolve(out, REPORT_FILE)}`);
  const unconverged = verdict(analysis.diagnostics, values, context);
  if (!found) return unconverged;
  context.warn(
    `The must-hold "${found.check}" is violated, which is a bug. A case of ${caseSize(found)} to send with a bug report is in ${dirname(resolve(out, CASE_FILES.data))}.`,
  );
  return 1;
}
