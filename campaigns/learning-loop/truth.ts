// What plans and experiments truly bring in a simulated market.
import { addPeriods, dayNumber, type Experiment, isoDate, type Panel, type Plan } from "@mmm/core";
import { type Market, trueGain, trueHoldOut } from "@mmm/mt-suite/markets";
import { sum } from "@mmm/numerics";

/** The best plan is found in this many steps of the budget, and its error is of the second order in a step. */
const STEPS = 100;

/** What a plan loses against the best one within its limits. Steps go where they bring most, so curves must be concave. */
export function trueRegret(market: Market, plan: Plan): number {
  const { window, channels } = plan;
  const gainAt = (c: number, planned: number) =>
    trueGain(market, { window, channels: [{ ...channels[c], planned }] });
  const spends = channels.map(({ min }) => min);
  let left = sum(channels.map(({ planned, min }) => planned - min));
  const step = left / STEPS;
  const slopeOf = (c: number) =>
    spends[c] < channels[c].max ? gainAt(c, spends[c] + step) - gainAt(c, spends[c]) : -Infinity;
  const slopes = channels.map((_, c) => slopeOf(c));
  while (left > 1e-6 * step) {
    const c = slopes.indexOf(Math.max(...slopes));
    const next = Math.min(spends[c] + Math.min(step, left), channels[c].max);
    left -= next - spends[c];
    spends[c] = next;
    slopes[c] = slopeOf(c);
  }
  return sum(spends.map((spend, c) => gainAt(c, spend))) - trueGain(market, plan);
}

/**
 * An experiment with no noise. It runs in the last two years, early enough for the data to show `wait` periods of
 * carry-over, and where the channel's spend is nearest to the average that it was priced for. Its cost is the profit
 * that the treated part and its control give up against `plan`, which is negative if they gain.
 */
export function trueExperiment(
  market: Market,
  { panel, wait, plan }: { panel: Panel; wait: number; plan: Plan },
  { channel, design: { change, share, periods } }: Experiment,
) {
  const [own] = plan.channels.filter(({ name }) => name === channel);
  const length = periods / plan.window.periods;
  const [{ window, spend }] = panel.dates
    .slice(-2 * plan.window.periods, -(periods + wait))
    .map((start) => ({ start, end: isoDate(dayNumber(addPeriods(start, panel.cadence, periods)) - 1) }))
    .map((dates) => ({ window: dates, spend: trueHoldOut(market, { channel, ...dates }).spend }))
    .sort((a, b) => Math.abs(a.spend - length * own.spent) - Math.abs(b.spend - length * own.spent));
  const gain = trueGain(market, {
    window,
    channels: [{ name: channel, current: spend, planned: (1 + change) * spend }],
  });
  const planProfit = trueGain(market, { window: plan.window, channels: [own] }) - (own.planned - own.current);
  return {
    window,
    secant: gain / (change * spend),
    cost: length * planProfit - share * (gain - change * spend),
  };
}
