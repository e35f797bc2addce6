import { sum } from "@mmm/numerics";
import { curveOf } from "../solve/curve.ts";
import type { Limits } from "../solve/limits.ts";
import { maximise } from "../solve/maximise.ts";

type Spend = readonly number[];

/** A smooth objective at a point. */
export interface Probe {
  readonly spend: Spend;
  readonly value: number;
  readonly gradient: () => number[];
}

const MAX_STEPS = 150;

/** The width of each cell's range, against which its moves are measured. A fixed cell's size stands in for it. */
const rangesOf = ({ min, reach }: Limits) => reach.map((high, i) => high - min[i] || high || 1);

/** The mix within the limits that is nearest to `point`. */
export function project(point: Spend, limits: Limits): Spend {
  const curves = rangesOf(limits).map((range, i) => {
    const nodes = [limits.min[i], limits.reach[i]];
    return curveOf({
      nodes,
      slopes: nodes.map((node) => (point[i] - node) / range),
      value: (spend) => -((spend - point[i]) ** 2) / (2 * range),
      crossing: (_, price) => point[i] - price * range,
    });
  });
  return maximise(curves, limits, 0).spend;
}

/**
 * A local maximum within the limits, by the spectral projected gradient method: Barzilai–Borwein steps, with a line
 * search that may dip for a while. It stops when a step promises no more than `enough`.
 */
export function climb<P extends Probe>(
  probe: (spend: Spend) => P,
  start: Spend,
  limits: Limits,
  enough: number,
): P {
  const ranges = rangesOf(limits);
  let here = probe(start);
  let best = here;
  let gradient = here.gradient();
  const steepest = gradient.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0) || 1;
  let stride = 1 / steepest;
  const recent = [here.value];
  for (let step = 0; step < MAX_STEPS; step++) {
    const from = here.spend;
    const to = project(
      from.map((x, i) => x + stride * ranges[i] * gradient[i]),
      limits,
    );
    const promise = sum(to.map((x, i) => (x - from[i]) * gradient[i]));
    if (promise <= enough) break;
    const floor = Math.min(...recent.slice(-10));
    here = probe(to);
    for (let share = 1; here.value < floor + 1e-4 * share * promise && share * promise > enough; ) {
      share /= 4;
      here = probe(from.map((x, i) => x + share * (to[i] - x)));
    }
    const before = gradient;
    gradient = here.gradient();
    const moved = here.spend.map((x, i) => x - from[i]);
    const bend = sum(moved.map((dx, i) => dx * (before[i] - gradient[i])));
    stride = Math.min(
      bend > 0 ? sum(moved.map((dx, i) => (dx * dx) / ranges[i])) / bend : Infinity,
      1e4 / steepest,
    );
    recent.push(here.value);
    if (here.value > best.value) best = here;
  }
  return best;
}
