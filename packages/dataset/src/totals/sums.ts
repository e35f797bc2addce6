import { dot, solvePositiveDefinite } from "@mmm/numerics";
import { isTotalLabel } from "../table/body.ts";

/** By label, the amount in each group of rows, such as a date. */
export type Amounts = ReadonlyMap<string, Float64Array>;

export interface Totals {
  /** The labels whose amounts are in those of other labels. */
  readonly sure: readonly string[];
  /** The labels that equal a sum of others, but might by chance or by design, as one half of a budget that is split 50, 30 and 20. */
  readonly unsure: readonly string[];
}

/** Sums in fewer groups than this could match by chance. */
const FEWEST_GROUPS = 6;
/** Subtotals are looked for among this many labels at most, since each takes a regression. */
const MOST_PARTS = 60;
const RIDGE = 1e-10;

/** `Total US`, `All campaigns` or `North Total`: perhaps a total, and perhaps a name. */
export const soundsTotal = (label: string): boolean =>
  isTotalLabel(label) ||
  /^(grand |sub-?)?total\b|\b(sub)?total$|^\(?(all|overall|national|nationwide|gesamt)\b/i.test(label);

export const isNamedTotal = (label: string): boolean => /^(grand )?total\b/i.test(label);

const totalOf = (values: Float64Array) => values.reduce((total, value) => total + value, 0);
const sumAt = (parts: readonly Float64Array[], i: number) =>
  parts.reduce((total, part) => total + part[i], 0);

/** Each term may have been rounded to a whole number, which must not let small counts pass. */
export const isSumOf = (whole: number, sum: number, terms: number): boolean =>
  Math.abs(whole - sum) <=
  Math.max(1e-4 * Math.abs(whole), Math.min((terms + 1) / 2, 0.01 * Math.abs(whole)));

/** The groups in which `whole` is the sum of `parts`, if that is nine in ten of those where it has an amount. */
function matching(whole: Float64Array, parts: readonly Float64Array[]): number[] {
  const active = [...whole.keys()].filter((i) => whole[i] !== 0);
  const matched = active.filter((i) => isSumOf(whole[i], sumAt(parts, i), parts.length));
  return matched.length >= 0.9 * active.length ? matched : [];
}

/** The parts that a regression gives a weight of 1. */
function likelyParts(whole: Float64Array, parts: readonly Float64Array[]): Float64Array[] {
  if (parts.length < 3 || parts.length > MOST_PARTS || whole.length < parts.length + FEWEST_GROUPS) return [];
  const lengths = parts.map((part) => Math.sqrt(dot(part, part)) || 1);
  if (!Number.isFinite(dot(whole, whole) + Math.max(...lengths))) return [];
  // The weights need only be told from a half, so the normal equations do, with a ridge for parts that are alike.
  const normal = parts.map((a, i) =>
    parts.map((b, j) => dot(a, b) / (lengths[i] * lengths[j]) + (i === j ? RIDGE : 0)),
  );
  const weights = solvePositiveDefinite(
    normal,
    parts.map((part, j) => dot(part, whole) / lengths[j]),
  );
  return parts.filter((_, j) => weights[j] / lengths[j] > 0.5);
}

/** A sum of parts whose shares move from group to group is no accident. Rounding moves them a little. */
function sharesVary(whole: Float64Array, parts: readonly Float64Array[], groups: readonly number[]): boolean {
  return parts.some((part) => {
    const share = totalOf(part) / totalOf(whole);
    return groups.filter((i) => !isSumOf(part[i], share * whole[i], 1)).length >= FEWEST_GROUPS / 2;
  });
}

/**
 * The labels that equal the sum of all smaller ones or of some of them, whatever they are called. A sum in few groups is
 * enough for a label that `isTotalElsewhere`.
 */
export function findTotals(amounts: Amounts, isTotalElsewhere = (_label: string) => false): Totals {
  const size = new Map([...amounts].map(([label, values]) => [label, Math.abs(totalOf(values))]));
  // A total of one part is no larger than it, so a label that sounds like one goes last among equals.
  const rank = (label: string) => (size.get(label) ?? 0) * (soundsTotal(label) ? 1.01 : 1);
  const [sure, unsure]: string[][] = [[], []];
  const parts: Float64Array[] = [];
  let partsSize = 0;
  for (const [label, whole] of [...amounts].sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1))) {
    const isNamed = soundsTotal(label);
    const isKnown = () => isNamed || isTotalElsewhere(label);
    const own = size.get(label) ?? 0;
    const [terms, groups] =
      [own > 0.5 * partsSize ? parts : [], likelyParts(whole, parts)]
        .filter((each) => each.length > (isNamed ? 0 : 1))
        .map((each) => [each, matching(whole, each)] as const)
        .find(([, found]) => found.length >= FEWEST_GROUPS / 2 || (found.length > 0 && isKnown())) ?? [];
    // An account's total also holds what the export left out.
    const covers =
      isNamedTotal(label) && parts.length > 1 && whole.every((value, i) => value >= sumAt(parts, i));
    const isShown = terms && groups && groups.length >= FEWEST_GROUPS && sharesVary(whole, terms, groups);
    if (covers || isShown || (terms && isKnown())) sure.push(label);
    else {
      if (terms) unsure.push(label);
      parts.push(whole);
      partsSize += own;
    }
  }
  return { sure, unsure };
}

