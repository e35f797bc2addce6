import type { Check } from "@mmm/core";
import { allOf, anchor, barringChance, identical, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { scaleOf } from "../model/definition.ts";
import { medianOf } from "../robust/features.ts";
import { times } from "../sampler/targets.ts";

const WEEKS = 104;
const NOISE = 0.03;

/** How tv's spend and its effect move, with time from 0 to 1. Only a swing in spend shows the shape of the curve. */
const STORIES = {
  steady: { spend: (_: number, swing: number) => swing, effect: () => 1, finding: "no strong sign" },
  fading: {
    spend: (_: number, swing: number) => swing,
    effect: (u: number) => Math.exp(0.5 - u),
    finding: "seems to have changed",
  },
  growing: { spend: (u: number) => 0.3 + 3 * u, effect: () => 1, finding: "cannot tell" },
};

/** Sales are `10 + effect · x / (x + 1)` and noise. The one draw is the truth, with a constant effect. */
function marketOf(story: keyof typeof STORIES, seed: number) {
  const { normal } = randomFrom(seed);
  const { spend: spending, effect } = STORIES[story];
  const spend = times(WEEKS, (t) => spending(t / WEEKS, Math.exp(normal())));
  const unit = medianOf(spend);
  const kpi = spend.map((money, t) => 10 + (effect(t / WEEKS) * money) / (money + unit) + NOISE * normal());
  const { mean, sd } = scaleOf(kpi);
  const ones = kpi.map(() => 1);
  const tv = { name: "tv", roi: 1, decay: 0.5, half: 1, beta: [1 / sd] };
  return {
    data: {
      dates: times(WEEKS, (t) => addDays("2023-01-02", 7 * t)),
      cadence: "weekly",
      geos: ["national"],
      population: ones,
      kpi,
      kpiValue: ones,
      channels: [{ name: "tv", spend, exposure: spend }],
      organic: [],
      controls: [],
    },
    spec: { maxLag: 0, seasonality: 0 },
    draws: times(8, (i) => ({
      media: [{ ...tv, roi: 1 + i / 100 }],
      sigma: NOISE / sd,
      level: [(10 - mean) / sd],
      gamma: [0],
    })),
  };
}

export const check = anchor({
  id: "media.check",
  claim:
    "The check suggests `varying` for an effect that has faded and not for a steady one, and says that it cannot tell where spend only ever grew.",
  conditions:
    "Noise is 3% of the effect's ceiling. Odds of 10 to 1 for a steady effect then come about once in a thousand.",
  basis: "statistical",
  cost: "slow",
  runs: 20,
  operation: "media.check",
  source: fc.constantFrom<keyof typeof STORIES>("steady", "steady", "fading", "growing"),
  input: marketOf,
  expect: ({ status, finding, channels }: Check, story) =>
    barringChance(
      allOf({
        status: identical(status, story === "steady" ? "pass" : "warn"),
        channels: identical(channels, story === "steady" ? [] : ["tv"]),
        finding: identical(finding.includes(STORIES[story].finding), true),
      }),
    ),
});
