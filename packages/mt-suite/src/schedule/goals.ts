import type { PlanRequest, ScheduledPlan } from "@mmm/core";
import { allOf, anchor, atLeast, close } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { caseOf, type Recipe, type Rule, recipes } from "./cases.ts";
import { planned, TIGHT } from "./planned.ts";
import { channelWorth, spendOf, usually } from "./worth.ts";

/** A proof is a gap under this share of the outcome. */
const PROOF = 1e-4;

/** The schedule in which every period's marginal return is some price, and the four goals that it is the answer to. */
function solved(recipe: Recipe) {
  const { between, oneOf } = diceFor(recipe, "goal");
  const stated = caseOf(recipe);
  // The KPI is worth so much that the price is far from 1, on either side.
  const dear = oneOf(0.1, 10, 10);
  const own = { ...stated, values: stated.values?.map((value) => dear * value) };
  const worth = channelWorth(own);
  // Two points of a period's curve `a·x/(x + b)` give its `a` and `b`, since `1/f = 1/a + (b/a)/x`.
  const curves = own.dates.map((_, t) => {
    const inverse = (x: number) =>
      1 /
      worth(
        0,
        own.dates.map((_, each) => (each === t ? x : 0)),
      );
    const a = 1 / (2 * inverse(2) - inverse(1));
    return { a, b: 2 * a * (inverse(1) - inverse(2)) };
  });
  const at = (price: number) =>
    curves.map(({ a, b }) => Math.min(Math.max(Math.sqrt((a * b) / price) - b, 0), own.budget));
  const share = between(0.1, 0.4) * own.budget;
  const price = Math.max(...curves.map(({ a, b }) => (a * b) / (share + b) ** 2));
  const [outcome, budget] = [worth(0, at(price)), sum(at(price))];
  const goal = oneOf<PlanRequest>(
    ...[{ marginalRoi: price }, { profit: true }, { target: outcome }],
    ...[{ roi: outcome / budget }, { roi: outcome / budget }],
  );
  const { schedule, window } = own.input.request;
  const request: PlanRequest = {
    ...{ ...goal, window },
    limits: [{ channel: "tv", minSpend: 0, maxSpend: 10 * own.budget }],
    scenario: [{ channel: "tv", spend: share }],
    schedule: {
      periods: schedule?.periods?.map((rule) =>
        rule.kpiValue ? { ...rule, kpiValue: dear * rule.kpiValue } : rule,
      ),
    },
  };
  return {
    own,
    request,
    share,
    best: at(goal.profit ? 1 : price),
    worth: (spend: readonly number[]) => worth(0, spend),
  };
}

export const goals = anchor({
  ...planned,
  id: "schedule.goals",
  claim:
    "Under a price, the most profit, a target or an average return, a schedule is the one whose marginal returns are all equal and that just meets the goal. Its gains and its scenario are those of the equations.",
  conditions: "One concave channel in one region, with no carry-over.",
  mustSucceed: true,
  runs: 24,
  source: recipes({
    ...{ channels: fc.constant(1), geos: fc.constant(1), maxLag: fc.constant(0), open: fc.constant(true) },
    options: fc.constant([]),
    rules: fc.constant<Rule[]>(["cost", "value"]),
  }),
  input(recipe) {
    const { own, request } = solved(recipe);
    return { ...own.input, request };
  },
  expect(plan: ScheduledPlan, recipe) {
    const { own, request, share, best, worth } = solved(recipe);
    const [spend] = spendOf(plan, own);
    const [today, usual] = [own.usual[0], (total: number) => usually(own, [total])[0]];
    const against = (mix: readonly number[]) => ({
      gain: worth(mix) - worth(today),
      net: worth(mix) - worth(today) - sum(mix) + sum(today),
    });
    const [ours, theirs] = [plan, plan.scenario].map((mix) => ({
      gain: mix?.gain.mean,
      net: mix?.netGain.mean,
    }));
    const rounding = { atol: TIGHT * (worth(usual(own.budget)) + own.budget) };
    return allOf({
      // A gap of ε leaves the spend uncertain by about √ε.
      spend: close(spend, best, { atol: Math.sqrt(PROOF) * Math.max(own.budget, sum(best)) }),
      met: atLeast(worth(spend), request.target ?? (request.roi ?? 0) * sum(spend), rounding),
      figures: close(
        [plan.budget, plan.outcome.mean, ours],
        [sum(spend), worth(spend), against(spend)],
        rounding,
      ),
      "at the same spend":
        sum(today) > 0
          ? close(plan.equalSpend.gain.mean, worth(spend) - worth(usual(sum(spend))), rounding)
          : [],
      scenario: close(
        [plan.scenario?.outcome.mean, theirs],
        [worth(usual(share)), against(usual(share))],
        rounding,
      ),
    });
  },
});
