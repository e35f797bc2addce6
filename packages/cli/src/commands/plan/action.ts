import { decidePlan, loadFit, planFit } from "@mmm/pipeline";
import type { Handler } from "../../frame/command.ts";
import { decisionText } from "../run/decision-text.ts";
import { banners, unconvergedWarning } from "../run/fit-text.ts";
import { findingsBeside } from "./findings.ts";
import { amountWarnings, requestOf } from "./request.ts";
import { frontierText, planText } from "./text.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options> = async ([dir], given, context) => {
  const saved = loadFit(dir, context.warn);
  const { panel, spec, diagnostics } = saved.fit;
  context.progress("Planning");
  const request = requestOf(saved.plan, given, panel);
  const planning = planFit(saved.fit, request);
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
  if (given.json)
    context.json({ format: 1, decision, diagnostics, plan, ...(defects.length > 0 && { defects }) });
  else {
    const frontier = given.frontier ? [frontierText(plan)] : [];
    context.print(
      [
        ...banners(diagnostics, defects),
        decisionText(decision),
        planText(plan, spec.kpiUnit, decision.status),
        ...frontier,
      ].join("\n\n"),
    );
  }
  return given.strict && !diagnostics.converged ? 1 : 0;
};
