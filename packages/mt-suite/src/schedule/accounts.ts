import type { PlanRequest, ScheduledPlan } from "@mmm/core";
import { allOf, anchor, atLeast, atMost, close, identical, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { type Case, caseOf, PERIODS, type Recipe, type Rule, recipes } from "./cases.ts";
import { planned, TIGHT } from "./planned.ts";
import { spendOf, totalIn, usually, worthOf } from "./worth.ts";

export const value = anchor({
  ...planned,
  id: "schedule.value",
  claim:
    "A schedule's outcome and gain are those of the model's equations, with carry-over in and out and each period's cost and value, in the draws that did not choose it.",
  conditions:
    "Two draws, of which the second is held out. The gain counts the spend around the window, and the outcome only that in the data.",
  runs: 30,
  source: recipes({ draws: fc.constant(2) }),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const [spend, worth] = [spendOf(plan, own), worthOf(own, 1)];
    const spent = sum(own.usual.map(sum));
    const current = usually(
      own,
      own.usual.map((amounts) => spent && (sum(amounts) * own.budget) / spent),
    );
    const gain = worth(spend) - worth(current);
    return allOf({
      dates: identical(
        plan.schedule.map(({ date }) => date),
        own.dates,
      ),
      outcome: close(plan.outcome.mean, worthOf(own, 1, true)(spend), { rtol: TIGHT }),
      gain: close([plan.gain.mean, plan.equalSpend.gain.mean], [gain, gain], {
        atol: TIGHT * plan.outcome.mean,
      }),
    });
  },
});

export const limits = anchor({
  ...planned,
  id: "schedule.limits",
  claim:
    "A schedule spends its budget, keeps every limit on a period, a period's total, a channel and a group, and keeps a flighting that it is given.",
  conditions: "Some schedule meets them all.",
  mustSucceed: true,
  runs: 50,
  source: recipes(),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const spend = spendOf(plan, own);
    const totals = own.limits.map((limit) => totalIn(limit, spend));
    const shares = (amounts: readonly number[] = []) => amounts.map((amount) => amount / sum(amounts));
    const rounding = { atol: TIGHT * own.budget };
    return allOf({
      budget: close([plan.budget, sum(spend.map(sum))], [own.budget, own.budget], rounding),
      channels: close(
        plan.channels.map((channel) => channel.planned),
        spend.map(sum),
        rounding,
      ),
      minimums: atLeast(
        totals,
        own.limits.map(({ min }) => min),
        rounding,
      ),
      maximums: atMost(
        totals,
        own.limits.map(({ max }) => max),
        rounding,
      ),
      flighting: close(shares(spend[own.flighted]), shares(own.witness[own.flighted]), { atol: TIGHT }),
    });
  },
});

export const noBursts = anchor({
  ...planned,
  id: "schedule.no-bursts",
  claim:
    "Unless a limit allows it, no period buys more exposure than any in the data, or than the usual flighting does at the same total.",
  conditions:
    "One channel, whose curve is S-shaped and whose value differs by period, so that a burst would pay.",
  source: recipes({
    channels: fc.constant(1),
    geos: fc.constant(1),
    length: fc.constant(8),
    options: fc.constant(["slope"] as const),
    rules: fc.constant<Rule[]>(["value", "cost"]),
    open: fc.constant(false),
  }),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const { exposure, spend } = own.input.data.channels[0];
    const repeated =
      sum(own.usual[0]) > 0 ? times(recipe.length, (t) => recipe.gap + t) : times(PERIODS, (t) => t);
    const price = sum(repeated.map((t) => spend[t])) / sum(repeated.map((t) => exposure[t]));
    const most = usually(own, [own.budget])[0].map((usual, t) =>
      Math.max(usual, Math.max(...exposure) * price * own.costs[0][t]),
    );
    return atMost(spendOf(plan, own)[0], most, { atol: TIGHT * own.budget });
  },
});

