import type { PlanRequest } from "@mmm/core";
import { allOf, close, identical, isTrue, property } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { COMPARED, compared, restated } from "./comparing.ts";
import { baseOf, PERIODS, withData, withTv } from "./edits.ts";

export const question = property({
  ...{ ...COMPARED, id: "compare.one-question", runs: 16 },
  claim:
    "Both runs plan for the later one's request, over the last year that both saw and the channels that both have. Each gain is that of the run's own plan, less any extra spend at the goal's price.",
  async check(seed, trial) {
    const { oneOf, between, below } = diceFor({ seed }, "request");
    const periods = oneOf(PERIODS, PERIODS, 56);
    const [base, max] = [baseOf(seed, periods), between(1.05, 1.2)];
    const { dates, channels } = base.data;
    const isShort = below(3) === 0;
    const window = below(3) === 0 ? { start: dates[2], end: dates[7] } : undefined;
    const goal = oneOf<PlanRequest>(
      {},
      {},
      { profit: true },
      { marginalRoi: between(0.5, 1.5) },
      { byRegion: true },
    );
    const limits = [
      { channel: "tv", min: 0.97, max: 1.02 },
      ...(isShort ? [{ channel: "radio", max: 1.1 }] : []),
    ];
    const plan: PlanRequest = {
      ...goal,
      min: 2 - max,
      max,
      window,
      limits,
      ...(isShort && { costs: [{ channel: "radio", multiple: 2 }] }),
    };
    const second = isShort
      ? withData(base, { channels: [...channels, { ...channels[0], name: "radio" }] })
      : restated(base);
    const first = withTv(base, { spend: channels[0].spend.map((spend) => 1.004 * spend) });
    const {
      comparison,
      pair: { advice },
      sound,
    } = await compared(trial, [first, { ...second, plan }], seed);
    if (!advice) return isTrue(false, "the plans are compared");
    const [from, to] = window ? [2, 7] : [Math.max(periods - 52, 0), periods - 1];
    const spent = channels.map(({ spend }) =>
      sum(spend.filter((_, row) => row % periods >= from && row % periods <= to)),
    );
    const own = comparison.runs[1].plan;
    const price = goal.profit ? 1 : (goal.marginalRoi ?? 0);
    const scale = { atol: 1e-6 * spent[0] };
    const isWithin = (multiple: number, c: number) =>
      multiple >= [0.97, 2 - max][c] - 1e-6 && multiple <= [1.02, max][c] + 1e-6;
    return allOf({
      sound,
      window: identical([advice.window.start, advice.window.end], [dates[from], dates[to]]),
      current: close(
        advice.channels.map(({ current }) => current),
        spent,
        scale,
      ),
      limits: isTrue(
        advice.channels.every(({ planned }, c) => planned.every((spend) => isWithin(spend / spent[c], c))),
        "both plans keep them",
        advice.channels,
      ),
      "a run's own regret": isTrue(
        advice.regret.every((regret) => regret >= -scale.atol),
        "is not negative",
        advice.regret,
      ),
      gain:
        isShort || !own
          ? []
          : [
              close(advice.gain[1], own.gain.mean - price * (own.budget - sum(spent)), scale),
              close(
                advice.channels.map(({ planned }) => planned[1]),
                own.channels.map(({ planned }) => planned),
                scale,
              ),
            ],
    });
  },
});
