import type { Plan, PlannedChannel, Summary } from "@mmm/core";
import { atLeast, atMost, type Expectation } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import type { Curve, Market } from "./markets.ts";

/** Sums of a few dozen rounded terms, and a search that stops at a gap of 10⁻¹², agree far more closely than this. */
export const TIGHT = { rtol: 1e-9, atol: 1e-9 };

/** One draw of a curve and its slope, by de Casteljau's construction on the cubic's Bézier points. */
export function heightOf({ knots, values, slopes }: Curve, draw: number, spend: number) {
  let k = 0;
  while (k + 2 < knots.length && knots[k + 1] < spend) k++;
  const width = knots[k + 1] - knots[k];
  const t = (spend - knots[k]) / width;
  const blend = (a: number, b: number) => a + t * (b - a);
  const first = values[draw][k];
  const last = values[draw][k + 1];
  const second = first + (width * slopes[draw][k]) / 3;
  const third = last - (width * slopes[draw][k + 1]) / 3;
  const left = blend(blend(first, second), blend(second, third));
  const right = blend(blend(second, third), blend(third, last));
  return { value: blend(left, right), slope: (3 * (right - left)) / width };
}

export const mean = (amounts: readonly number[]) => sum(amounts) / amounts.length;

/** The mean over draws of a curve's value or slope. */
export function expected(curve: Curve, part: "value" | "slope", spend: number): number {
  let total = 0;
  for (let d = 0; d < curve.values.length; d++) total += heightOf(curve, d, spend)[part];
  return total / curve.values.length;
}

/** The money that a mix brings in each draw. */
export function outcomesOf(curves: readonly Curve[], spend: readonly number[]): number[] {
  return curves[0].values.map((_, d) => sum(curves.map((curve, i) => heightOf(curve, d, spend[i]).value)));
}

function summaryOf(amounts: readonly number[]): Summary {
  const sorted = amounts.toSorted((a, b) => a - b);
  const quantile = (p: number) => {
    const at = p * (sorted.length - 1);
    return sum(sorted.map((amount, rank) => amount * Math.max(1 - Math.abs(rank - at), 0)));
  };
  const centre = mean(amounts);
  const sd = Math.sqrt(
    sum(amounts.map((amount) => (amount - centre) ** 2)) / Math.max(amounts.length - 1, 1),
  );
  return { mean: centre, sd, q05: quantile(0.05), median: quantile(0.5), q95: quantile(0.95) };
}

/** A mix beside the current one, from first principles. */
export function comparisonOf(curves: readonly Curve[], spend: readonly number[], current: readonly number[]) {
  const outcome = outcomesOf(curves, spend);
  const gain = outcomesOf(curves, current).map((before, d) => outcome[d] - before);
  const netGain = gain.map((amount) => amount - sum(spend) + sum(current));
  const chance = (amounts: number[]) => mean(amounts.map((amount, d) => Number(amount > 1e-12 * outcome[d])));
  return {
    budget: sum(spend),
    outcome: summaryOf(outcome),
    gain: summaryOf(gain),
    probabilityOfGain: chance(gain),
    netGain: summaryOf(netGain),
    probabilityOfNetGain: chance(netGain),
  };
}

/** A plan's row for each curve. */
export function rowsOf(plan: Plan, curves: readonly Curve[]): PlannedChannel[] {
  return curves.flatMap(({ channel, geo }) => {
    const rows = plan.regions.find(({ name }) => name === geo)?.channels ?? plan.channels;
    return rows.filter(({ name }) => name === channel);
  });
}

export const spendOf = (plan: Plan, curves: readonly Curve[]) =>
  rowsOf(plan, curves).map((row) => row.planned);

/** A limit on the total of some positions. */
export interface Bound {
  readonly members: readonly number[];
  readonly min: number;
  readonly max: number;
}

/** Every limit that a plan reports: one for each curve, in their order, then channels' totals and groups. */
export function boundsOf(plan: Plan, { curves }: Pick<Market, "curves">): Bound[] {
  const among = (channels: readonly string[], geos?: readonly (string | undefined)[]) =>
    curves.flatMap(({ channel, geo }, i) =>
      channels.includes(channel) && (geos?.includes(geo) ?? true) ? [i] : [],
    );
  return [
    ...rowsOf(plan, curves).map(({ min, max }, i) => ({ members: [i], min, max })),
    ...(plan.regions.length > 0 ? plan.channels : []).map(({ name, min, max }) => ({
      members: among([name]),
      min,
      max,
    })),
    ...plan.groups.map(({ channels, geos, min, max }) => ({ members: among(channels, geos), min, max })),
  ];
}

export function keeps(bounds: readonly Bound[], spend: readonly number[]): Expectation {
  const totals = bounds.map(({ members }) => sum(members.map((i) => spend[i])));
  return [
    atLeast(
      totals,
      bounds.map(({ min }) => min),
      TIGHT,
    ),
    atMost(
      totals,
      bounds.map(({ max }) => max),
      TIGHT,
    ),
  ];
}

/**
 * The best score over every mix of a grid that keeps the bounds, of which the first `size` are the positions' own.
 * With a budget, the last position takes what is left.
 */
export function gridBest(
  bounds: readonly Bound[],
  { size, steps, budget }: { size: number; steps: number; budget?: number },
  score: (spend: readonly number[]) => number,
): number {
  const spend = new Array<number>(size).fill(0);
  const kept = ({ members, min, max }: Bound) => {
    let total = 0;
    for (const i of members) total += spend[i];
    return total >= min * (1 - 1e-13) && total <= max * (1 + 1e-13);
  };
  function search(i: number, spent: number): number {
    if (i === size) return bounds.every(kept) ? score(spend) : -Infinity;
    const { min, max } = bounds[i];
    const takesRest = budget !== undefined && i === size - 1;
    let best = -Infinity;
    for (let step = 0; step <= (takesRest || min === max ? 0 : steps); step++) {
      spend[i] = takesRest ? budget - spent : min + ((max - min) * step) / steps;
      best = Math.max(best, search(i + 1, spent + spend[i]));
    }
    return best;
  }
  return search(0, 0);
}

/** The expected money from a mix. */
export const worthOf = (curves: readonly Curve[]) => (spend: readonly number[]) => {
  let total = 0;
  for (let i = 0; i < curves.length; i++) total += expected(curves[i], "value", spend[i]);
  return total;
};
