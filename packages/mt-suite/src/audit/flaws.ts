// Flaws of real data, planted in a sound national market. Each concerns its first channel, or its first two.

import { type Random, randomFrom } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { mean } from "../sampler/targets.ts";
import { effectOf, type Market, wander } from "./markets.ts";

export interface Flawed {
  readonly market: Market;
  readonly concerned: readonly string[];
}

/** Gives a channel another history of the same total, and another true ROI, and the KPI what follows from them. */
function respent(market: Market, c: number, pattern: Float64Array, roi = market.effects[c].roi): Market {
  const { panel, spec, effects } = market;
  const { name, spend, exposure } = panel.channels[c];
  const spread = (column: Float64Array, share = sum([...column]) / sum([...pattern])) =>
    pattern.map((part) => part * share);
  const channels = panel.channels.with(c, { name, spend: spread(spend), exposure: spread(exposure) });
  const effect = { ...effects[c], roi };
  const before = effectOf(panel, spec.maxLag, c, effects[c]);
  const after = effectOf({ ...panel, channels }, spec.maxLag, c, effect);
  const kpi = panel.kpi.map((units, row) => units - before[row] + after[row]);
  return { ...market, panel: { ...panel, channels, kpi }, effects: effects.with(c, effect) };
}

/** Adds to each row's KPI a share of the mean KPI. */
function raised(market: Market, share: (row: number) => number): Market {
  const usual = mean([...market.panel.kpi]);
  const kpi = market.panel.kpi.map((units, row) => units + usual * share(row));
  return { ...market, panel: { ...market.panel, kpi } };
}

const first = (market: Market, count = 1): Flawed => ({
  market,
  concerned: market.panel.channels.slice(0, count).map(({ name }) => name),
});

/** The second channel's spend is the first's, give or take 10%. */
export function moveTogether(market: Market, seed: number): Flawed {
  const { normal } = randomFrom(seed);
  const pattern = market.panel.channels[0].spend.map((money) => money * Math.exp(0.1 * normal()));
  return first(respent(market, 1, pattern), 2);
}

function demandAndSpend(periods: number, lead: number, random: Random) {
  const demand = wander(periods + lead, 0.9, random);
  const spend = demand.subarray(lead).map((level) => Math.exp(0.55 * (0.8 * level + 0.6 * random.normal())));
  return { demand, spend };
}

/**
 * A demand that is not in the data has a persistence of 0.9 and an sd of 8% of the KPI. The log of spend has a
 * correlation of 0.8 with the demand `lead` periods later.
 */
export function anticipateDemand(market: Market, seed: number, lead = 1): Flawed {
  const { demand, spend } = demandAndSpend(market.panel.dates.length, lead, randomFrom(seed));
  return first(raised(respent(market, 0, spend), (row) => 0.08 * demand[row]));
}

/** A channel returns only 0.3. In the period of its highest spend, that spend doubles and something else adds 40% to the KPI. */
export function oneOutlier(market: Market): Flawed {
  const { spend } = market.panel.channels[0];
  const peak = spend.indexOf(Math.max(...spend));
  const weak = respent(market, 0, spend.with(peak, 2 * spend[peak]), 0.3);
  return first(raised(weak, (row) => (row === peak ? 0.4 : 0)));
}
