import { beyondShuffling } from "./chance.ts";
import { type Invariant, linear } from "./invariant.ts";
import { same } from "./laws.ts";
import { convinces, type Sieve, slackOf, survives } from "./sieve.ts";
import type { Variable } from "./variables.ts";

/** `Σ weight · variable + offset = 0`. The first is the variable that the invariant gives in terms of the rest. */
export interface Linear {
  readonly invariant: Invariant;
  readonly weights: ReadonlyMap<Variable, number>;
  readonly offset: number;
}

const MOST_TERMS = 4;
/** What is left of a unit column that depends on the others: rounding, magnified by their near-dependence. */
const NEGLIGIBLE = 1e-7;

const dot = (a: Float64Array, b: Float64Array) => a.reduce((total, x, i) => total + x * b[i], 0);

/**
 * Gram–Schmidt, a column at a time. Gives the weights of the earlier columns that make up a new one, or else keeps
 * it. So the relations that it finds are a basis: none follows from the others.
 */
function createSpan(): (column: Float64Array) => number[] | undefined {
  const basis: { unit: Float64Array; recipe: number[] }[] = [];
  const lengths: number[] = [];
  return (column) => {
    const length = Math.sqrt(dot(column, column));
    const rest = column.map((x) => x / length);
    const weights = lengths.map(() => 0);
    lengths.push(length);
    // Once is not enough where columns are nearly dependent, and twice is.
    for (const { unit, recipe } of [...basis, ...basis]) {
      const along = dot(unit, rest);
      for (let i = 0; i < rest.length; i++) rest[i] -= along * unit[i];
      for (let k = 0; k < recipe.length; k++) weights[k] += along * recipe[k];
    }
    const left = Math.sqrt(dot(rest, rest));
    if (left <= NEGLIGIBLE)
      return weights.map((weight, k) => (Math.abs(weight) > NEGLIGIBLE ? (weight * length) / lengths[k] : 0));
    const recipe = [...weights.map((weight) => -weight / left), 1 / left];
    if (left > NEGLIGIBLE) basis.push({ unit: rest.map((x) => x / left), recipe });
    return undefined;
  };
}

/** A weight within rounding of a short decimal is that decimal. */
function brief(weight: number): number {
  const short = Number(weight.toPrecision(5));
  return Math.abs(short - weight) <= NEGLIGIBLE * Math.abs(weight) ? short : Number(weight.toPrecision(13));
}

/** Relations among variables whose elements pair up. Inputs come first, so that outputs are put in terms of them. */
function relationsAmong(sieve: Sieve, group: readonly Variable[]): Linear[] {
  const columns = group.map(({ elements }) => elements.slice(0, sieve.first).flat() as number[]);
  // Each row counts alike, whatever the scale of its call.
  const scales = columns[0].map((_, row) => Math.max(1, ...columns.map((column) => Math.abs(column[row]))));
  const express = createSpan();
  express(Float64Array.from(scales, (scale) => 1 / scale));
  return group.flatMap((y, k) => {
    const weights = express(Float64Array.from(columns[k], (x, row) => x / scales[row]))?.map(brief);
    if (!weights) return [];
    const [offset, ...rest] = weights;
    const parts = rest.flatMap((weight, j) => (weight === 0 ? [] : [[weight, group[j]] as const]));
    if (parts.length === 0 || parts.length > MOST_TERMS) return [];
    const whole = weights.every(Number.isInteger);
    const slack = slackOf(sieve, [
      y,
      ...parts.map(([, part]) => part),
      { ...y, size: whole ? 0 : y.size || 1 },
    ]);
    const bits = beyondShuffling(y, y, (a, b) => same(a, b, slack));
    const found = linear(y, parts, offset, slack, bits / sieve.calls.length);
    if (!survives(sieve, (call) => found.holds(sieve.calls[call]))) return [];
    if (y.given) sieve.funnel.generator++;
    // Each weight was fitted, and so explains one call for nothing.
    if (y.given || !convinces(sieve, bits * (1 - weights.length / sieve.first))) return [];
    sieve.funnel.kept++;
    return {
      invariant: found,
      weights: new Map([[y, -1], ...parts.map(([w, x]) => [x, w] as const)]),
      offset,
    };
  });
}

/** Linear relations among the numbers that are always there and finite. */
export function linearRelations(sieve: Sieve, leads: readonly Variable[]): Linear[] {
  const groups = new Map<string, Variable[]>();
  for (const lead of leads.toSorted((a, b) => Number(b.given) - Number(a.given))) {
    if (lead.gaps || !lead.elements.every((some) => some.every(Number.isFinite))) continue;
    const shape = `${lead.depth} ${lead.elements.map(({ length }) => length)}`;
    groups.set(shape, [...(groups.get(shape) ?? []), lead]);
  }
  const found: Linear[] = [];
  // Lists come before their sums, because a relation between elements carries over to the sums.
  const isSettled = ({ of }: Variable) => found.some(({ invariant }) => invariant.terms[0] === of?.name);
  for (const group of [...groups.values()].sort(([a], [b]) => b.depth - a.depth)) {
    const open = group.filter((variable) => !isSettled(variable));
    if (open.some(({ given }) => !given)) found.push(...relationsAmong(sieve, open));
  }
  return found;
}
