import { type Matrix, solvePositiveDefinite, sum } from "@mmm/numerics";

/** A gradient this small, against the 1 that it starts from, is rounding error. */
const FLAT = 1e-9;

/** From the feasible `start`, the best point that uses only `allowed` and has no negative entry. */
function descend(q: Matrix, start: readonly number[], allowed: readonly number[]): number[] {
  const v = [...start];
  for (let support = allowed; ; ) {
    const within = support;
    const free = solvePositiveDefinite(
      within.map((i) => within.map((j) => q[i][j])),
      within.map(() => 1),
    );
    // How far towards the unconstrained optimum each entry can go before it reaches 0.
    const room = within.map((j, k) => (free[k] < 0 ? v[j] / (v[j] - free[k]) : 1));
    const step = Math.min(...room);
    for (const [k, j] of within.entries()) v[j] += step * (free[k] - v[j]);
    if (step === 1) return v.map((value) => Math.max(value, 0));
    support = within.filter((_, k) => room[k] > step);
    for (const j of within) if (!support.includes(j)) v[j] = 0;
  }
}

/**
 * The weights, none negative and adding up to 1, that minimise `wᵀQw` for a positive definite Q. They are
 * `v / Σv` for the `v ≥ 0` that minimises `½vᵀQv − Σv`, which Lawson and Hanson's active set finds exactly.
 */
export function simplexMinimum(q: Matrix): number[] {
  let v = q.map(() => 0);
  for (;;) {
    const support = v.flatMap((value, j) => (value > 0 ? [j] : []));
    const pull = q.map((row, i) => (v[i] > 0 ? 0 : support.reduce((rest, j) => rest - row[j] * v[j], 1)));
    const strongest = Math.max(...pull);
    if (strongest <= FLAT) break;
    const next = descend(q, v, [...support, pull.indexOf(strongest)]);
    // At each support's optimum the objective is −Σv/2. Demanding a gain keeps rounding from making a loop.
    if (sum(next) <= sum(v)) break;
    v = next;
  }
  const total = sum(v);
  return v.map((value) => value / total);
}
