import { mean, sum } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { matrixOf } from "../kernel/kernel.ts";
import type { Rows } from "./channel.ts";

/** The media's share of a quarter's KPI is free up to `START`. Past it, the prior falls as a Normal of sd `WIDTH`. */
const START = 0.9;
const WIDTH = 0.03;
const QUARTER_DAYS = 91;
/** A quarter with less than this share of the mean KPI, such as a closed season, is judged as if it had that much. */
const LEAST_KPI = 0.25;

/** Keeps the baseline from going negative: the media cannot bring more than the KPI of any quarter. */
export function createFloor(
  { regions, periods, periodDays, y, money, origin, wild }: Design,
  { kernel, remainder }: Rows,
) {
  const quarters = Math.max(Math.round((periods * periodDays) / QUARTER_DAYS), 1);
  const quarterOf = Int32Array.from({ length: periods }, (_, t) => Math.floor((t * quarters) / periods));
  const counted = money.map((value, row) => (wild[row % periods] ? 0 : value));
  const weights = kernel.allocate(counted);
  const product = matrixOf(kernel.allocate(counted.length), regions, periods);
  const ones = kernel.allocate(regions).fill(1);
  const market = kernel.allocate(periods);
  const totalsOf = (values: Float64Array) =>
    new Float64Array(quarters).map((_, q) =>
      sum(counted.map((weight, row) => (quarterOf[row % periods] === q ? weight * values[row] : 0))),
    );
  const observed = totalsOf(y);
  const kpi = totalsOf(y.map((value) => value + origin));
  const divisors = kpi.map((total) => Math.max(total, LEAST_KPI * mean(kpi)));
  const ends = Int32Array.from(kpi, (_, q) => quarterOf.lastIndexOf(q) + 1);
  const excess = new Float64Array(quarters);
  let binds = false;

  return {
    /** The log prior, when the remainder lacks only the media. */
    forward(): number {
      kernel.multiply(product.values, weights, remainder.values, weights);
      kernel.combine(market, ones, product);
      let logPrior = 0;
      for (let q = 0, t = 0; q < quarters; q++) {
        let ofMedia = observed[q];
        for (const end = ends[q]; t < end; t++) ofMedia -= market[t];
        excess[q] = ofMedia <= START * divisors[q] ? 0 : (ofMedia / divisors[q] - START) / WIDTH;
        logPrior -= 0.5 * excess[q] * excess[q];
      }
      binds = logPrior < 0;
      return logPrior;
    },
    /** Adds to the score. */
    backward(): void {
      if (!binds) return;
      for (let t = 0; t < periods; t++) market[t] = -excess[quarterOf[t]] / (WIDTH * divisors[quarterOf[t]]);
      for (let g = 0; g < regions; g++) product.values.set(market, g * periods);
      kernel.multiply(product.values, weights, product.values, weights);
      kernel.addScaled(remainder.values, remainder.values, 1, product.values);
    },
  };
}
