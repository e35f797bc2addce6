import type { Comparison } from "@mmm/core";
import { allOf, anchor, close, randomFrom, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { baselineOf, remainder, responseAt, scaled } from "../model/definition.ts";
import { defaultModel, marketOf, plausibleDraw, type Recipe, recipes } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { certain, cut, type Given, relabelled } from "./runs.ts";

/** Two sure beliefs about one market. The second scales the KPI otherwise, and lists the regions backwards. */
function rivals(recipe: Recipe) {
  const { model, truth } = marketOf(recipe);
  const data = cut(model.data, 0, recipe.periods, [...model.data.geos].reverse());
  const rival = relabelled({ data, spec: { ...model.spec, kpiScale: { mean: 9, sd: 2 } } });
  return {
    runs: [
      certain(model, truth),
      certain(rival, plausibleDraw(rival, scaled(rival), randomFrom(recipe.seed))),
    ],
  };
}

function outcomeOf(run: Given, spend: readonly number[]): number {
  const s = scaled(run);
  const span = {
    first: 0,
    last: s.periods - 1,
    through: s.periods - 1 + s.maxLag,
    regions: [...run.data.geos.keys()],
  };
  return sum(
    spend.map((money, c) =>
      responseAt(s, c, run.draws[0].media[c], span, money / sum(run.data.channels[c].spend)),
    ),
  );
}

export const regret = anchor({
  id: "compare.regret",
  claim: "A run's regret is what its own response curves lose under the other run's plan.",
  basis: "theorem",
  cost: "slow",
  runs: 8,
  operation: "compare.draws",
  source: recipes({ ...defaultModel, channels: fc.constant(3) }),
  input: rivals,
  expect: ({ pairs: [{ advice }] }: Comparison, _, { runs }) => {
    const mixes = [0, 1].map((i) => (advice?.channels ?? []).map(({ planned }) => planned[i]));
    const own = runs.map((run, i) => outcomeOf(run, mixes[i]));
    const lost = runs.map((run, i) => own[i] - outcomeOf(run, mixes[1 - i]));
    // The curves are cubics between knots, which hold the outcome to a part in 1,000 or better.
    return close(advice?.regret, lost, { atol: 1e-3 * Math.max(...own) });
  },
});

/** Each region's log density in each period, by the region's name. A posterior of one point learns nothing from a row. */
function densities(run: Given): number[][] {
  const [s, [draw]] = [scaled(run), run.draws];
  const [left, baseline] = [remainder(s, draw.media), baselineOf(s, draw)];
  const at = (row: number) =>
    -(((left[row] - baseline[row]) / draw.sigma) ** 2 + Math.log(2 * Math.PI)) / 2 -
    Math.log(draw.sigma * s.money[row]);
  return [...run.data.geos]
    .sort()
    .map((geo) => times(s.periods, (t) => at(run.data.geos.indexOf(geo) * s.periods + t)));
}

export const accuracy = anchor({
  id: "compare.accuracy",
  claim:
    "The difference in leave-one-out scores is summed row against row, and its error is the larger of that for independent rows and Newey and West's over the periods.",
  basis: "theorem",
  cost: "slow",
  runs: 25,
  operation: "compare.draws",
  source: recipes({ ...defaultModel, channels: fc.constant(1) }),
  input: rivals,
  expect: ({ pairs: [{ accuracy }] }: Comparison, { periods }, { runs }) => {
    const [before, after] = runs.map(densities);
    const gains = after.map((region, g) => region.map((density, t) => density - before[g][t]));
    const [total, rows] = [sum(gains.flat()), gains.flat().length];
    const independent = (sum(gains.flat().map((gain) => (gain - total / rows) ** 2)) * rows) / (rows - 1);
    // From 5 to 27 periods the rule gives two lags, weighted 2/3 and 1/3.
    const centred = times(periods, (t) => sum(gains.map((region) => region[t])) - total / periods);
    const clustered = sum(
      centred.flatMap((a, t) => centred.map((b, u) => Math.max(1 - Math.abs(t - u) / 3, 0) * a * b)),
    );
    const rounding = { condition: 1e4, factor: 64, scale: sum([...before, ...after].flat().map(Math.abs)) };
    return allOf({
      difference: withinRoundoff(accuracy?.difference, total, rounding),
      se: withinRoundoff(accuracy?.se, Math.sqrt(Math.max(independent, clustered)), rounding),
    });
  },
});
