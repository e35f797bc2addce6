import { InputError } from "@mmm/core";
import { describe, expect, test } from "vitest";
import { allocate, planBudget, planReach, planSolver } from "../src/index.ts";
import { cautiousMix } from "../src/plan/cautious.ts";
import { frontier } from "../src/plan/frontier.ts";
import { planNotes } from "../src/plan/notes.ts";
import { stateProblem } from "../src/plan/problem.ts";
import { softTail, tailMean } from "../src/plan/tail.ts";

/** `a·x − x²/200` for each draw's `a`: two knots state it exactly. */
function parabola(channel, as, current = 100) {
  return {
    channel,
    current,
    observedMax: 1000,
    knots: Float64Array.of(0, 1000),
    values: Float64Array.from(as.flatMap((a) => [0, 1000 * a - 5000])),
    slopes: Float64Array.from(as.flatMap((a) => [a, a - 10])),
  };
}

const window = { start: "2024-01-01", end: "2024-12-23", periods: 52 };
const responseOf = (...curves) => ({ draws: curves[0].values.length / 2, window, curves });
const planned = (plan) => plan.channels.map((channel) => channel.planned);
const near = (amounts, digits = 9) => amounts.map((amount) => expect.closeTo(amount, digits));

describe("a plan worked by hand", () => {
  // Moving m from search to tv gains (a − 3)·m − m²/100.
  const response = responseOf(parabola("tv", [3.2, 3.4, 3.8, 4]), parabola("search", [3, 3, 3, 3]));
  const wide = { min: 0, max: 2 };

  test("moves money until the marginal returns meet", () => {
    const plan = planBudget(response, wide);
    expect([...planned(plan), plan.gain.mean, plan.shadowPrice]).toEqual(near([130, 70, 9, 2.3]));
    expect(plan).toMatchObject({ window, probabilityOfGain: 0.75, binding: [], notes: [] });
    expect(Object.keys(plan)).not.toContain("cautious");
    expect(plan.frontier).toHaveLength(16);
  });

  test("prices the limit that stops it", () => {
    const plan = planBudget(response, { max: 1.1 });
    expect(plan.binding).toStrictEqual([
      {
        kind: "channel",
        name: "tv",
        side: "max",
        limit: expect.closeTo(110, 9),
        worth: expect.closeTo(0.4, 9),
      },
    ]);
  });

  test.each([
    [0.25, 10, 1],
    [0.5, 15, 2.25],
    [1, 30, 9],
  ])("with caution %f moves %f", (share, move, worstGain) => {
    const plan = planBudget(response, { ...wide, cautious: share });
    expect(planned(plan)).toEqual(near([100 + move, 100 - move], 2));
    expect(plan.cautious).toEqual({
      share,
      worstGain: expect.closeTo(worstGain, 4),
      cost: expect.closeTo((30 - move) ** 2 / 100, 2),
    });
    expect(plan.shadowPrice).toBeCloseTo(2 + move / 100, 3);
    expect(plan.optimalityGap).toBeLessThan(2e-3);
  });

  test("with caution stays put where any move loses in some draw", () => {
    const plan = planBudget(responseOf(parabola("tv", [2.9, 4]), parabola("search", [3, 3])), {
      cautious: 0.5,
    });
    expect(planned(plan)).toEqual(near([100, 100]));
  });

  test("with caution and nothing uncertain keeps the bold mix, and the gap that its search left", () => {
    const certain = responseOf(parabola("tv", [3.6, 3.6]), parabola("search", [3, 3]));
    const bold = { spend: [120, 80], gap: 1, tolls: [], marginals: [2.4, 2.2] };
    const { spend, gap } = cautiousMix(certain, stateProblem(certain.curves, wide), 0.5, bold);
    expect([...spend, gap]).toEqual(near([120, 80, 1]));
  });

  test("is not solved again under a group that it cannot keep, which is named", () => {
    const plan = planBudget(response);
    const groups = [{ name: "video", channels: ["tv"], min: 0, max: 10 }];
    expect(() => planSolver(response, { ...plan, groups })).toThrow(/"video" allows only 10/);
  });

  test("notes a gap or a loss only where it is more than a sliver of the outcome", () => {
    const plan = planBudget(response, wide);
    const { mean } = plan.outcome;
    const notes = (gap, gain) => planNotes({ ...plan, optimalityGap: gap, gain: { mean: gain } }, wide);
    expect(notes(1e-4 * mean, -1e-9 * mean)).toEqual([]);
    expect(planNotes(plan, { target: mean / (1 + 1e-10) })).toEqual([]);
    expect(notes(1, 0)).toEqual(["The plan is not proved best: another mix might do better by up to 1."]);
  });

  test("hides no error of the frontier's but limits that cannot be met", () => {
    const limits = { filter: () => null.channel };
    expect(() => frontier(response, [], { limits }, 200)).toThrow(TypeError);
  });

  test("is solved again where limits that cannot bind overlap a group", () => {
    const geos = ["north", "south"];
    const curves = ["a", "b", "c", "d"].flatMap((name, i) =>
      geos.map((geo) => ({ ...parabola(name, [3 + i]), geo })),
    );
    const regional = responseOf(...curves);
    const plan = planBudget(
      regional,
      { groups: [1, 1.1, 1.2, 1.25].map((max) => ({ name: `${max}`, geos: ["north"], max })) },
      { frontier: false },
    );
    expect(planSolver(regional, plan).solve(curves, 0)).toBeCloseTo(plan.outcome.mean, 8);
    expect(() => planSolver(regional, planBudget(response))).toThrow(InputError);
  });

  test("is solved again only for the curves that it was made from", () => {
    const other = responseOf(parabola("radio", [1, 1, 1, 1]));
    expect(() => planSolver(other, planBudget(response))).toThrow(/no spend for "radio"\. Pass the curves/);
  });

  test("needs curves that reach its frontier, and a sound request to say so", () => {
    expect(planReach(response)).toBeCloseTo(260, 9);
    expect(() => planReach(response, { budget: -1 })).toThrow(InputError);
  });

  test("has no frontier at no spend, and none past the end of its curves", () => {
    expect(planBudget(response, { min: 0, marginalRoi: 9 }).frontier).toEqual([]);
    expect(planBudget(response, { budget: 1000 }).frontier.at(-1).budget).toBe(1500);
  });
});

