import { InputError, type ScheduleLimits, type ScheduleResponse } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import type { Problem } from "../plan/problem.ts";
import { ascend } from "./ascend.ts";
import { guardedLanes, statedLanes, usualFlighting } from "./lanes.ts";
import { Conflict } from "./polytope.ts";
import { bestFlighted, bestSchedule, climbFrom, type Found, type Terms, totalOf } from "./search.ts";
import { type Lane, nearestSpend, type Space, type Spend, spaceOf, variablesAt } from "./space.ts";
import { cheapestFor, richestAt, type Solver } from "./targets.ts";

export interface Choice {
  readonly space: Space;
  /** The search's result, with its bound and its prices. */
  readonly found: Found;
  /** That schedule, unless a plainer one does better in the held-out draws. */
  readonly spend: Spend;
  /** The best use of the same money that keeps the usual flighting, if any meets the limits. */
  readonly fixed?: Spend;
}

/** Channels' totals, spent with their usual flighting. */
export function withUsualFlighting({ channels }: ScheduleResponse, totals: readonly number[]): Spend {
  return channels.map((channel, c) => usualFlighting(channel).map((share) => share * totals[c]));
}

/** The stated limits, with the schedule in them that is nearest to the current one. Throws if there is none. */
export function statedSpace(response: ScheduleResponse, problem: Problem, limits: ScheduleLimits) {
  const space = spaceOf(statedLanes(response, limits), problem.limits, limits.total, response.dates);
  return {
    lanes: space.lanes,
    nearCurrent: nearestSpend(space, withUsualFlighting(response, problem.current)),
  };
}

function ifFeasible<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof InputError || error instanceof Conflict) return undefined;
    throw error;
  }
}

function leastSpend(space: Space, start: Spend): number {
  const thrift = (x: Float64Array, gradient: Float64Array) => {
    gradient.fill(-1);
    return -sum(x);
  };
  return -ascend(thrift, space, variablesAt(space, start), { gap: 1e-9 * space.limits.most, steps: 50 })
    .value;
}

/** The best schedule for a problem's goal. The best fixed flighting is found first, and the search starts from it. */
export function chooseSchedule(
  response: ScheduleResponse,
  problem: Problem,
  limits: ScheduleLimits,
  target?: number,
): Choice {
  const { budget, price, targetRoi } = problem;
  const { lanes, nearCurrent } = statedSpace(response, problem, limits);
  const spaceFor = (own: readonly Lane[]) => spaceOf(own, problem.limits, limits.total, response.dates);
  function pursue(space: Space, search: (terms: Terms) => Found): Found {
    const solver: Solver = {
      solve: (terms, start) => (start ? climbFrom(space, response, terms, start) : search(terms)),
      least: () => leastSpend(space, nearCurrent),
      outcome: (spend) => sum(spend.map((own, c) => mean(response.outcome(c, own)))),
    };
    if (target !== undefined) return cheapestFor(solver, target);
    return targetRoi === undefined ? search({ budget, price }) : richestAt(solver, targetRoi);
  }

  const usual = ifFeasible(() =>
    spaceFor(
      lanes.map((lane, c) => ({
        ...lane,
        flighting: lane.flighting ?? usualFlighting(response.channels[c]),
      })),
    ),
  );
  const flighted =
    usual && ifFeasible(() => pursue(usual, (terms) => bestFlighted(usual, response, terms)).spend);
  const space = spaceFor(
    guardedLanes(lanes, response.channels, limits, flighted ? [nearCurrent, flighted] : [nearCurrent]),
  );
  const start = flighted ?? nearCurrent;
  const pursued = pursue(space, (terms) => bestSchedule(space, response, terms, start));

  const spent = { budget: totalOf(pursued.spend) };
  const fixed =
    budget !== undefined ? flighted : usual && ifFeasible(() => bestFlighted(usual, response, spent).spend);
  if (target !== undefined || targetRoi !== undefined) {
    const { bound, prices } = climbFrom(space, response, spent, pursued.spend, response.envelope);
    return { space, found: { ...pursued, terms: spent, bound, prices }, spend: pursued.spend, fixed };
  }
  const heldOut = (spend: Spend) =>
    sum(spend.map((own, c) => mean(response.added(c, own)))) - (price ?? 0) * totalOf(spend);
  const rivals = [...new Set([pursued.spend, start, nearCurrent])];
  const scores = rivals.map(heldOut);
  return { space, found: pursued, spend: rivals[scores.indexOf(Math.max(...scores))], fixed };
}
