import { loadFit, planFit } from "@mmm/reference";
import type { Handler } from "../../frame/command.ts";
import type { options } from "../../usage/plan.ts";
import { requestOf } from "./request.ts";
import { frontierText, planText } from "./text.ts";

export const plan: Handler<typeof options> = async ([dir], given, context) => {
  const saved = loadFit(dir);
  const { panel, spec, diagnostics } = saved.fit;
  context.progress("Planning");
  const { plan } = planFit(saved.fit, requestOf(saved.plan, given, panel));

  const defects = [...new Set([...saved.defects, ...context.defects])];
  if (defects.length > 0) {
    context.warn(
      `Defect flags shaped this plan (${defects.join(", ")}), so its numbers are deliberately wrong.`,
    );
  }
  if (!diagnostics.converged) {
    context.warn(
      `The saved fit has not converged (R-hat ${diagnostics.maxRhat.toFixed(3)}, ESS ${Math.floor(diagnostics.minEss)}, ` +
        `${diagnostics.divergences} divergent). Do not act on this plan: fit again with more draws.`,
    );
  }
  if (given.json) context.json({ format: 1, diagnostics, plan, ...(defects.length > 0 && { defects }) });
  else context.print(planText(plan, spec.kpiUnit) + (given.frontier ? `\n\n${frontierText(plan)}` : ""));
  return given.strict && !diagnostics.converged ? 1 : 0;
};