/** Among rows in the order of their groups: one that is the sum of its group's others, if nine in ten such groups have one. */
export function unlabelledTotal(
  rows: Uint32Array,
  groups: Int32Array,
  amounts: Float64Array,
): number | undefined {
  const found: number[] = [];
  let tried = 0;
  for (let i = 0; i < rows.length; ) {
    let largest = rows[i];
    let [sum, terms] = [0, 0];
    for (const group = groups[largest]; groups[rows[i]] === group; i++) {
      if (!(amounts[rows[i]] > 0)) continue;
      sum += amounts[rows[i]];
      terms++;
      if (!(amounts[largest] >= amounts[rows[i]])) largest = rows[i];
    }
    if (terms < 3) continue;
    tried++;
    if (isSumOf(amounts[largest], sum - amounts[largest], terms - 1)) found.push(largest);
  }
  return found.length >= Math.max(FEWEST_GROUPS / 2, 0.9 * tried) ? found[0] : undefined;
}

/** Enough to tell a total, and few enough to keep a large file quick. */
const MOST_GROUPS = 200;
const MOST_LABELS = 2_000;

/** Some of the groups, evenly spread, each with its place among them. */
export const sampleOf = (groups: readonly number[]): Map<number, number> =>
  new Map(
    groups.filter((_, i) => i % Math.ceil(groups.length / MOST_GROUPS) === 0).map((group, i) => [group, i]),
  );

/** Adds up rows by label and group. With `isRepeated`, a group's rows repeat one amount. NaN is no group or amount. */
export function amountsBy(
  rows: Iterable<number>,
  groupOf: (row: number) => number,
  labelOf: (row: number) => string,
  amountOf: (row: number) => number,
  isRepeated = false,
): Amounts {
  const distinct = new Set<number>();
  for (const row of rows) distinct.add(groupOf(row));
  const groups = sampleOf([...distinct].filter((group) => !Number.isNaN(group)).sort((a, b) => a - b));
  const amounts = new Map<string, Float64Array>();
  for (const row of rows) {
    const group = groups.get(groupOf(row));
    const value = group === undefined ? Number.NaN : amountOf(row);
    if (group === undefined || Number.isNaN(value)) continue;
    const label = labelOf(row);
    const values = amounts.get(label) ?? new Float64Array(groups.size);
    values[group] = value + (isRepeated ? 0 : values[group]);
    if (amounts.set(label, values).size > MOST_LABELS) return new Map();
  }
  return amounts;
}

/** The totals among whole columns, each of which gives its amount in a row. */
export function totalColumns(
  rows: number,
  columns: ReadonlyMap<string, (row: number) => number>,
): readonly string[] {
  const sampled = [...sampleOf(Array.from({ length: rows }, (_, row) => row)).keys()];
  const amounts = [...columns].map(
    ([name, amountOf]) => [name, Float64Array.from(sampled, (row) => amountOf(row) || 0)] as const,
  );
  const found = findTotals(new Map(amounts.map(([, values], i) => [String(i), values])));
  // Columns are judged by their numbers alone, since `Total TV` may be all of one channel.
  return found.sure.map((i) => amounts[Number(i)][0]);
}
