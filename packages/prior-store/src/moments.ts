import { InputError } from "@mmm/core";
import { invertPositiveDefinite } from "@mmm/numerics";
import type { Belief } from "./fold.ts";

export interface Moments {
  readonly coordinates: readonly string[];
  readonly mean: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** The solve is dense and cubic. */
const MOST_LINKED = 1000;
/** Past this `Λᵢᵢ · Σᵢᵢ`, under four digits of the answer are left, and rounding can hide a singular `Λ`. */
const MOST_INFLATION = 1e12;

/** The wanted coordinates first, then all that are linked to them. The rest are independent of these. */
function linkedTo(wanted: readonly number[], { coordinates, precision }: Belief): number[] {
  const neighbours = coordinates.map((): number[] => []);
  for (const [row, column] of precision) {
    neighbours[row].push(column);
    neighbours[column].push(row);
  }
  const reached = new Set(wanted);
  for (const i of reached) for (const j of neighbours[i]) reached.add(j);
  return [...reached];
}

function invert(matrix: number[][]): readonly ArrayLike<number>[] {
  try {
    const inverse = invertPositiveDefinite(matrix);
    if (inverse.every((row, i) => row[i] * matrix[i][i] < MOST_INFLATION)) return inverse;
  } catch {
    // Not positive definite: refused below, like one that is so only by rounding.
  }
  throw new InputError(
    "The evidence does not determine these coordinates. Add a prior, or measure each direction.",
  );
}

/** The mean and covariance of some coordinates, by default of all. */
export function moments(belief: Belief, coordinates: readonly string[] = belief.coordinates): Moments {
  const index = new Map(belief.coordinates.map((name, i) => [name, i]));
  const wanted = coordinates.map((name) => {
    const i = index.get(name);
    if (i === undefined) throw new InputError(`Nothing is known of "${name}". Add a prior, or measure it.`);
    return i;
  });
  const linked = linkedTo(wanted, belief);
  if (linked.length > MOST_LINKED) {
    throw new InputError(
      `${linked.length} coordinates are asked for or linked; the limit is ${MOST_LINKED}. Name fewer.`,
    );
  }
  const place = new Int32Array(index.size).fill(-1);
  linked.forEach((i, at) => {
    place[i] = at;
  });
  const matrix = linked.map(() => linked.map(() => 0));
  for (const [row, column, value] of belief.precision) {
    if (place[row] < 0) continue;
    matrix[place[row]][place[column]] = value;
    matrix[place[column]][place[row]] = value;
  }
  const inverse = invert(matrix);
  const rows = wanted.map((i) => inverse[place[i]]);
  return {
    coordinates,
    mean: rows.map((row) => linked.reduce((total, j, at) => total + row[at] * belief.information[j], 0)),
    covariance: rows.map((row) => wanted.map((j) => row[place[j]])),
  };
}
