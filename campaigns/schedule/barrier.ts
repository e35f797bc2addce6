// A log-barrier Newton method with finite differences. It shares no code and no idea with the product's search.
import { Matrix, solve } from "ml-matrix";

/** `weights · x ≤ most`. */
export interface Inequality {
  readonly weights: readonly number[];
  readonly most: number;
}

/** One term of a concave objective, which reads only the variables in `own`. */
export interface Term {
  readonly own: readonly number[];
  value(x: readonly number[]): number;
}

/** A step of h leaves errors of h² in the differences, and of 10⁻¹⁶/h² in the second ones. */
const H = 1e-4;
/** The barrier's weights, as shares of the objective. The last leaves a gap of that share times the inequalities. */
const WEIGHTS = [1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8];

const slackOf = ({ weights, most }: Inequality, x: readonly number[]) =>
  weights.reduce((left, weight, j) => left - weight * x[j], most);

/** Adds a term's gradient and Hessian. They are taken a step above `x`, so that no spend is negative. */
function differentiate(
  { own, value }: Term,
  x: readonly number[],
  gradient: number[],
  hessian: Matrix,
): void {
  const at = (...moved: number[]) =>
    value(x.map((amount, j) => amount + H * moved.filter((k) => k === j).length));
  const here = at();
  const single = own.map((j) => at(j));
  for (const [a, j] of own.entries()) {
    for (const [b, k] of own.slice(0, a + 1).entries()) {
      const second = (at(j, k) - single[a] - single[b] + here) / H ** 2;
      hessian.set(j, k, second).set(k, j, second);
    }
    gradient[j] = (single[a] - here) / H - (H / 2) * hessian.get(j, j);
  }
}

/** The maximum within the inequalities, at the same sum as `start`, which lies strictly inside them. */
export function barrierMaximum(
  terms: readonly Term[],
  inequalities: readonly Inequality[],
  start: readonly number[],
): number {
  const n = start.length;
  const objective = (x: readonly number[]) => terms.reduce((total, { value }) => total + value(x), 0);
  const scale = objective(start);
  let x = start;
  for (const weight of WEIGHTS.map((share) => share * scale)) {
    const penalised = (y: readonly number[]) =>
      inequalities.reduce((total, each) => total + weight * Math.log(slackOf(each, y)), objective(y));
    for (let step = 0; step < 30; step++) {
      const gradient = new Array<number>(n + 1).fill(0);
      const system = new Matrix(n + 1, n + 1);
      for (const term of terms) differentiate(term, x, gradient, system);
      for (let j = 0; j < n; j++) {
        system.set(j, n, 1).set(n, j, 1);
        for (const each of inequalities.filter(({ weights }) => weights[j] !== 0)) {
          const slack = slackOf(each, x);
          gradient[j] -= (weight * each.weights[j]) / slack;
          for (let k = 0; k < n; k++)
            system.set(j, k, system.get(j, k) - (weight * each.weights[j] * each.weights[k]) / slack ** 2);
        }
      }
      const move = solve(system, Matrix.columnVector(gradient)).to1DArray();
      const along = (share: number) => x.map((amount, j) => amount - share * move[j]);
      const before = penalised(x);
      let share = 1;
      while (share > 1e-9 && !(penalised(along(share)) > before)) share /= 2;
      if (share <= 1e-9) break;
      x = along(share);
      if (penalised(x) - before < weight / 100) break;
    }
  }
  return objective(x);
}
