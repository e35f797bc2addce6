import { regionsOf } from "../series.ts";

/** An array in a kernel's memory. Its address is kept beside it, since `byteOffset` costs more than a short loop. */
export type Vector = Float64Array & { readonly address: number };

export const vectorOf = (array: Float64Array): Vector => Object.assign(array, { address: array.byteOffset });

/** Each region's part of a column, as views. */
export function regionViews(column: Vector, periods: number): Vector[] {
  return regionsOf(column, periods).map(vectorOf);
}

/** Rows of `width` numbers, each of which starts `pitch` numbers after the one before. */
export interface Matrix {
  readonly values: Vector;
  readonly rows: number;
  readonly width: number;
  readonly pitch: number;
}

export function matrixOf(values: Vector, rows: number, width: number, pitch = width): Matrix {
  return { values, rows, width, pitch };
}

/** One row, `rows` times over. */
export const repeated = (row: Vector, rows: number): Matrix => matrixOf(row, rows, row.length, 0);

export function rowOf({ values, width, pitch }: Matrix, row: number): Vector {
  return vectorOf(values.subarray(row * pitch, row * pitch + width));
}

/** A copy of some rows of `width` numbers. */
export function stack(kernel: Kernel, rows: readonly Float64Array[], width: number): Matrix {
  const values = kernel.allocate(rows.length * width);
  for (const [i, row] of rows.entries()) values.set(row, i * width);
  return matrixOf(values, rows.length, width);
}

export const invertRoom = (n: number) => (2 * n + 3) * (n + 7);

type Fused = `${"geometric" | "hill" | "rough"}${"Forward" | "Backward"}` | "smooth";

/**
 * The loops whose cost grows with the rows. Every array must come from the same kernel's `allocate`. A result
 * may be one of the inputs. From `blend` on, it must be a whole array, and not a view of part of one.
 */
export interface Kernel {
  readonly name: "simd" | "plain";
  /** Loops that join several steps, and take addresses. With the plain kernel, their callers take the steps in turn. */
  readonly fused?: Record<Fused, (...numbers: number[]) => number>;
  /** Zeros of the given length, or a copy of the given values. */
  allocate(from: number | Float64Array): Vector;
  dot(a: Vector, b: Vector): number;
  /** `out = a + factor · b`. */
  addScaled(out: Vector, a: Vector, factor: number, b: Vector): void;
  /** `out = constant + factor · a`. */
  scale(out: Vector, constant: number, factor: number, a: Vector): void;
  /** `out[i]` is the dot product of the two rows `i`. */
  dots(out: Vector, a: Matrix, b: Matrix): void;
  /** `out = Σ weights[i] · row i`. It may not be one of the inputs. */
  combine(out: Vector, weights: Vector, a: Matrix): void;
  /** Row `i` of `out` is `factors[3i] + factors[3i + 1] · a + factors[3i + 2] · b`, of their rows `i`. */
  mix(out: Matrix, factors: Vector, a: Matrix, b: Matrix): void;
  /** `invertRoot` of src/errors/packed.ts, and then its `traceWeights`. `work` is `invertRoom(n)` zeros, kept for it. */
  invert(root: Vector, weights: Vector, work: Vector, n: number): number;
  /** `out = a · b`, term by term. It returns the dot product of that with `against`. */
  multiply(out: Vector, a: Vector, b: Vector, against: Vector): number;
  /** `out[i] = Σ taps[j] · series[i + j]`. It may not be one of the inputs. */
  slide(out: Vector, series: Vector, taps: Vector): void;
  /** `out = factors[0] + factors[1] · a + factors[2] · b + factors[3] · c`. */
  blend(out: Vector, factors: Vector, a: Vector, b: Vector, c: Vector): void;
  /** Writes `Σ a`, `Σ a²` and `Σ weights · a`. */
  moments(out: Vector, a: Vector, weights: Vector): void;
  /** `out = exp(a)`, with `a` held within ±300. */
  exponential(out: Vector, a: Vector): void;
  /** The Hill curve with a slope of 1, and its derivative in the stock. */
  concaveHill(effect: Vector, rise: Vector, stock: Vector, half: number): void;
  /** The Hill curve, and its derivatives in the stock and in the slope. All are 0 where there is no stock. */
  hill(effect: Vector, rise: Vector, bySlope: Vector, stock: Vector, half: number, slope: number): void;
}
