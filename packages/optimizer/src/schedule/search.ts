import type { ScheduleObjective, ScheduleResponse } from "@mmm/core";
import { dot, sum } from "@mmm/numerics";
import { maximise, QUICK } from "../solve/maximise.ts";
import { stateLimits } from "../solve/state-limits.ts";
import { tableCurve } from "../solve/table-curve.ts";
import { ascend, type Objective } from "./ascend.ts";
import { atBudget, type Space, type Spend, spendAt, variablesAt } from "./space.ts";

/** The most money less `price` for each unit spent, from exactly `budget` where there is one. */
export interface Terms {
  readonly budget?: number;
  readonly price?: number;
}

export interface Found {
  readonly spend: Spend;
  readonly terms: Terms;
  /** The objective, less the price of the spend. */
  readonly value: number;
  /** Where the objective is concave, no schedule in the space has a greater value. */
  readonly bound: number;
  /** The Lagrange multiplier of each of the space's rows. */
  readonly prices: readonly number[];
}

export const totalOf = (spend: Spend): number => sum(spend.map(sum));

/** Where there is no stock a curve reports no slope, even if it rises steeply. This share of a size finds it. */
const TRACE = 1e-10;
/** A concave problem is solved to a hundredth of the gap that counts as proof. */
const CONCAVE = { gap: 1e-6, steps: 1000 };
/** Off concave curves the gap proves nothing, and the last digits are far below the Monte Carlo error. */
const S_SHAPED = { gap: 1e-4, steps: 80 };
/** The intervals in a table of one channel's money against its total. */
const INTERVALS = 8;

/** The objective over a space's variables, each a trace above its value. */
function over(space: Space, objective: ScheduleObjective, price: number): Objective {
  const { variables, size, low, high, lanes } = space;
  const marginals = lanes.map(({ min }) => new Float64Array(min.length));
  return (x, gradient) => {
    const spend = spendAt(
      space,
      x.map((amount, j) => amount + (low[j] < high[j] ? TRACE * size[j] : 0)),
    );
    const value = sum(spend.map((own, c) => objective(c, own, marginals[c])));
    variables.forEach(({ channel, periods, shares }, j) => {
      gradient[j] = periods.reduce((slope, t, k) => slope + shares[k] * marginals[channel][t], -price);
    });
    return value - price * sum(x);
  };
}

/** The local maximum that a start leads to. */
export function climbFrom(
  space: Space,
  response: ScheduleResponse,
  terms: Terms,
  start: Spend,
  objective = response.objective,
): Found {
  const { gap, steps } = response.envelope ? S_SHAPED : CONCAVE;
  const x = variablesAt(space, start);
  const scale = over(space, objective, 0)(x, x.slice());
  const peak = ascend(over(space, objective, terms.price ?? 0), atBudget(space, terms.budget), x, {
    gap: gap * scale,
    steps,
  });
  return { ...peak, spend: spendAt(space, peak.x), terms };
}

const bestOf = (found: readonly Found[]): Found => found.reduce((a, b) => (b.value > a.value ? b : a));

/**
 * Where every channel keeps a flighting, each is a curve in its total, and the search of an ordinary plan finds the
 * global optimum. That search knows no limits on a period's total, which the climb from it adds.
 */
export function bestFlighted(space: Space, response: ScheduleResponse, terms: Terms): Found {
  const { totals, limits, variables, low } = space;
  const scaled = (amounts: readonly number[]) => {
    const least = spendAt(space, low).map(sum);
    return spendAt(
      space,
      low.map((own, j) =>
        own < variables[j].max ? own + amounts[variables[j].channel] - least[variables[j].channel] : own,
      ),
    );
  };
  const knots = Array.from({ length: INTERVALS + 1 }, (_, k) =>
    totals.map(({ min, max }) => min + ((max - min || 1) * k) / INTERVALS),
  );
  const spends = knots.map(scaled);
  const curves = totals.map(({ min, max }, c) => {
    const table = {
      knots: Float64Array.from(knots, (own) => own[c]),
      values: new Float64Array(knots.length),
      slopes: new Float64Array(knots.length),
    };
    const shares = spends[1][c].map((amount, t) => (amount - spends[0][c][t]) / (knots[1][c] - min));
    const marginal = shares.slice();
    for (const [k, spend] of spends.entries()) {
      table.values[k] = response.objective(c, spend[c], marginal);
      table.slopes[k] = dot(marginal, shares);
    }
    return tableCurve(table, 0, min, max);
  });
  const range =
    terms.budget === undefined
      ? limits.totals[limits.totals.length - 1]
      : { min: terms.budget, max: terms.budget };
  const narrowed = stateLimits(totals, [...limits.totals.slice(0, -1), ...limits.overlaps], range);
  const { spend } = maximise(curves, narrowed, terms.price ?? 0, QUICK);
  return climbFrom(space, response, terms, scaled(spend));
}

/**
 * One start is enough on concave curves. On S-shaped ones a channel that is off in some period sees no reason to start,
 * so the best schedule for the curves' envelopes is a second start, and its value is the bound.
 */
export function bestSchedule(space: Space, response: ScheduleResponse, terms: Terms, start: Spend): Found {
  const first = climbFrom(space, response, terms, start);
  if (!response.envelope) return first;
  // From an even spread, so that the start's own ups and downs do not linger where carry-over makes them cost nothing.
  const even = first.spend.map((own) => own.slice().fill(sum(own) / own.length));
  const relaxed = climbFrom(space, response, terms, even, response.envelope);
  return { ...bestOf([first, climbFrom(space, response, terms, relaxed.spend)]), bound: relaxed.bound };
}
