import { atLeast, atMost, type Contract, close, type Loop, listOf, logReal, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { gridBest, keeps, TIGHT } from "../budget/oracle.ts";

/** A Hill curve, with limits on its spend. */
interface Channel {
  readonly scale: number;
  readonly half: number;
  readonly power: number;
  readonly min?: number;
  readonly max?: number;
}

interface Problem {
  readonly channels: readonly Channel[];
  readonly budget: number;
}

type Args = [problem: Problem];

const limit = (min: number, max: number) => fc.option(real(min, max), { nil: undefined, freq: 2 });

const hill = { scale: real(3, 6), half: logReal(1, 2), power: real(2, 6) };

export const problems = fc
  .record({
    channels: listOf(fc.record({ ...hill, min: limit(0, 0.3), max: limit(1.5, 4) }), 2, 3),
    budget: real(1, 3),
  })
  .map((problem): Args => [problem]);

/**
 * No channel may take the whole budget, and what is left takes no other past its bend. So the search has to branch,
 * and since the curves are alike, several boxes stay open at once.
 */
export const loopProblems = fc
  .record({
    channels: listOf(
      fc.record({ scale: real(4, 5), half: real(1, 1.2), power: real(3, 6), share: real(0.55, 0.9) }),
      3,
      3,
    ),
    budget: real(0.8, 1.8),
  })
  .map(
    ({ channels, budget }): Args => [
      { channels: channels.map(({ share, ...curve }) => ({ ...curve, max: share * budget })), budget },
    ],
  );

const boundsOf = ({ channels, budget }: Problem) =>
  channels.map(({ min = 0, max = budget }, i) => ({ members: [i], min, max: Math.min(max, budget) }));

const worthOf = ({ channels }: Problem, spend: readonly number[]) =>
  sum(channels.map(({ scale, half, power }, i) => scale / (1 + (half / spend[i]) ** power)));

const isAllowed = (problem: Problem, spend: readonly number[]) => [
  close(sum(spend), problem.budget, TIGHT),
  keeps(boundsOf(problem), spend),
];

const bestOnGrid = (problem: Problem) =>
  gridBest(boundsOf(problem), { size: problem.channels.length, steps: 10, budget: problem.budget }, (spend) =>
    worthOf(problem, spend),
  );

export const contract: Contract<
  Args,
  { readonly spend: number[]; readonly value: number; readonly gap: number }
> = {
  name: "allocate",
  requires: {
    "each channel's limits are in order, from 0 up": ({ channels }) =>
      channels.every(({ min = 0, max = Infinity }) => min >= 0 && min <= max),
    "the limits leave room for the budget": ({ channels, budget }) =>
      sum(channels.map(({ min = 0 }) => min)) <= budget &&
      budget <= sum(channels.map(({ max = Infinity }) => max)),
  },
  ensures: {
    "the budget is spent, within the limits": ({ spend }, [problem]) => isAllowed(problem, spend),
    "the value is that of the spend": ({ spend, value }, [problem]) =>
      close(value, worthOf(problem, spend), TIGHT),
    "no mix on a grid is better by more than the gap": ({ value, gap }, [problem]) => [
      atLeast(gap, 0),
      atMost(bestOnGrid(problem), value + gap, TIGHT),
    ],
  },
};

interface State {
  readonly best: { readonly spend: readonly number[]; readonly objective: number };
  readonly bounds: readonly number[];
  readonly work?: { readonly done: number; readonly allowed: number };
}

/** What the search has not yet ruled out. */
const ceilingOf = ({ best, bounds }: State) => Math.max(best.objective, ...bounds);

export const loop: Loop<State, Args> = {
  name: "the optimiser's branch and bound",
  invariants: {
    "the best mix so far is allowed, and worth what is recorded": ({ best }, { args: [problem] }) => [
      isAllowed(problem, best.spend),
      close(best.objective, worthOf(problem, best.spend), TIGHT),
    ],
    "the open boxes are in order of their bounds": ({ bounds }) =>
      atMost(bounds.slice(0, -1), bounds.slice(1)),
    "no mix on a grid beats both the best and every bound": (state, { args: [problem] }) =>
      atMost(bestOnGrid(problem), ceilingOf(state), TIGHT),
    "the best has not fallen, nor the highest bound risen": (state, { previous = state }) => [
      atLeast(state.best.objective, previous.best.objective),
      atMost(ceilingOf(state), ceilingOf(previous), TIGHT),
    ],
  },
  measure: ({ work }) => (work ? work.allowed - work.done : Number.NaN),
};
