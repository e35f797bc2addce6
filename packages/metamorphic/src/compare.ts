import type { Comparison } from "./comparison.ts";

/** `|actual − expected| ≤ atol + rtol · |expected|`. */
export interface Tolerance {
  readonly atol?: number;
  readonly rtol?: number;
}

/** `u`: the largest relative error of rounding to a double. */
export const UNIT_ROUNDOFF = 2 ** -53;

const EXACT: Comparison = { gap: 0, allowed: 0 };

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !isList(value);

/** Walks two values together, and keeps the leaf that uses most of its allowance. NaN agrees with nothing. */
function worst(
  actual: unknown,
  expected: unknown,
  gapOf: (actual: number, expected: number) => number,
  { atol = 0, rtol = 0 }: Tolerance,
): Comparison {
  let found = EXACT;
  let used = 0;
  const path: (string | number)[] = [];
  const note = (a: unknown, b: unknown, gap: number, allowed: number) => {
    if (gap <= 0 && allowed >= 0) return;
    const share = allowed > 0 && gap < Infinity ? gap / allowed : Infinity;
    if (share <= used) return;
    used = share;
    found = { what: path.join(".") || undefined, gap, allowed, actual: a, expected: b };
  };
  const enter = (key: string | number, a: unknown, b: unknown) => {
    path.push(key);
    visit(a, b);
    path.pop();
  };
  function visit(a: unknown, b: unknown): void {
    if (typeof a === "number" && typeof b === "number") {
      if (a !== b) note(a, b, gapOf(a, b), Number.isFinite(b) ? atol + rtol * Math.abs(b) : 0);
    } else if (isList(a) && isList(b) && a.length === b.length) {
      for (let i = 0; i < a.length; i++) enter(i, a[i], b[i]);
    } else if (isRecord(a) && isRecord(b)) {
      if (Symbol.iterator in a || a instanceof Date)
        throw new TypeError("Compare JSON values: lists and records.");
      for (const key of Object.keys(a)) enter(key, a[key], Object.hasOwn(b, key) ? b[key] : undefined);
      for (const key of Object.keys(b)) if (!Object.hasOwn(a, key)) enter(key, undefined, b[key]);
    } else if (a !== b) note(a, b, Infinity, 0);
  }
  visit(actual, expected);
  return found;
}

const distance = (a: number, b: number) => Math.abs(a - b);

/** The same JSON value, with every number equal to the last bit. */
export function identical(actual: unknown, expected: unknown): Comparison {
  return worst(actual, expected, distance, {});
}

/** The same JSON value, with every number within the tolerance. */
export function close(actual: unknown, expected: unknown, tolerance: Tolerance): Comparison {
  return worst(actual, expected, distance, tolerance);
}

type Numbers = number | ArrayLike<number>;

const spread = (limit: Numbers, like: Numbers): Numbers =>
  typeof limit === "number" && isList(like) ? new Array<number>(like.length).fill(limit) : limit;

/** `actual ≤ limit`, element by element. One limit may stand for all. */
export function atMost(actual: Numbers, limit: Numbers, tolerance: Tolerance = {}): Comparison {
  return worst(actual, spread(limit, actual), (a, b) => a - b, tolerance);
}

/** `actual ≥ limit`, element by element. One limit may stand for all. */
export function atLeast(actual: Numbers, limit: Numbers, tolerance: Tolerance = {}): Comparison {
  return worst(actual, spread(limit, actual), (a, b) => b - a, tolerance);
}

function largest(value: unknown): number {
  if (typeof value === "number") return Math.abs(value);
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((most: number, part) => Math.max(most, largest(part)), 0);
}

/** Equal but for rounding: within `factor · condition · u · scale`. `scale` defaults to the largest expected number. */
export function withinRoundoff(
  actual: unknown,
  expected: unknown,
  {
    condition = 1,
    factor = 1,
    scale = largest(expected),
  }: { condition?: number; factor?: number; scale?: number },
): Comparison {
  return close(actual, expected, { atol: factor * condition * UNIT_ROUNDOFF * scale });
}
