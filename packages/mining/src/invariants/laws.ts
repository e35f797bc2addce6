// What an invariant means. The miner and the properties that it prints both judge by these functions.

/** Two numbers agree when they are within `atol + rtol · max(|a|, |b|)`. Both parts default to 0. */
export interface Slack {
  readonly rtol?: number;
  readonly atol?: number;
}

/** Stands for a field that some calls lack. `null` will not do: JSON writes it for NaN, which must break a law. */
export const ABSENT = Symbol("absent");

export const isList = (value: unknown): value is readonly unknown[] =>
  Array.isArray(value) || ArrayBuffer.isView(value);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !isList(value);

/** Two lists pair up by position, and a single value pairs with each element. What is absent passes. */
export function everyPair(a: unknown, b: unknown, test: (a: unknown, b: unknown) => boolean): boolean {
  if (a === ABSENT || b === ABSENT) return true;
  if (!isList(a)) return isList(b) ? b.every((item) => everyPair(a, item, test)) : test(a, b);
  if (!isList(b)) return a.every((item) => everyPair(item, b, test));
  return a.length === b.length && a.every((item, i) => everyPair(item, b[i], test));
}

export function atMost(a: unknown, b: unknown, { rtol = 0, atol = 0 }: Slack): boolean {
  if (typeof a !== "number" || typeof b !== "number") return false;
  return a <= b || (a - b < Infinity && a - b <= atol + rtol * Math.max(Math.abs(a), Math.abs(b)));
}

export function same(a: unknown, b: unknown, slack: Slack): boolean {
  if (typeof a === "number") return atMost(a, b, slack) && atMost(b, a, slack);
  if (a === undefined || a === null) return false;
  if (typeof a !== "object") return a === b;
  const agree = (x: unknown, y: unknown) => x === y || same(x, y, slack);
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => agree(item, b[i]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => agree(a[key], b[key]));
}

/** Applies `f` to each list that lies `outer` lists deep. */
function within(value: unknown, outer: number, f: (list: readonly unknown[]) => unknown): unknown {
  if (!isList(value)) return value === ABSENT ? ABSENT : undefined;
  return outer === 0 ? f(value) : value.map((item) => within(item, outer - 1, f));
}

function combine(values: readonly unknown[], f: (numbers: number[]) => boolean): boolean {
  const list = values.find(isList);
  if (!list) return values.every((value) => typeof value === "number") && f(values as number[]);
  const at = (i: number) => values.map((value) => (value as readonly unknown[])[i]);
  return (
    values.every((value) => isList(value) && value.length === list.length) &&
    list.every((_, i) => combine(at(i), f))
  );
}

/** The vocabulary of printed properties. Wherever a number is wanted, a list of them stands for each. */
export const law = {
  /** Written after `??` where a field is optional. It passes every law. */
  absent: ABSENT,

  /** Each term equals the first. */
  equal: ([first, ...rest]: readonly unknown[], slack: Slack = {}): boolean =>
    rest.every((term) => everyPair(first, term, (a, b) => same(a, b, slack))),

  /** Each term is at most the next. */
  ordered: (terms: readonly unknown[], slack: Slack = {}): boolean =>
    terms.slice(1).every((term, i) => everyPair(terms[i], term, (a, b) => atMost(a, b, slack))),

  /** `y = Σ weight · term + constant`. `rtol` applies to the largest part, since the parts may cancel. */
  linear: (
    y: unknown,
    terms: readonly (readonly [weight: number, term: unknown])[],
    constant: number,
    { rtol = 0, atol = 0 }: Slack = {},
  ): boolean =>
    combine([y, ...terms.map(([, term]) => term)], ([left, ...right]) => {
      const parts = [-left, constant, ...right.map((value, k) => terms[k][0] * value)];
      const gap = Math.abs(parts.reduce((a, b) => a + b));
      return gap < Infinity && gap <= atol + rtol * Math.max(...parts.map(Math.abs));
    }),

  /** Each innermost list is in order, with ties allowed. Text is compared by code unit. */
  sorted(list: unknown, order: "ascending" | "descending", slack: Slack = {}): boolean {
    if (!isList(list)) return list === ABSENT;
    if (list.some(isList)) return list.every((item) => law.sorted(item, order, slack));
    const items = list.filter((item) => item !== ABSENT);
    if (order === "descending") items.reverse();
    const inOrder = (a: unknown, b: unknown) =>
      typeof a === "string" && typeof b === "string" ? a <= b : atMost(a, b, slack);
    return items.every((item, i) => i === 0 || inOrder(items[i - 1], item));
  },

  /** The sum of a list, or of each list that lies `outer` lists deep. */
  sum: (list: unknown, outer = 0): unknown =>
    within(list, outer, (items) =>
      items.reduce((total: number, item) => total + (typeof item === "number" ? item : NaN), 0),
    ),

  /** The diagonal of a square matrix. */
  diagonal: (matrix: unknown): unknown =>
    within(matrix, 0, (rows) => rows.map((row, i) => (isList(row) ? row[i] : undefined))),
};
