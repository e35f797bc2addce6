import type { Call } from "./calls.ts";
import { ABSENT, isList, isRecord, law } from "./laws.ts";
import { type Step, type Term, termAt } from "./paths.ts";

/** A term, with what it was in each recorded call. */
export interface Variable extends Term {
  readonly kind: "number" | "text" | "record";
  readonly role: "field" | "length" | "sum" | "diagonal" | "constant";
  /** The caller chose it, so it says nothing about the function. */
  readonly given: boolean;
  /** How many lists deep its elements lie. */
  readonly depth: number;
  readonly values: readonly unknown[];
  /** Its elements in each call, without those that are absent. */
  readonly elements: readonly (readonly unknown[])[];
  /** How many calls gave it an element. */
  readonly support: number;
  /** Whether it, or an element of it, was ever absent. */
  readonly gaps: boolean;
  /** The typical magnitude, against which rounding near 0 is judged; 0 for whole numbers, which are exact. */
  readonly size: number;
  /** The list that a sum or a diagonal was taken of. */
  readonly of?: Variable;
}

/** Every pair of variables is tried. */
const MOST_VARIABLES = 1000;
const DEEPEST = 12;
/** Something seen fewer times than this could never be told from chance. */
const FEWEST_VALUES = 8;

function leaves(value: unknown, into: unknown[] = []): unknown[] {
  if (isList(value)) for (const item of value) leaves(item, into);
  else into.push(value);
  return into;
}

export const median = (values: readonly number[]): number =>
  new Float64Array(values).sort()[values.length >> 1] ?? 0;

export function numbersIn(value: unknown, into: number[] = [], depth = 0): number[] {
  if (typeof value === "number") into.push(value);
  else if (typeof value === "object" && value !== null && depth < DEEPEST)
    for (const part of Object.values(value)) numbersIn(part, into, depth + 1);
  return into;
}

function sizeOf(elements: readonly (readonly unknown[])[]): number {
  const numbers: number[] = [];
  for (const some of elements) for (const element of some) numbersIn(element, numbers);
  const finite = numbers.filter((x) => x !== 0 && Number.isFinite(x));
  return finite.every(Number.isSafeInteger) ? 0 : median(finite.map(Math.abs));
}

function variableOf(
  term: Term,
  traits: Pick<Variable, "kind" | "role" | "given" | "depth" | "of">,
  calls: readonly Call[],
): Variable {
  const values = calls.map(term.read);
  const all = values.map((value) => leaves(value));
  const elements = all.map((some) => (some.includes(ABSENT) ? some.filter((item) => item !== ABSENT) : some));
  return {
    ...term,
    ...traits,
    values,
    elements,
    support: elements.filter((some) => some.length > 0).length,
    gaps: all.some((some, i) => some !== elements[i]),
    // A sum is rounded at the size of its terms, even where they cancel.
    size: traits.of?.size ?? sizeOf(elements),
  };
}

/** Short lists of one length whose positions hold different kinds of thing, as `[row, column, value]` does. */
function areTuples(lists: readonly (readonly unknown[])[]): boolean {
  const [first] = lists;
  if (first.length > 4 || lists.some((list) => list.length !== first.length)) return false;
  const kindAt = (i: number) =>
    lists.every((list) => Number.isInteger(list[i])) ? "whole" : typeof first[i];
  return new Set(Array.from(first, (_, i) => kindAt(i))).size > 1;
}

/** Every field, element and length in the calls. A place that holds values of several types is left out. */
export function fieldsOf(calls: readonly Call[]): Variable[] {
  const found: Variable[] = [];
  function add(steps: readonly Step[], kind: Variable["kind"], role: Variable["role"] = "field"): void {
    const depth = steps.filter(({ key }) => key === undefined).length;
    found.push(variableOf(termAt(steps), { kind, role, depth, given: steps[0].key === "input" }, calls));
    if (found.length <= MOST_VARIABLES) return;
    throw new RangeError(
      `The calls have more than ${MOST_VARIABLES} fields. Record fewer, or turn records that are used as tables into lists.`,
    );
  }
  function visit(above: readonly Step[], key: Step["key"], held: readonly unknown[]): void {
    const values = held.filter((value) => value !== undefined && value !== null);
    const steps = [...above, { key, optional: values.length < held.length }];
    if (values.length < FEWEST_VALUES || steps.length > DEEPEST) return;
    const into = (name: string | number) =>
      visit(
        steps,
        name,
        values.map((value) => (value as Record<string, unknown>)[name]),
      );
    if (values.every((value) => typeof value === "number")) add(steps, "number");
    else if (values.every((value) => ["string", "boolean"].includes(typeof value))) add(steps, "text");
    else if (values.every(isRecord)) {
      add(steps, "record");
      const names = new Set(values.flatMap(Object.keys));
      // Where a record lacks a field such as `constructor`, reading it would give what every object inherits.
      for (const name of names)
        if (!(name in {}) || values.every((value) => Object.hasOwn(value, name))) into(name);
    } else if (values.every(isList)) {
      if (areTuples(values)) for (const position of values[0].keys()) into(position);
      else {
        add([...steps, { key: "length" }], "number", "length");
        visit(
          steps,
          undefined,
          values.flatMap((list) => Array.from(list)),
        );
      }
    }
  }
  for (const root of ["input", "output", "after"] as const) {
    const held = calls.map((call) => call[root]);
    visit([], root, held);
  }
  return found;
}

const isSquare = (value: unknown) =>
  isList(value) && value.every((row) => isList(row) && row.length === value.length);

/** The sum of a list of numbers, and the diagonal of a square matrix. */
export function derivedFrom(of: Variable, calls: readonly Call[]): Variable[] {
  if (of.kind !== "number" || of.role !== "field" || of.depth === 0) return [];
  if (of.values.some((value) => value !== ABSENT && leaves(value).includes(ABSENT))) return [];
  const traits = { kind: "number", given: of.given, depth: of.depth - 1, of } as const;
  const derived = (role: "sum" | "diagonal", outer: number) => {
    const code = `law.${role}(${of.code}${outer > 0 ? `, ${outer}` : ""})`;
    const read = (call: Call) => law[role](of.read(call), outer);
    return variableOf({ name: `${role}(${of.name})`, code, read }, { ...traits, role }, calls);
  };
  const square = of.depth === 2 && of.values.every((value) => value === ABSENT || isSquare(value));
  return [derived("sum", of.depth - 1), ...(square ? [derived("diagonal", 0)] : [])];
}

export function constant(value: number, calls: readonly Call[]): Variable {
  const term = { name: String(value), code: String(value), read: () => value };
  return variableOf(term, { kind: "number", role: "constant", given: true, depth: 0 }, calls);
}
