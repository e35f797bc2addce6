// The schedules that some limits allow, as a polytope. A free channel has one variable a period, and a channel that
// keeps a flighting has one in all.
import { InputError, listed, type PeriodLimits } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { exceeds, type Limits, money, type Range, type Total } from "../solve/limits.ts";
import { Conflict, nearestPoint, type Polytope, type Row, rowSum } from "./polytope.ts";

/** Money, by channel and then by period. */
export type Spend = readonly Float64Array[];

/** One channel's limits in each period, and the weights of any flighting that it keeps. */
export interface Lane {
  readonly name: string;
  readonly min: Float64Array;
  readonly max: Float64Array;
  readonly flighting?: Float64Array;
}

/** A variable is an amount of one channel's money, and the share of it that each period takes. */
interface Variable extends Range {
  readonly channel: number;
  readonly periods: readonly number[];
  readonly shares: readonly number[];
}

export interface Space extends Polytope {
  readonly lanes: readonly Lane[];
  readonly variables: readonly Variable[];
  /** The limits on channels, groups and the budget. They are the first rows, in that order, with overlaps last. */
  readonly limits: Limits;
  /** The least and the most that each channel can spend. */
  readonly totals: readonly Omit<Total, "members">[];
}

/** A flighting covers the periods that it weighs and the limits leave open. Each other period stays at its minimum. */
function variablesOf(
  { name, min, max, flighting }: Lane,
  channel: number,
  dates: readonly string[],
): Variable[] {
  const single = (t: number, most: number) => ({
    channel,
    periods: [t],
    shares: [1],
    min: min[t],
    max: most,
  });
  const all = [...dates.keys()];
  if (!flighting) return all.map((t) => single(t, max[t]));
  const isOpen = (t: number) => flighting[t] > 0 && min[t] < max[t];
  const periods = all.filter(isOpen);
  const pinned = all.filter((t) => !isOpen(t)).map((t) => single(t, min[t]));
  if (periods.length === 0) return pinned;
  const weight = sum(periods.map((t) => flighting[t]));
  const needs = periods.map((t) => (min[t] * weight) / flighting[t]);
  const allows = periods.map((t) => (max[t] * weight) / flighting[t]);
  const [least, most] = [Math.max(...needs), Math.min(...allows)];
  if (exceeds(least, most)) {
    throw new InputError(
      `The flighting of "${name}" cannot be kept: its minimum on ${dates[periods[needs.indexOf(least)]]} needs a total ` +
        `of ${money(least)}, and its maximum on ${dates[periods[allows.indexOf(most)]]} allows only ${money(most)}. ` +
        "Loosen one of them, or let the schedule choose this channel's timing.",
    );
  }
  const shares = periods.map((t) => flighting[t] / weight);
  return [...pinned, { channel, periods, shares, min: Math.min(least, most), max: most }];
}

function channelTotal({ name }: Lane, own: readonly Variable[], min: number, max: number) {
  const [least, most] = [sum(own.map((each) => each.min)), sum(own.map((each) => each.max))];
  if (exceeds(least, max)) {
    throw new InputError(
      `The minimums of "${name}" by period need a total of ${money(least)}, but it may spend only ${money(max)} in ` +
        "the window. Raise the channel's maximum or the budget, or commit less.",
    );
  }
  if (exceeds(min, most)) {
    throw new InputError(
      `The maximums of "${name}" by period allow a total of ${money(most)}, but it must spend ${money(min)} in the ` +
        "window. Lower the channel's minimum, or open more periods.",
    );
  }
  return { label: `"${name}"`, min: Math.min(Math.max(min, least), max), max: Math.min(max, most) };
}

/** Throws an InputError where one channel's limits cannot be met. `nearestSpend` finds the other conflicts. */
export function spaceOf(
  lanes: readonly Lane[],
  limits: Limits,
  total: PeriodLimits,
  dates: readonly string[],
): Space {
  const byLane = lanes.map((lane, c) => variablesOf(lane, c, dates));
  const totals = lanes.map((lane, c) => channelTotal(lane, byLane[c], limits.min[c], limits.reach[c]));
  const variables = byLane.flat();
  const high = Float64Array.from(variables, ({ channel, min, max }) =>
    Math.max(Math.min(max, totals[channel].max), min),
  );
  function row({ label, min, max }: Omit<Total, "members">, weightOf: (variable: Variable) => number): Row {
    const members = [...variables.keys()].filter((j) => weightOf(variables[j]) > 0);
    const stated = { label, members, weights: members.map((j) => weightOf(variables[j])), min, max };
    // Bounds by duality need every limit to be finite.
    return max < Infinity ? stated : { ...stated, max: Math.max(2 * rowSum(stated, high), min) };
  }
  const overChannels = [
    ...totals.map((own, c) => ({ ...own, members: [c] })),
    ...limits.totals,
    ...limits.overlaps,
  ];
  const typical = totals.map(
    ({ min, max }) => (min + max) / 2 / dates.length || limits.most / variables.length || 1,
  );
  return {
    lanes,
    variables,
    limits,
    totals,
    low: Float64Array.from(variables, ({ min }) => min),
    high,
    size: Float64Array.from(variables, ({ channel, periods }) => typical[channel] * periods.length),
    rows: [
      ...overChannels.map((each) => row(each, ({ channel }) => Number(each.members.includes(channel)))),
      ...dates.flatMap((date, t) => {
        if ((total.min[t] ?? total.max[t]) === undefined) return [];
        const range = {
          label: `the total on ${date}`,
          min: total.min[t] ?? 0,
          max: total.max[t] ?? Infinity,
        };
        return row(range, ({ periods, shares }) => shares[periods.indexOf(t)] ?? 0);
      }),
    ],
  };
}

/** The same space with exactly this much to spend. */
export function atBudget(space: Space, budget: number | undefined): Space {
  if (budget === undefined) return space;
  const r = space.lanes.length + space.limits.totals.length - 1;
  return { ...space, rows: space.rows.with(r, { ...space.rows[r], min: budget, max: budget }) };
}

export function spendAt({ lanes, variables }: Space, x: Float64Array): Spend {
  const spend = lanes.map(({ min }) => new Float64Array(min.length));
  variables.forEach(({ channel, periods, shares }, j) => {
    for (let k = 0; k < periods.length; k++) spend[channel][periods[k]] = shares[k] * x[j];
  });
  return spend;
}

/** The variables that put as much money in their periods as `spend` does. */
export function variablesAt({ variables }: Space, spend: Spend): Float64Array {
  return Float64Array.from(variables, ({ channel, periods }) => sum(periods.map((t) => spend[channel][t])));
}

/** The schedule within the limits that is nearest to `spend`. Throws an InputError that names limits in conflict. */
export function nearestSpend(space: Space, spend: Spend): Spend {
  try {
    return spendAt(space, nearestPoint(space, variablesAt(space, spend)).point);
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    const named = error.rows.map(
      ({ label, min, max }) => `${label} (${min === max ? "" : `${money(min)} to `}${money(max)})`,
    );
    throw new InputError(
      `No schedule meets the limits on ${listed(named, 6)} together with each channel's limits by period. ` +
        "Loosen one of them, open more periods, or change the budget.",
    );
  }
}
