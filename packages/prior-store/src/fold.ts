import type { Direction, EventInput } from "./event.ts";
import { checkPrior, NO_PRIOR, type Prior } from "./prior.ts";
import { createNamer } from "./quantity.ts";
import { type Replay, snapshot } from "./snapshot.ts";
import { type Weighed, type Weighing, weigh } from "./weigh.ts";

export interface FoldOptions extends Replay, Weighing {
  readonly prior?: Prior;
}

/** A Gaussian in natural form, with mean `Λ⁻¹η`. Lists of measurements are in id order. */
export interface Belief extends Weighed {
  /** How many distinct events were folded. */
  readonly version: number;
  /** Those that the prior or a measurement with some weight names, in code-unit order. */
  readonly coordinates: readonly string[];
  /** The upper triangle of `Λ`, row by row. Entries that nothing touched are 0, and are not listed. */
  readonly precision: readonly (readonly [row: number, column: number, value: number])[];
  /** `η`. */
  readonly information: readonly number[];
}

/** One coordinate's running sums: `η`, the diagonal of `Λ`, and its links to later coordinates. */
interface Sums {
  information: number;
  own: number;
  links?: Map<string, number>;
}

function link(sums: Sums, other: string, amount: number): void {
  sums.links ??= new Map();
  sums.links.set(other, (sums.links.get(other) ?? 0) + amount);
}

function startFrom({ coordinates, mean, precision }: Prior): Map<string, Sums> {
  return new Map(
    coordinates.map((name, i) => {
      const sums: Sums = { information: 0, own: precision[i][i] };
      coordinates.forEach((other, j) => {
        const value = (precision[i][j] + precision[j][i]) / 2;
        sums.information += value * mean[j];
        if (other > name && value !== 0) link(sums, other, value);
      });
      return [name, sums];
    }),
  );
}

/**
 * `Λ = Λ₀ + Σ w s⁻² c cᵀ` and `η = Λ₀μ₀ + Σ w s⁻² c y`, over the measurements that stand. The sums run in id
 * order, so neither the order of the events nor their redelivery changes one bit of the result.
 */
export function fold(events: readonly EventInput[], options: FoldOptions = {}): Belief {
  const { prior = NO_PRIOR } = options;
  checkPrior(prior);
  const state = snapshot(events, options);
  const weighed = weigh(state.events, options);
  const totals = startFrom(prior);
  const nameOf = createNamer();
  for (const { event, weight, se } of weighed.counted) {
    const strength = weight / se ** 2;
    if (strength === 0) continue;
    const direction: Direction = event.type === "study" ? [[nameOf(event), 1]] : event.direction;
    for (let i = 0; i < direction.length; i++) {
      const [name, c] = direction[i];
      let sums = totals.get(name);
      if (!sums) {
        sums = { information: 0, own: 0 };
        totals.set(name, sums);
      }
      sums.information += strength * c * event.estimate;
      sums.own += strength * c * c;
      for (let j = i + 1; j < direction.length; j++)
        link(sums, direction[j][0], strength * c * direction[j][1]);
    }
  }

  const coordinates = [...totals.keys()].sort();
  const index = new Map(coordinates.map((name, i) => [name, i]));
  const precision: [number, number, number][] = [];
  const information = coordinates.map((name, row) => {
    const { information, own, links } = totals.get(name) as Sums;
    precision.push([row, row, own]);
    for (const [other, value] of links ?? []) precision.push([row, index.get(other) as number, value]);
    return information;
  });
  precision.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return { version: state.events.length, coordinates, precision, information, ...weighed };
}
