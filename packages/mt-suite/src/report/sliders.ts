import type { Summary } from "@mmm/core";
import { allOf, close, property, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { pageInputOf, parabolasOf } from "./analysis.ts";
import { bestSplit, moneyOf, type Parabola, summaryOf } from "./curves.ts";
import { LIMITS } from "./plan.ts";
import { recipes } from "./recipe.ts";

interface Shown {
  readonly spend: readonly number[];
  readonly outcome: Summary;
  readonly gain: Summary;
}

function showsMix(shown: Shown, channels: readonly Parabola[], spend: number[], current: number[]) {
  const [money, before] = [moneyOf(channels, spend), moneyOf(channels, current)];
  // The page keeps each draw to four digits, and a gain is the difference of two such amounts.
  const atol = 4e-4 * Math.max(...money, ...before);
  return allOf({
    // The objective is flat at its top, so spend is found to about the square root of the rounding error.
    spend: close(shown.spend, spend, { atol: 1e-6 * sum(spend) }),
    outcome: close(shown.outcome, summaryOf(money), { atol }),
    gain: close(shown.gain, summaryOf(money.map((value, d) => value - before[d])), { atol }),
  });
}

export const slidersPlan = property({
  id: "report.sliders",
  claim:
    "The budget slider finds the best split within the plan's limits; a channel's slider moves that channel alone. Each gain is on today's mix at the same total.",
  basis: "theorem",
  cost: "slow",
  runs: 6,
  operations: ["report.sliders"],
  source: fc.record({ recipe: recipes(undefined, [3, 3]), growth: real(1.1, 2), multiple: real(0, 2.5) }),
  check: async ({ recipe, growth, multiple }, { call }) => {
    const channels = parabolasOf(recipe);
    const current = channels.map(({ spent }) => growth * spent);
    const best = bestSplit(channels, sum(current), LIMITS.min, LIMITS.max);
    const moved = best.with(0, multiple * channels[0].spent);
    const moves = [{ spend: sum(current) }, { channel: channels[0].name, spend: moved[0] }];
    const [afterBudget, afterChannel] = await call<Shown[]>("report.sliders", {
      page: pageInputOf(recipe),
      moves,
    });
    return allOf({
      "after the budget moved": showsMix(afterBudget, channels, best, current),
      "after a channel moved": showsMix(
        afterChannel,
        channels,
        moved,
        current.map((spend) => (spend * sum(moved)) / sum(current)),
      ),
    });
  },
});
