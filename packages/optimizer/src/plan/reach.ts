import type { PlanRequest, ResponseCurve } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { checkRequest } from "./check-request.ts";
import { FRONTIER } from "./frontier.ts";
import { stateProblem } from "./problem.ts";
import { scenarioSpend } from "./scenario.ts";

/** A spend that is enough for every curve to cover, so that a request's plan, scenario and frontier can be read off. */
export function planReach(
  { curves }: { readonly curves: readonly Pick<ResponseCurve, "channel" | "geo" | "current">[] },
  request: PlanRequest = {},
): number {
  checkRequest(curves, request);
  const { current, limits } = stateProblem(curves, request);
  const greatest = (amounts: readonly number[]) => amounts.reduce((a, b) => Math.max(a, b));
  const lastBudget = greatest(FRONTIER) * limits.most;
  // Limits grow no faster than the budget that they are scaled to, and no cell can take more than the budget.
  const growth = Math.max(lastBudget / sum(current) || 1, 1);
  const planned = Math.min(growth * greatest([...limits.max, ...current]), lastBudget);
  return greatest([planned, ...current, ...scenarioSpend(curves, current, request.scenario ?? [])]);
}
