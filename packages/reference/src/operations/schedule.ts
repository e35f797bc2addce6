import type { PlanRequest } from "@mmm/core";
import { scheduleFit } from "@mmm/pipeline";
import { type DrawJson, fitFrom, type ModelJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";

export const operations = {
  /** Each channel's spend in each period of a window. The first half of the draws choose it, and the rest value it. */
  "schedule.plan": (input: ModelJson & { draws: DrawJson[]; request: PlanRequest }) =>
    scheduleFit(fitFrom(input), input.request),
} satisfies Operations;
