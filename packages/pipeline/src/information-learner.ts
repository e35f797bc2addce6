import { addScaled, dot, invertPositiveDefinite, orthonormal, variance } from "@mmm/numerics";

/** For each term, this many of the draws with the most leverage are worked out: a regression errs most at those. */
const EXTREME_PER_TERM = 4;
/** So are this many of the others, evenly spaced. They stand for all the others when the error is estimated. */
const ORDINARY = 100;
/** An error whose sd passes this share of the quantity's own would move EVSI by 0.1%. */
const TOLERANCE = 0.03;
/** A term that the earlier ones give to within this share of its size adds only rounding, and is dropped. */
const REDUNDANT = 1e-6;
/** Keeps the normal equations of orthonormal terms solvable on any of the draws. */
const RIDGE = 1e-10;

function unitOf(term: Float64Array): Float64Array {
  const unit = new Float64Array(term.length);
  addScaled(unit, 1 / Math.sqrt(dot(term, term)), term);
  return unit;
}

/**
 * A regression on draws of some terms. It asks for a quantity in a few of the draws, and gives it in all of them; or
 * nothing, if it misses too widely the draws that it leaves out one by one.
 */
export function learner(terms: readonly Float64Array[]) {
  const count = terms[0].length;
  const basis = orthonormal(terms.map(unitOf), REDUNDANT);
  const extreme = EXTREME_PER_TERM * basis.length;
  if (extreme === 0 || 2 * (extreme + ORDINARY) > count) return () => undefined;
  const leverage = new Float64Array(count);
  for (const unit of basis) for (let i = 0; i < count; i++) leverage[i] += unit[i] * unit[i];
  const ranked = [...leverage.keys()].sort((a, b) => leverage[b] - leverage[a]);
  const step = (count - extreme) / ORDINARY;
  const ordinary = Array.from({ length: ORDINARY }, (_, i) => ranked[extreme + Math.floor((i + 0.5) * step)]);
  const chosen = [...ordinary, ...ranked.slice(0, extreme)];
  const few = basis.map((unit) => Float64Array.from(chosen, (draw) => unit[draw]));
  const gram = few.map((a) => few.map((b) => dot(a, b) + (a === b ? RIDGE : 0)));
  const inverse = invertPositiveDefinite(gram).map((line) => Float64Array.from(line));
  /** Leaving a draw out divides its residual by this. */
  const shrinkage = ordinary.map((draw) => {
    const row = Float64Array.from(basis, (unit) => unit[draw]);
    const solved = row.map((_, k) => dot(inverse[k], row));
    return 1 - dot(row, solved);
  });

  return (exact: (only: readonly number[]) => Float64Array): Float64Array | undefined => {
    const known = exact(chosen);
    const moments = Float64Array.from(few, (unit) => dot(unit, known));
    const learned = new Float64Array(count);
    for (const [k, unit] of basis.entries()) addScaled(learned, dot(inverse[k], moments), unit);
    const misses = Float64Array.from(ordinary, (draw, i) => (known[i] - learned[draw]) / shrinkage[i]);
    for (const [i, draw] of chosen.entries()) learned[draw] = known[i];
    return dot(misses, misses) <= TOLERANCE ** 2 * variance(learned) * ORDINARY ? learned : undefined;
  };
}
