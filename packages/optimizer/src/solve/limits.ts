import { InputError } from "@mmm/core";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A limit on the total spend of some curves. */
export interface Total extends Range {
  /** How a message speaks of it, such as `group "digital"`. */
  readonly label: string;
  readonly members: readonly number[];
}

/** Limits that can all be met. */
export interface Limits {
  readonly min: readonly number[];
  readonly max: readonly number[];
  /** `max`, cut down to what the totals that hold the curve allow. */
  readonly reach: readonly number[];
  /** Disjoint or nested, each before any that holds it. The last is the budget, and holds every curve. */
  readonly totals: readonly Total[];
  /** For each curve, then for each total, the smallest total that holds it; −1 for the budget. */
  readonly parents: readonly number[];
  /** Further totals, which do not fit in that tree. */
  readonly overlaps: readonly Total[];
  /** The least that can be spent in all, and no less than the most. */
  readonly least: number;
  readonly most: number;
}

/** Limits are sums of rounded amounts, so they may cross by this share and still be met. */
const SLACK = 1e-12;

export function exceeds(amount: number, limit: number): boolean {
  return amount - limit > SLACK * Math.abs(amount);
}

export function sumOf(amounts: ArrayLike<number>, members: readonly number[]): number {
  let sum = 0;
  for (const i of members) sum += amounts[i];
  return sum;
}

/** An amount as a message shows it. */
export function money(amount: number): string {
  const digits = Math.abs(amount) < 1000 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 2 };
  return amount.toLocaleString("en-US", digits);
}

function findParents(count: number, totals: readonly Total[]): number[] {
  const parents = new Array<number>(count + totals.length).fill(-1);
  for (let t = totals.length - 1; t >= 0; t--) {
    const { members } = totals[t];
    parents[count + t] = parents[members[0]];
    for (const i of members) parents[i] = t;
  }
  return parents;
}

/** Arranges disjoint or nested limits as a tree, or explains each that cannot be met and gives `advice`. */
export function nestLimits(
  curves: readonly Omit<Total, "members">[],
  groups: readonly Total[],
  budget: Range,
  advice: readonly string[] = [],
): Limits {
  const everything = { ...budget, label: "the budget", members: curves.map((_, i) => i) };
  const totals = [...groups, everything].sort((a, b) => a.members.length - b.members.length);
  const parents = findParents(curves.length, totals);
  const inside = totals.map(() => ({ least: 0, most: 0, parts: [] as Omit<Total, "members">[] }));
  const problems: string[] = [];
  let range = { least: 0, most: 0 };

  [...curves, ...totals].forEach(({ label, min, max }, node) => {
    const { least, most, parts } = inside[node - curves.length] ?? { least: min, most: max, parts: [] };
    if (exceeds(min, max)) {
      problems.push(
        `The minimum of ${label}, ${money(min)}, is above its maximum, ${money(max)}. Change one of them.`,
      );
    } else if (exceeds(least, max)) {
      problems.push(
        `The minimums add up to ${money(least)} (${largest(parts, "min")}), but ${label} allows only ${money(max)}. ` +
          `Raise it by ${money(least - max)}, or lower the minimums.`,
      );
    } else if (exceeds(min, most)) {
      problems.push(
        `The maximums add up to ${money(most)} (${largest(parts, "max")}), but ${label} needs ${money(min)}. ` +
          `Lower it by ${money(min - most)}, or raise the maximums.`,
      );
    }
    range = { least: Math.min(Math.max(least, min), max), most: Math.min(most, max) };
    const parent = inside[parents[node]];
    if (!parent) return;
    parent.least += range.least;
    parent.most += range.most;
    parent.parts.push({ label, min: range.least, max: range.most });
  });
  if (problems.length > 0) throw new InputError([...problems, ...advice]);

  const min = curves.map((curve) => curve.min);
  const max = curves.map((curve) => curve.max);
  const reach = [...max];
  for (const total of totals)
    for (const i of total.members) reach[i] = Math.max(Math.min(reach[i], total.max), min[i]);
  return { min, max, reach, totals, parents, overlaps: [], ...range };
}

/** The largest few parts of a sum, for a message. */
function largest(parts: readonly Omit<Total, "members">[], side: "min" | "max"): string {
  const shown = parts.toSorted((a, b) => b[side] - a[side]).slice(0, 5);
  const rest = parts.length > shown.length ? [`${parts.length - shown.length} more`] : [];
  return [...shown.map((part) => `${part.label} ${money(part[side])}`), ...rest].join(", ");
}
