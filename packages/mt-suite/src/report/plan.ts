import type { Experiment, Information, Plan } from "@mmm/core";
import { sum } from "../arithmetic.ts";
import { DRAWS, marginalAt, moneyAt, moneyOf, type Parabola, summaryOf } from "./curves.ts";

export const WINDOW = { start: "2024-01-01", end: "2024-01-14", periods: 2 };

/** Tighter than the default, so that sliders which forget them give another plan. */
export const LIMITS = { min: 0.8, max: 1.15 };

/** A plan that keeps its limits and whose figures agree with the curves. It need not be the best one. */
export function planOf(channels: readonly Parabola[]): Plan {
  const spent = channels.map((channel) => channel.spent);
  const moved = channels.length > 1 ? 0.1 * Math.min(spent[0], spent[1]) : 0;
  const planned = spent.map((spend, c) => spend + ([moved, -moved][c] ?? 0));
  const [before, after] = [moneyOf(channels, spent), moneyOf(channels, planned)];
  const gains = after.map((money, d) => money - before[d]);
  const [gain, probabilityOfGain] = [summaryOf(gains), gains.filter((money) => money > 0).length / DRAWS];
  return {
    goal: "budget",
    window: WINDOW,
    budget: sum(spent),
    outcome: summaryOf(after),
    gain,
    probabilityOfGain,
    netGain: gain,
    probabilityOfNetGain: probabilityOfGain,
    channels: channels.map((channel, c) => ({
      name: channel.name,
      spent: spent[c],
      current: spent[c],
      planned: planned[c],
      min: LIMITS.min * spent[c],
      max: LIMITS.max * spent[c],
      outcome: sum(moneyAt(channel, planned[c])) / DRAWS,
      marginalRoi: sum(marginalAt(channel, planned[c])) / DRAWS,
      observedMax: 1.5 * spent[c],
      extrapolated: false,
    })),
    regions: [],
    groups: [],
    shadowPrice: 1,
    binding: [{ kind: "channel", name: channels[0].name, side: "max", limit: planned[0], worth: 0.5 }],
    optimalityGap: 0,
    frontier: [0.5, 2].map((multiple) => {
      const outcome = summaryOf(
        moneyOf(
          channels,
          spent.map((spend) => multiple * spend),
        ),
      );
      return {
        budget: multiple * sum(spent),
        outcome,
        currentOutcome: outcome.mean,
        shadowPrice: 1,
        extrapolated: multiple > 1.5,
      };
    }),
    notes: [`A note on ${channels[0].name}.`],
  };
}

export function informationOf(channels: readonly Parabola[]): Information {
  const worth = channels[0].spent / 50;
  const experiments = channels.map(({ name, spent }, c): Experiment => {
    const [evsi, cost] = [worth / (c + 1), worth / 3];
    return {
      channel: name,
      design: { change: -1, share: 0.2, periods: 8 },
      evsi: { value: evsi, se: evsi / 20 },
      cost,
      net: { value: evsi - cost, se: evsi / 20 },
      spendChange: -spent / 30,
      expected: { mean: 1.5, sd: 0.4 },
      se: 0.3,
      power: 0.8,
      detectableEffect: 0.84,
    };
  });
  return {
    evpi: { value: 2 * worth, se: worth / 10 },
    experiments,
    ranked: experiments,
    searched: experiments,
    recommended: experiments[0],
    advice: `Test ${channels[0].name}.`,
    notes: [],
  };
}
