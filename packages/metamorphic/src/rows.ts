import { isDeepStrictEqual } from "node:util";
import { atLeast, atMost, close, type Tolerance } from "./compare.ts";
import type { Perturbation } from "./perturbations.ts";
import { type Proportion, proportion } from "./power.ts";
import { deriveSeed, randomFrom } from "./random.ts";

/** `rises` and `falls` must pass the tolerance. The others may be off by as much. */
export type Direction = "stays" | "rises" | "falls" | "never falls" | "never rises";

/** Perturb the rows of a data set, and expect this of the prediction for at least a share of them. */
export interface RowRelation<Row, Output = number> {
  readonly perturb: Perturbation<Row>;
  readonly expect: Direction | ((before: Output, after: Output) => boolean);
  /** Default 0.5. */
  readonly share?: number;
  /** Default: none. */
  readonly tolerance?: Tolerance;
}

/** One output for each row, in order. It sees all the rows at once, so it may batch them or carry effects over. */
export type Predictor<Row, Output> = (rows: readonly Row[]) => ArrayLike<Output> | Promise<ArrayLike<Output>>;

export interface FailedRow<Row, Output> {
  readonly index: number;
  readonly row: Row;
  readonly perturbed: Row;
  readonly before: Output;
  readonly after: Output;
}

export interface RowResult<Row, Output = number> {
  /** Of these rows. Inconclusive when the perturbation changed none of them. */
  readonly verdict: "held" | "violated" | "inconclusive";
  /** The share of the changed rows that did as expected. Its 95% interval treats them as a random sample. */
  readonly share: Proportion;
  readonly required: number;
  /** Rows that the perturbation left as they were. They would pass or fail for nothing, so they are not counted. */
  readonly unchanged: number;
  readonly failed: readonly FailedRow<Row, Output>[];
}

function moved(direction: Direction, before: unknown, after: unknown, tolerance: Tolerance): boolean {
  const holds = ({ gap, allowed }: { gap: number; allowed: number }) => gap <= allowed;
  if (direction === "stays") return holds(close(after, before, tolerance));
  if (typeof before !== "number" || typeof after !== "number")
    throw new RangeError(`"${direction}" needs a predictor that gives numbers.`);
  const [noFall, noRise] = [
    holds(atLeast(after, before, tolerance)),
    holds(atMost(after, before, tolerance)),
  ];
  if (direction === "never falls") return noFall;
  if (direction === "never rises") return noRise;
  if (direction === "rises") return noFall && !noRise;
  if (direction === "falls") return noRise && !noFall;
  throw new RangeError(`"${direction}" is none of: stays, rises, falls, never falls, never rises.`);
}

/** Judges a predictor, synchronous or not, by two calls: on the rows as they are, and on the rows perturbed. */
export async function checkRows<Row, Output = number>(
  rows: readonly Row[],
  predict: Predictor<Row, Output>,
  { perturb, expect, share: required = 0.5, tolerance = {} }: RowRelation<NoInfer<Row>, NoInfer<Output>>,
  { seed = 1 } = {},
): Promise<RowResult<Row, Output>> {
  if (!(required > 0 && required <= 1))
    throw new RangeError(`The share must lie in (0, 1], and is ${required}.`);
  async function outputsOf(some: readonly Row[]): Promise<Output[]> {
    const outputs = await predict(some);
    if (outputs?.length !== some.length)
      throw new RangeError(
        `The predictor gave ${outputs?.length ?? "no list of"} outputs for ${some.length} rows.`,
      );
    // A copy, since a predictor may write its next answer into the same buffer.
    return Array.from(outputs);
  }
  const perturbed = rows.map((row, i) => perturb(row, randomFrom(deriveSeed(seed, i))));
  const [before, after] = [await outputsOf(rows), await outputsOf(perturbed)];
  const changed = [...rows.keys()].filter((i) => !isDeepStrictEqual(rows[i], perturbed[i]));
  const passes = (i: number) =>
    typeof expect === "function"
      ? expect(before[i], after[i])
      : moved(expect, before[i], after[i], tolerance);
  const failed = changed
    .filter((i) => !passes(i))
    .map((i) => ({ index: i, row: rows[i], perturbed: perturbed[i], before: before[i], after: after[i] }));
  const share = proportion(changed.length - failed.length, changed.length);
  const verdict = changed.length === 0 ? "inconclusive" : share.value >= required ? "held" : "violated";
  return { verdict, share, required, unchanged: rows.length - changed.length, failed };
}
