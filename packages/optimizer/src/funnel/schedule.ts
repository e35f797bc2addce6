// A schedule in a funnel. It states each channel's whole spend in each period, so its limits and its gain are exact.
// The links steer it: a driver's total is chosen for its total effect, and a driven channel's timing follows its drivers.
import {
  marginalAt,
  type PlanRequest,
  responseAt,
  type ScheduleFunnel,
  type ScheduleLimits,
  type ScheduleObjective,
  type ScheduleResponse,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { meanTables } from "../plan/draws.ts";
import { type Problem, stateProblem } from "../plan/problem.ts";
import { chooseSchedule, statedSpace, withUsualFlighting } from "../schedule/choose.ts";
import type { Table } from "../solve/table-curve.ts";
import { orElse, settle, shifted } from "./settle.ts";

/** What a schedule is to be searched on. */
export interface Steered {
  readonly response: ScheduleResponse;
  readonly problem: Problem;
  readonly limits: ScheduleLimits;
  readonly induced: readonly (number | undefined)[];
}

/** The response with what `tables` has over `means` added to each channel's money, as a function of its total. */
function withBonus(
  response: ScheduleResponse,
  tables: readonly Table[],
  means: readonly Table[],
): ScheduleResponse {
  const over = (at: typeof responseAt, c: number, total: number) =>
    at(tables[c], 0, total) - at(means[c], 0, total);
  const bonus = (c: number, spend: Float64Array) => over(responseAt, c, sum(spend)) - over(responseAt, c, 0);
  const raised =
    (objective: ScheduleObjective): ScheduleObjective =>
    (c, spend, gradient) => {
      const [value, slope] = [objective(c, spend, gradient), over(marginalAt, c, sum(spend))];
      for (let t = 0; t < gradient.length; t++) gradient[t] += slope;
      return value + bonus(c, spend);
    };
  return {
    ...response,
    objective: raised(response.objective),
    envelope: response.envelope && raised(response.envelope),
    added: (c, spend) => {
      const earned = bonus(c, spend);
      return response.added(c, spend).map((money) => money + earned);
    },
  };
}

/** From a first schedule, in which the driven channels keep their usual flighting, it finds the spend induced in each period. */
export function steer(
  plain: ScheduleResponse,
  request: PlanRequest,
  stated: Problem,
  limits: ScheduleLimits,
  { curves, induced: inducedBy }: ScheduleFunnel,
): Steered {
  const means = meanTables(curves);
  // A schedule can reach a target that the usual flighting cannot, so the totals are settled at today's spend then.
  const { target, roi, costPerUnit, ...goal } = request;
  const totals = settle(curves, means, goal, stateProblem(curves.curves, goal));
  const response = withBonus(plain, totals.tables, means);

  /** A flighting that the limits by period rule out is left to the search. */
  function steered(induced: Steered["induced"], flightings: readonly (Float64Array | undefined)[]): Steered {
    const channels = limits.channels.map((own, c) => ({ ...own, flighting: own.flighting ?? flightings[c] }));
    const moved = shifted(
      curves,
      request,
      induced.map((own = 0) => own),
    );
    const allowed = (own: ScheduleLimits) => (): Steered => {
      statedSpace(response, moved, own);
      return { response, problem: moved, limits: own, induced };
    };
    const unmoved = () => ({ response, problem: stated, limits, induced });
    return orElse(allowed({ ...limits, channels }), () => orElse(allowed(limits), unmoved));
  }

  const current = withUsualFlighting(plain, stated.current);
  const before = inducedBy(current);
  const isDriven = (c: number) => before[c] !== undefined && stated.current[c] > 0;
  const first = steered(
    totals.induced,
    current.map((own, c) => (isDriven(c) ? own : undefined)),
  );
  const { spend } = chooseSchedule(response, first.problem, first.limits, request.target);
  const changes = inducedBy(spend).map((own, c) =>
    isDriven(c) ? own?.map((money, t) => money - (before[c]?.[t] ?? 0)) : undefined,
  );
  return steered(
    changes.map((own) => own && sum(own)),
    changes.map((own, c) => {
      const chosen = Math.max(sum(spend[c]) - (first.induced[c] ?? 0), 0) / stated.current[c];
      return own?.map((money, t) => Math.max(chosen * current[c][t] + money, 0));
    }),
  );
}
