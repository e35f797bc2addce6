import { InputError } from "@mmm/core";
import * as rules from "./rules.ts";

/** A Gaussian belief before any event. Coordinates that it does not name start from zero precision. */
export interface Prior {
  readonly coordinates: readonly string[];
  readonly mean: readonly number[];
  /** The inverse of the covariance. Only its symmetric part matters. */
  readonly precision: readonly (readonly number[])[];
}

export const NO_PRIOR: Prior = { coordinates: [], mean: [], precision: [] };

export function checkPrior({ coordinates, mean, precision }: Prior): void {
  const n = coordinates.length;
  const isRow = (row: readonly number[]) =>
    row.length === n && row.every((x) => rules.real.read(x) !== undefined);
  if (new Set(coordinates).size < n || precision.length !== n || ![mean, ...precision].every(isRow)) {
    throw new InputError(
      `The prior needs ${n} distinct coordinates, ${n} finite means and a ${n} × ${n} finite precision.`,
    );
  }
  const negative = coordinates.find((_, i) => precision[i][i] < 0);
  if (negative !== undefined)
    throw new InputError(`The prior precision of "${negative}" is negative; give 0 or more.`);
}
