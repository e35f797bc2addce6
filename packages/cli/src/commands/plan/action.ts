import { decidePlan, loadFit, planFit, schedulePlanning } from "@mmm/pipeline";
import type { Handler } from "../../frame/command.ts";
import { checkFolder } from "../../frame/write-folder.ts";
import { decisionText } from "../run/decision-text.ts";
import { banners, unconvergedWarning } from "../run/fit-text.ts";
import { writePlan } from "./files.ts";
import { findingsBeside } from "./findings.ts";
import { amountWarnings, requestOf } from "./request.ts";
import { scheduleRequest, wantsSchedule } from "./schedule-request.ts";
import { scheduleText } from "./schedule-text.ts";
import { frontierText, planText } from "./text.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options> = async ([dir], given, context) => {
  const saved = loadFit(dir, context.warn);
  const { panel, spec, diagnostics } = saved.fit;
  context.progress("Planning");
  if (given.out !== undefined) checkFolder(given.out);
  const request = requestOf(saved.plan, given, panel);
  const scheduling =
    wantsSchedule(given) &&
    schedulePlanning(saved.fit, await scheduleRequest(request, saved, given, context));
  const planning = scheduling || planFit(saved.fit, request);
  const { plan } = planning;
  const decision = await decidePlan(saved.fit, planning, request, findingsBeside(dir, saved));
  for (const warning of amountWarnings(given, plan.budget)) context.warn(warning);

  const defects = [...new Set([...saved.defects, ...context.defects])];
  if (defects.length > 0) {
    context.warn(
      `Defect flags shaped this plan (${defects.join(", ")}), so its numbers are deliberately wrong.`,
    );
  }
  if (!diagnostics.converged) context.warn(unconvergedWarning(diagnostics));
  await writePlan(given, { plan, decision, defects }, saved, context);
  if (given.json)
    context.json({ format: 1, decision, diagnostics, plan, ...(defects.length > 0 && { defects }) });
  else {
    const frontier = given.frontier ? [frontierText(plan)] : [];
    const schedule = scheduling ? [scheduleText(scheduling.plan, decision.status)] : [];
    context.print(
      [
        ...banners(diagnostics, defects),
        decisionText(decision),
        planText(plan, spec.kpiUnit, decision.status),
        ...frontier,
        ...schedule,
      ].join("\n\n"),
    );
  }
  return given.strict && !diagnostics.converged ? 1 : 0;
};
