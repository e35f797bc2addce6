import type { ScheduledPlan } from "@mmm/core";
import { allOf, anchor, atLeast, close, isTrue } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { between, caseOf, type Rule, recipes } from "./cases.ts";
import { planned, TIGHT } from "./planned.ts";
import { channelWorth, isWithin, spendOf, splits, usually, worthOf } from "./worth.ts";

const fixed = fc.constant;
/** A proof is a gap under this share of the outcome. */
const PROOF = 1e-4;

export const beatsFlighting = anchor({
  ...planned,
  id: "schedule.beats-flighting",
  claim:
    "A schedule is never worse than any plan on a grid that keeps the usual flighting under the same limits, whatever the curves' shape.",
  runs: 60,
  source: recipes({
    channels: between(2, 3),
    geos: fixed(1),
    length: fc.constantFrom(1, 1, 2, 2, 3),
    rules: fc.subarray<Rule>(["cost", "value", "capped", "group", "alone"], { maxLength: 2 }),
    open: fixed(false),
  }),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const worth = worthOf(own);
    const flighted = splits(own.budget, recipe.channels, recipe.channels === 2 ? 40 : 12)
      .map((totals) => usually(own, totals))
      .filter((spend) => isWithin(own.limits, spend));
    // On S-shaped curves the search stops at this gap.
    const allowed = { atol: PROOF * plan.outcome.mean };
    return allOf({
      value: atLeast(worth(spendOf(plan, own)), Math.max(0, ...flighted.map(worth)), allowed),
      stated:
        flighted.length > 0
          ? atLeast(plan.timing?.gain.mean ?? Number.NaN, 0, { atol: TIGHT * plan.outcome.mean })
          : [],
    });
  },
});

export const waterFilling = anchor({
  ...planned,
  id: "schedule.water-filling",
  claim:
    "With no carry-over, a period that brings `a·x/(x + b)` gets `max(√(a·b/λ) − b, 0)`, where λ is the shadow price, and the schedule is proved best.",
  conditions: "One concave channel in one region, with no limit on a period.",
  source: recipes({
    channels: fixed(1),
    geos: fixed(1),
    maxLag: fixed(0),
    options: fixed([]),
    rules: fixed<Rule[]>(["cost", "value"]),
    open: fixed(true),
  }),
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const worth = channelWorth(own);
    // Two points of a period's curve give its `a` and `b`, since `1/f = 1/a + (b/a)/x`.
    const curves = own.dates.map((_, t) => {
      const inverse = (x: number) =>
        1 /
        worth(
          0,
          times(recipe.length, (each) => (each === t ? x : 0)),
        );
      const a = 1 / (2 * inverse(2) - inverse(1));
      return { a, b: 2 * a * (inverse(1) - inverse(2)) };
    });
    // The periods that get money are the first few by their slope at 0, and each count gives a level for 1/√λ.
    const ranked = curves.toSorted((p, q) => q.a / q.b - p.a / p.b);
    const level = Math.min(
      ...ranked
        .map((_, k) => ranked.slice(0, k + 1))
        .map((on) => (own.budget + sum(on.map(({ b }) => b))) / sum(on.map(({ a, b }) => Math.sqrt(a * b)))),
    );
    const best = curves.map(({ a, b }) => Math.max(Math.sqrt(a * b) * level - b, 0));
    return allOf({
      // A gap of ε leaves the spend uncertain by about √ε.
      spend: close(spendOf(plan, own)[0], best, { atol: Math.sqrt(PROOF) * own.budget }),
      outcome: close(plan.outcome.mean, worth(0, best), { rtol: PROOF }),
      proved: isTrue(plan.proved, "the schedule is proved best"),
    });
  },
});

export const honestGap = anchor({
  ...planned,
  id: "schedule.gap",
  claim:
    "No schedule on an exhaustive grid beats a schedule by more than its stated gap, and on a concave curve that gap is a proof.",
  conditions:
    "One channel over three periods. The budget is small, so that an S-shaped curve has several local optima.",
  runs: 60,
  source: recipes({
    channels: fixed(1),
    geos: fixed(1),
    maxLag: between(0, 1),
    length: fixed(3),
    options: fc.constantFrom([], ["delay"] as const, ...times(4, () => ["slope"] as const)),
    rules: fc.subarray<Rule>(["cost", "alone"]).map((rules): Rule[] => [...rules, "value"]),
    open: fixed(true),
  }),
  input(recipe) {
    const { input, budget } = caseOf(recipe);
    return {
      ...input,
      request: {
        ...input.request,
        budget: budget / 6,
        limits: [{ channel: "tv", minSpend: 0, maxSpend: budget }],
      },
    };
  },
  expect(plan: ScheduledPlan, recipe) {
    const own = caseOf(recipe);
    const worth = channelWorth(own);
    const best = Math.max(...splits(own.budget / 6, 3, 12).map((amounts) => worth(0, amounts)));
    return allOf({
      gap: atLeast(worth(0, spendOf(plan, own)[0]) + plan.optimalityGap, best, { rtol: TIGHT }),
      proved: isTrue(
        plan.proved === plan.optimalityGap <= PROOF * plan.outcome.mean,
        "it is called proved when its gap is that small",
      ),
      concave: isTrue(plan.proved || recipe.options.includes("slope"), "a concave problem is proved"),
    });
  },
});
