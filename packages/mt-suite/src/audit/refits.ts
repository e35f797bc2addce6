// What the audit relies on a refit for.

import type { ConfiguredRows, CurvePlan, Refit, RefitResult } from "@mmm/core";
import { allOf, anchor, close, isTrue, listOf, property, real, seeds, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { scaleOf } from "../model/definition.ts";
import { BRIEF, CONTROL, type Market, marketOf, NOISE } from "./markets.ts";

const names = ["tv", "search"];

/** A market as a user would hand it over. */
function tableOf({ panel, spec }: Market): ConfiguredRows {
  const { dates, geos, channels } = panel;
  const rows = Array.from(panel.kpi, (kpi, row) => ({
    date: dates[row % dates.length],
    region: geos[Math.floor(row / dates.length)],
    population: panel.population[row],
    kpi,
    price: panel.controls[0].values[row],
    ...Object.fromEntries(channels.map(({ name, spend }) => [name, spend[row]])),
    ...Object.fromEntries(channels.map(({ name, exposure }) => [`${name}_seen`, exposure[row]])),
  }));
  const config = {
    model: "basic",
    ...spec,
    ...(geos.length > 1 && { geo: "region", population: "population" }),
    date: "date",
    kpi: "kpi",
    channels: Object.fromEntries(names.map((name) => [name, { spend: name, exposure: `${name}_seen` }])),
    controls: ["price"],
  };
  return { rows, config };
}

function refitOf(market: Market, seed: number): Refit {
  const { evidence, request } = market;
  return { table: tableOf(market), evidence, request, sampling: { ...BRIEF, seed } };
}

export const knownBaseline = property({
  id: "audit.known-baseline",
  claim: "A refit finds a control's coefficient and the noise that made the data.",
  basis: "statistical",
  cost: "refit",
  operations: ["audit.fit"],
  source: fc.integer({ min: 60, max: 80 }),
  async check(periods, trial) {
    const market = marketOf({ names, periods, geos: 1 }, trial.seed);
    const { controls, noise } = await trial.call<RefitResult>("audit.fit", refitOf(market, trial.seed));
    const truth =
      (CONTROL * scaleOf([...market.panel.controls[0].values]).sd) / scaleOf([...market.panel.kpi]).sd;
    return allOf({
      control: withinErrors(controls[0].mean, truth, controls[0].sd),
      // The sd of n normal values, less about 10 fitted terms, has a relative error of 1/√2n.
      noise: withinErrors(noise, NOISE, NOISE / Math.sqrt(2 * (periods - 10))),
    });
  },
});

export const refitSettings = property({
  id: "audit.refit-settings",
  claim: "A refit takes its own seed and the user's studies: a very precise hold-out pins the ROI.",
  basis: "statistical",
  cost: "refit",
  runs: 3,
  operations: ["audit.fit"],
  source: real(1, 1.5),
  async check(estimate, trial) {
    const se = 0.005;
    const quantity = { channel: "tv", estimand: "secant", from: 0, to: 1 } as const;
    const market = marketOf({ names, periods: 24, geos: 1 }, trial.seed);
    const problem = { ...market, evidence: [{ quantity, estimate, precision: se ** -2 }] };
    const roiWith = async (seed: number) =>
      (await trial.call<RefitResult>("audit.fit", refitOf(problem, seed))).channels[0].roi.mean;
    const [first, second] = [await roiWith(trial.seed), await roiWith(trial.seed + 1)];
    return [withinErrors(first, estimate, se), isTrue(first !== second, "another seed gives other draws")];
  },
});

export const sameMarket = property({
  id: "audit.same-market",
  claim:
    "A refit of fewer periods and regions has the same curves for those that it saw, whether they are drawn on its own table or on the whole one.",
  conditions: "The planning window and its carry-over end within the periods that are fitted.",
  basis: "theorem",
  cost: "refit",
  runs: 3,
  operations: ["audit.fit"],
  source: fc.record({ seed: seeds(), dropped: fc.integer({ min: 0, max: 1 }) }),
  async check({ seed, dropped }, trial) {
    const whole = marketOf({ names, periods: 24, geos: 3 }, seed);
    const { dates, geos } = whole.panel;
    const { rows, config } = tableOf(whole);
    const seen = rows.filter(({ region }, row) => region !== geos[dropped] && row % dates.length < 16);
    const request = { byRegion: true, window: { start: dates[2], end: dates[12] } };
    const sampling = { seed, chains: 1, warmup: 20, draws: 8 };
    const refit = { table: { rows: seen, config }, evidence: [], request, sampling };
    const own = await trial.call<RefitResult>("audit.fit", refit);
    const carried = await trial.call<RefitResult>("audit.fit", { ...refit, market: { rows, config } });
    return own.response.curves.map(({ channel, geo, knots, values }) => {
      const other = carried.response.curves.find((curve) => curve.channel === channel && curve.geo === geo);
      // The first draw, on knots that any reach has. Each value is a sum of a few dozen rounded terms.
      const shared = Math.min(knots.length, 12);
      return close([...(other?.values ?? [])].slice(0, shared), [...values].slice(0, shared), {
        rtol: 1e-10,
      });
    });
  },
});

export const straightLines = anchor({
  id: "audit.straight-lines",
  claim: "Of two channels with straight responses and equal spend, the steeper goes to its upper limit.",
  basis: "theorem",
  runs: 50,
  operation: "audit.plan",
  source: fc.record({
    slopes: listOf(real(0.5, 1), 2, 2),
    steeper: fc.integer({ min: 0, max: 1 }),
    spend: real(1, 1e6),
  }),
  input({ slopes, steeper, spend }) {
    const curves = names.map((channel, c) => {
      const slope = slopes[c] + Number(c === steeper);
      const table = { knots: [0, 4 * spend], values: [0, 4 * spend * slope], slopes: [slope, slope] };
      return { channel, current: spend, observedMax: spend, ...table };
    });
    return {
      response: { draws: 1, window: { start: "2024-01-01", end: "2024-01-01", periods: 1 }, curves },
      request: {},
    };
  },
  expect: ({ current, planned }: CurvePlan, { steeper, spend }) =>
    close(
      { current, planned },
      { current: [spend, spend], planned: names.map((_, c) => spend * (c === steeper ? 1.3 : 0.7)) },
      { rtol: 1e-9 },
    ),
});
