import type { EventInput, Observation } from "./event.ts";
import { inOrder, orderOf } from "./order.ts";
import { checkPrior, NO_PRIOR, type Prior } from "./prior.ts";
import { byCoordinate } from "./quantity.ts";
import { type Replay, replay } from "./snapshot.ts";
import { createSums, type NaturalForm, type Sums } from "./sums.ts";
import { type Counted, type Weighed, type Weighing, weigh } from "./weigh.ts";

export interface FoldOptions extends Replay, Weighing {
  readonly prior?: Prior;
}

/** A Gaussian in natural form, with mean `Λ⁻¹η`. Lists of measurements are in id order. */
export interface Belief extends NaturalForm, Weighed {
  /** How many distinct events were folded. */
  readonly version: number;
}

const NO_SLOT = -1;

function addPrior(sums: Sums, { coordinates, mean, precision }: Prior): void {
  coordinates.forEach((name, i) => {
    const slot = sums.slotOf(name);
    let information = 0;
    coordinates.forEach((other, j) => {
      const value = (precision[i][j] + precision[j][i]) / 2;
      information += value * mean[j];
      if (other > name && value !== 0) sums.link(slot, sums.slotOf(other), value);
    });
    sums.add(slot, precision[i][i], information);
  });
}

function addObservation(sums: Sums, { direction, estimate }: Observation, strength: number): void {
  const slots = direction.map(([name]) => sums.slotOf(name));
  direction.forEach(([, c], i) => {
    sums.add(slots[i], strength * c * c, strength * c * estimate);
    for (let j = i + 1; j < direction.length; j++)
      sums.link(slots[i], slots[j], strength * c * direction[j][1]);
  });
}

/**
 * Adds measurements in id order, and gives that order. They are first read as they lie in memory, and the studies'
 * terms set out in arrays: to visit a large log's events in any other order misses the processor's cache at each.
 */
function addMeasurements(sums: Sums, counted: readonly Counted[]): Uint32Array {
  const slotOf = byCoordinate(sums.slotOf);
  const slots = new Int32Array(counted.length);
  const strengths = new Float64Array(counted.length);
  const estimates = new Float64Array(counted.length);
  const ids = counted.map(({ event, weight, se }, i) => {
    const strength = weight / se ** 2;
    strengths[i] = strength;
    estimates[i] = event.estimate;
    slots[i] = strength > 0 && event.type === "study" ? slotOf(event) : NO_SLOT;
    return event.id;
  });
  const order = orderOf(ids);
  // @loop measurements: sums, counted, order, i
  order.forEach((i) => {
    if (slots[i] !== NO_SLOT) sums.add(slots[i], strengths[i], strengths[i] * estimates[i]);
    else if (strengths[i] > 0) addObservation(sums, counted[i].event as Observation, strengths[i]);
  });
  return order;
}

/**
 * `Λ = Λ₀ + Σ w s⁻² c cᵀ` and `η = Λ₀μ₀ + Σ w s⁻² c y`, over the measurements that stand. The sums run in id
 * order, so neither the order of the events nor their redelivery changes one bit of the result.
 */
export function fold(events: readonly EventInput[], options: FoldOptions = {}): Belief {
  const { prior = NO_PRIOR } = options;
  checkPrior(prior);
  const log = replay(events, options);
  const weighed = weigh(log, options);
  const sums = createSums();
  addPrior(sums, prior);
  const order = addMeasurements(sums, weighed.counted);
  return { version: log.length, ...sums.totals(), ...weighed, counted: inOrder(weighed.counted, order) };
}
