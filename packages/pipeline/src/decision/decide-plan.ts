import { type Audit, type Decision, decide, type Fit, type Grounds, type PlanRequest } from "@mmm/core";
import { checksOfDraws } from "@mmm/model";
import type { Planning } from "../planning.ts";
import { supportOf } from "./support.ts";

/** What was already found out about a fit. */
export interface Findings {
  readonly analysis?: Pick<Grounds, "plan" | "checks" | "calibration" | "information">;
  readonly audit?: Audit;
}

/**
 * The verdict on any plan from a fit, without sampling. With the fit's analysis it has every check. Without, it has
 * those that need no refit. Experiments that were valued for another plan are not named.
 */
export async function decidePlan(
  fit: Fit,
  planning: Pick<Planning, "response" | "plan">,
  request: PlanRequest = {},
  { analysis, audit }: Findings = {},
): Promise<Decision> {
  const { plan } = planning;
  const same = JSON.stringify(analysis?.plan.channels) === JSON.stringify(plan.channels);
  const grounds = {
    plan,
    support: supportOf(fit, planning, request),
    diagnostics: fit.diagnostics,
    checks: analysis?.checks ?? (await checksOfDraws(fit)),
    calibration: analysis?.calibration,
    information: same ? analysis?.information : undefined,
    data: { cadence: fit.panel.cadence, geos: fit.panel.geos.length, kpiUnit: fit.spec.kpiUnit ?? "money" },
  };
  return decide(grounds, audit);
}