/** Between the two nearest of the sorted values, as R's default is. */
function quantile(values: readonly number[], p: number): number {
  const [sorted, at] = [values.toSorted((a, b) => a - b), p * (values.length - 1)];
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

export const usualRange = anchor({
  ...planned,
  id: "schedule.usual-range",
  claim:
    "A period with no stated limit may buy from the 5th percentile of the exposures seen to the 95th of their stocks, at its own cost, or what the usual flighting needs. A total is beyond the data if one of its periods is.",
  conditions: "One channel, so that the usual flighting has only one total.",
  runs: 20,
  source: recipes({
    ...{ channels: fc.constant(1), options: fc.constant([]), open: fc.constant(false) },
    rules: fc.subarray<Rule>(["cost", "value"]),
  }),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const { data, draws, request } = own.input;
    const [spend, seen] = [data.channels[0].spend, data.channels[0].exposure].map((column) =>
      times(PERIODS, (t) => sum(column.filter((_, row) => row % PERIODS === t))),
    );
    const repeated = sum(own.usual[0]) > 0 ? times(recipe.length, (t) => recipe.gap + t) : [...seen.keys()];
    const price = sum(repeated.map((t) => spend[t])) / sum(repeated.map((t) => seen[t]));
    const weights = times(recipe.maxLag + 1, (lag) => draws[0].media[0].decay ** lag);
    const stocks = seen.flatMap((now, t) =>
      now > 0 ? sum(weights.map((weight, lag) => weight * (seen[t - lag] ?? 0))) / sum(weights) : [],
    );
    const [low, high] = [quantile(seen, 0.05), Math.max(quantile(stocks, 0.95), quantile(seen, 0.05))];
    const [usual, costs] = [usually(own, [own.budget])[0], own.costs[0].map((cost) => cost * price)];
    const most = Math.min(request.limits?.[0].maxSpend ?? Infinity, own.budget);
    const fullest =
      Math.max(...spendOf(plan, own)[0].map((money, t) => money / costs[t])) / Math.max(...seen);
    return close(
      [
        plan.schedule.map(({ current, min, max }) => [current.tv, min.tv, max.tv]),
        plan.channels[0].observedMax,
      ],
      [
        usual.map((money, t) => [
          sum(own.usual[0]) > 0 ? money : 0,
          Math.min(low * costs[t], money),
          Math.min(Math.max(high * costs[t], money), most),
        ]),
        own.budget / fullest,
      ],
      { rtol: TIGHT, atol: TIGHT * own.budget },
    );
  },
});

/** Requests that no schedule can serve, with words that the refusal must have. */
const IMPOSSIBLE: readonly ((own: Case) => [PlanRequest["schedule"], string])[] = [
  () => [{ periods: [{ channel: "tvv", maxSpend: 1 }] }, '"tv"'],
  ({ dates }) => [{ periods: [{ channel: "tv", end: dates[0], flighting: 1 }] }, dates[1]],
  ({ dates }) => [
    {
      periods: [
        { channel: "tv", minSpend: 1e-3 },
        { start: dates[1], maxSpend: 0 },
      ],
    },
    dates[1],
  ],
  ({ budget }) => [{ periods: [{ channel: "tv", minSpend: budget }] }, '"tv"'],
  () => [{ periods: [{ channel: "tv", maxSpend: 0 }] }, '"tv"'],
  ({ budget, dates }) => [{ periods: [{ maxSpend: (0.999 * budget) / dates.length }] }, dates[0]],
];

const impossible = ({ recipe, kind }: { recipe: Recipe; kind: number }) => IMPOSSIBLE[kind](caseOf(recipe));

export const refuses = refusal({
  id: "schedule.refusals",
  claim:
    "An unknown channel, a gap in a flighting and limits that cannot all be met are refused, with the channel or the date at fault.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: planned.operation,
  source: fc.record({
    recipe: recipes({ length: fc.constantFrom(2, 3) }),
    kind: fc.nat(IMPOSSIBLE.length - 1),
  }),
  input(source) {
    const { input } = caseOf(source.recipe);
    return { ...input, request: { ...input.request, schedule: impossible(source)[0] } };
  },
  mentions: (source) => [impossible(source)[1]],
});
