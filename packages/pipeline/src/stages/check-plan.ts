import type { PlanRequest } from "@mmm/core";
import type { Dataset } from "@mmm/dataset";
import { arbitraryFit, responseDraws } from "@mmm/model";
import { planReach } from "@mmm/optimizer";
import { checkGoal } from "../planning.ts";
import { checkScheduleRequest } from "../schedule/schedule-fit.ts";

/**
 * Refuses a bad window, or limits that cannot be met, before a fit that may take minutes. Both follow from the
 * spend alone, so the curves of any draw will do.
 */
export function checkPlan(dataset: Dataset, request: PlanRequest): void {
  const { window, costs, byRegion } = request;
  checkGoal(dataset.spec, request);
  planReach(
    responseDraws(arbitraryFit(dataset.panel, dataset.spec), { window, costs, byRegion, draws: 1 }),
    request,
  );
  if (request.schedule) checkScheduleRequest(arbitraryFit(dataset.panel, dataset.spec), request);
}