describe("the tail mean", () => {
  const amounts = Float64Array.of(10, -2, 4, 30);

  test("counts its last draw in part", () => {
    expect([0.1, 0.25, 0.375, 0.5, 1].map((share) => tailMean(amounts, share))).toEqual(
      near([-2, -2, 0, 1, 10.5]),
    );
  });

  test("is smoothed across a band", () => {
    const { value, weights } = softTail(amounts, 0.5, 12);
    // With the edge at 12, the draws count 1/6, 1, 2/3 and 0 times: 11/6 in all. It must be 13 to make 2.
    const expected = [3 / 24, 1 / 2, 9 / 24, 0];
    expect([...weights]).toEqual(near(expected));
    expect(value).toBeCloseTo(
      expected.reduce((sum, w, d) => sum + w * amounts[d] + 12 * w * w, 0),
      9,
    );
    for (const band of [0.1, 100]) {
      expect([...softTail(amounts, 1, band).weights]).toEqual(near([0.25, 0.25, 0.25, 0.25]));
    }
  });

  test("has weights that add up to 1, even where the band is too narrow to place the edge in", () => {
    const { weights } = softTail(Float64Array.of(1e9, 1e9, 1e9, 2e9), 0.3, 1e-6);
    expect([...weights]).toEqual(near([1 / 3, 1 / 3, 1 / 3, 0]));
  });
});

test("allocate takes curves that fall, and curves with kinks", () => {
  const channels = [{ value: (x) => 10 * x - x * x }, { value: (x) => Math.min(3 * x, 6) - x / 2 }];
  // Differences round a kink off over 6·10⁻⁶ of the spend.
  expect(allocate({ channels, budget: 20, price: 0 }).spend).toEqual(near([5, 2], 4));
  expect(allocate({ channels, budget: 6 }).spend).toEqual(near([4, 2], 4));
  expect(() => allocate({ channels: [{ value: (x) => x, slope: () => Number.NaN }], budget: 1 })).toThrow(
    /slope of channel 0 is NaN/,
  );
});

test("allocate spends exactly its minimums or its maximums on a target that they just meet", () => {
  const channels = [{ value: (x) => x, slope: () => 1, min: 1, max: 3 }];
  const spends = [0.5, 1, 3, 3 + 1e-13].map((target) => allocate({ channels, target }).spend);
  expect(spends).toEqual([[1], [1], [3], [3]]);
});

test("allocate gives no advice about a plan's default limits", () => {
  expect(() => allocate({ channels: [{ value: Math.sqrt, max: 1 }], budget: 2 })).toThrow(
    /raise the maximums\.$/,
  );
});

test.each([1e-9, 1, 1e9])(
  "allocate keeps an overlapping total that takes a steep toll, at a scale of %s",
  (scale) => {
    const root = { value: (x) => scale * Math.sqrt(x), slope: (x) => scale / (2 * Math.sqrt(x)) };
    const groups = [{ channels: [0, 1], max: 2e-4 }, { channels: [1, 2] }];
    expect(allocate({ channels: [root, root, root], groups, budget: 3 }).spend).toEqual(
      near([1e-4, 1e-4, 2.9998]),
    );
  },
);

test("an average return that only a narrow stretch of large budgets reaches again is found there", () => {
  // The curve returns 1 up to about 150, and again from just under 930 to just over 935, where it has all but levelled.
  const knots = Float64Array.of(0, 100, 900, 930, 1000);
  const steps = { knots, values: Float64Array.of(0, 150, 500, 935, 936), slopes: new Float64Array(5) };
  const curves = [{ channel: "tv", current: 100, observedMax: 1000, ...steps }];
  const plan = planBudget({ draws: 1, window, curves }, { roi: 1, min: 0, max: 10 });
  expect(plan.budget).toBeCloseTo(935, 1);
  expect(plan.outcome.mean).toBeCloseTo(plan.budget, 9);
});
