import { listOf, logReal, type Random, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";

export type Rows = number[][];

export const norm = (values: readonly number[]) => Math.hypot(...values);
export const transpose = (a: Rows): Rows => a[0].map((_, j) => a.map((row) => row[j]));
export const apply = (a: Rows, x: readonly number[]) => a.map((row) => dot(row, x));
export const scaled = (a: Rows, factor: number): Rows => a.map((row) => row.map((x) => x * factor));
export const normals = (count: number, random: Random) =>
  Array.from({ length: count }, () => random.normal());

export function table(rows: number, columns: number, entry: (i: number, j: number) => number): Rows {
  return Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => entry(i, j)));
}

export const identity = (size: number) => table(size, size, (i, j) => Number(i === j));

/** A random orthogonal matrix: the product of two reflections. */
export function orthogonal(size: number, random: Random): Rows {
  const reflect = (rows: Rows) => {
    const v = normals(size, random);
    return rows.map((row) => {
      const along = (2 * dot(row, v)) / dot(v, v);
      return row.map((x, j) => x - along * v[j]);
    });
  };
  return reflect(reflect(identity(size)));
}

/** `Σ values[k] · left[k] right[k]ᵀ`. */
export function assemble(left: Rows, values: readonly number[], right: Rows): Rows {
  return table(left.length, right.length, (i, j) =>
    values.reduce((sum, value, k) => sum + left[k][i] * value * right[k][j], 0),
  );
}

/** A matrix whose singular values are known because it is built from them. */
export interface Design {
  readonly columns: number;
  readonly spareRows: number;
  readonly condition: number;
  readonly seed: number;
}

export function designs(maxCondition: number): fc.Arbitrary<Design> {
  return fc.record({
    columns: fc.integer({ min: 2, max: 4 }),
    spareRows: fc.nat(4),
    condition: logReal(1, maxCondition),
    seed: seeds(),
  });
}

/** From 1 down to 1/κ, evenly in the logarithm. */
export function spectrumOf({ columns, condition }: Design): number[] {
  return Array.from({ length: columns }, (_, k) => condition ** (-k / (columns - 1)));
}

export function matrixOf(design: Design): Rows {
  const random = randomFrom(design.seed);
  const left = orthogonal(design.columns + design.spareRows, random);
  return assemble(left, spectrumOf(design), orthogonal(design.columns, random));
}

/** Mostly ordinary, and at times so large or small that a square would overflow or vanish. */
export const magnitudes = () => fc.oneof(logReal(1e-3, 1e3), logReal(1e-200, 1e200));

/** Values of either sign, with repeats and zeros. */
export const eigenvalues = () => listOf(fc.oneof(real(-1, 1), fc.integer({ min: -1, max: 1 })), 0, 5);
