import { InputError } from "@mmm/core";
import { AMOUNT, FINITE, outside } from "./range-checks.ts";
import { functionCurve, numericalSlope } from "./solve/function-curve.ts";
import { leastBudget } from "./solve/least-budget.ts";
import { maximise } from "./solve/maximise.ts";
import { sensitivity } from "./solve/sensitivity.ts";
import { stateLimits } from "./solve/state-limits.ts";

/** Anything that turns spend into value. The function must be continuous, but need not be concave or rising. */
export interface AllocationChannel {
  readonly value: (spend: number) => number;
  /** The derivative of `value`. Without it, differences are used. */
  readonly slope?: (spend: number) => number;
  /** Default: 0. */
  readonly min?: number;
  readonly max?: number;
}

export interface AllocationProblem {
  readonly channels: readonly AllocationChannel[];
  /** Limits on the totals of channels, given by position. At most three may partly overlap others. */
  readonly groups?: readonly {
    readonly channels: readonly number[];
    readonly min?: number;
    readonly max?: number;
  }[];
  /** Alone, it is spent exactly. With `price` or `target`, it is the most that may be spent. */
  readonly budget?: number;
  /** Maximise the value less this much for each unit spent: 1 for profit, 0 to leave useless money unspent. */
  readonly price?: number;
  /** Spend the least that reaches this value. */
  readonly target?: number;
}

export interface Allocation {
  readonly spend: readonly number[];
  readonly value: number;
  /** What one more unit of spend would bring; 0 if the limits leave no place for it. */
  readonly shadowPrice: number;
  /** No allocation within the limits is better by more than this. */
  readonly gap: number;
}

function check({ channels, groups = [], budget, price, target }: AllocationProblem): void {
  const problems = [
    ...outside(AMOUNT, "The budget", budget),
    ...outside(FINITE, "The price", price),
    ...outside(FINITE, "The target", target),
  ];
  if (channels.length === 0) problems.push("There are no channels. Give at least one.");
  if (price === undefined ? (target ?? budget) === undefined : target !== undefined) {
    problems.push(
      "There must be one goal. Give a budget, a price or a target, and never both of the last two.",
    );
  }
  for (const [kind, list] of [
    ["channel", channels],
    ["group", groups],
  ] as const) {
    list.forEach(({ min, max }, i) => {
      problems.push(...outside(AMOUNT, `The minimum of ${kind} ${i}`, min));
      if (max !== Infinity) problems.push(...outside(AMOUNT, `The maximum of ${kind} ${i}`, max));
    });
  }
  groups.forEach(({ channels: members }, g) => {
    if (
      members.length === 0 ||
      new Set(members).size < members.length ||
      !members.every((i) => i in channels)
    ) {
      problems.push(
        `Group ${g} holds [${members}]. List positions from 0 to ${channels.length - 1}, each once.`,
      );
    }
  });
  if (problems.length > 0) throw new InputError(problems);
}

/** `f`, refusing to go on where it gives a number that no answer could be built on. */
function guarded(f: (spend: number) => number, place: string, allowed: (result: number) => boolean) {
  return (spend: number) => {
    const result = f(spend);
    if (allowed(result)) return result;
    throw new InputError(
      `${place} is ${result} at a spend of ${spend}. It must be a number between the limits.`,
    );
  };
}

/** The best split of spend over any curves: the global optimum, S-shaped curves included. */
export function allocate(problem: AllocationProblem): Allocation {
  check(problem);
  const { channels, groups = [], budget = Infinity, price, target } = problem;
  const exact = price === undefined && target === undefined;
  const limits = stateLimits(
    channels.map(({ min = 0, max = Infinity }, i) => ({ label: `channel ${i}`, min, max })),
    groups.map(({ channels: members, min = 0, max = Infinity }, g) => ({
      label: `group ${g}`,
      members,
      min,
      max,
    })),
    { min: exact ? budget : 0, max: budget },
  );
  const functions = channels.map((channel, i) => {
    const value = guarded(channel.value, `The value of channel ${i}`, Number.isFinite);
    const slope = channel.slope ?? numericalSlope(value, limits.min[i], limits.reach[i]);
    return { value, slope: guarded(slope, `The slope of channel ${i}`, (result) => !Number.isNaN(result)) };
  });
  const curves = functions.map(({ value, slope }, i) =>
    functionCurve(value, slope, limits.min[i], limits.reach[i]),
  );
  const optimum =
    target === undefined ? maximise(curves, limits, price ?? 0) : leastBudget(curves, limits, target);
  const marginals = functions.map(({ slope }, i) => slope(optimum.spend[i]));
  const { shadowPrice } = sensitivity(limits, { ...optimum, marginals });
  return { spend: optimum.spend, value: optimum.value, shadowPrice, gap: optimum.gap };
}
