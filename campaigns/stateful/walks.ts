// Random walks from the origin of a d-dimensional grid, and the share that they visit of the box |xᵢ| < d.
import { type Command, stateful } from "@mmm/metamorphic";

const [WALKS, LENGTH] = [10_000, 10];

type Point = readonly number[];

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const sizeOfBox = (d: number) => (2 * d - 1) ** d;

/** The points with falling coordinates from `most` to 0, within `left` steps. Every other is a reflection of one. */
function shapes(d: number, most: number, left: number): Point[] {
  if (d === 0) return [[]];
  const firsts = [...Array(Math.min(most, left) + 1).keys()];
  return firsts.flatMap((x) => shapes(d - 1, x, left - x).map((rest) => [x, ...rest]));
}

function reflections(point: Point): number {
  const ties = [...new Set(point)].map((x) => point.filter((y) => y === x).length);
  return (
    ties.reduce((n, tied) => n / factorial(tied), factorial(point.length)) * 2 ** point.filter(Boolean).length
  );
}

/** The expected share, and an upper bound on the standard deviation of one simulation's share. */
export function exactCoverage(d: number, walks = WALKS, length = LENGTH): { share: number; sd: number } {
  const known = new Map<string, number>();
  function chanceAt(point: Point, step: number): number {
    if (step === 0) return Number(point.every((x) => x === 0));
    const key = `${step} ${point.map(Math.abs).sort()}`;
    if (!known.has(key)) {
      const from = point.flatMap((x, i) => [point.with(i, x - 1), point.with(i, x + 1)]);
      known.set(key, sum(from.map((earlier) => chanceAt(earlier, step - 1))) / (2 * d));
    }
    return known.get(key) as number;
  }
  const origin = Array<number>(d).fill(0);
  let [visited, visitedOnce] = [1, 0];
  for (const point of shapes(d, d - 1, length).slice(1)) {
    // A walk that is at a point came there first at some step k, and has since returned: P(n) = Σ first(k) · P₀(n − k).
    const first: number[] = [];
    for (let n = 0; n <= length; n++)
      first.push(chanceAt(point, n) - sum(first.map((chance, k) => chance * chanceAt(origin, n - k))));
    const hit = sum(first);
    visited += reflections(point) * -Math.expm1(walks * Math.log1p(-hit));
    visitedOnce += reflections(point) * walks * hit * (1 - hit) ** (walks - 1);
  }
  // Efron–Stein: the variance is at most Σ E[(points that only walk i visits)²], and a walk has `length` at most.
  return { share: visited / sizeOfBox(d), sd: Math.sqrt(length * visitedOnce) / sizeOfBox(d) };
}

/** The share that the stateful tester's own scripts visit, with a command for each axis. */
export function simulatedCoverage(d: number, seed: number, focus = d): number {
  const along = (i: number): Command<Point, number> => ({
    choices: () => [-1, 1],
    next: (point, step) => point.with(i, point[i] + step),
  });
  const origin = Array<number>(d).fill(0);
  const { states } = stateful<Point, number, unknown>({
    id: `walk.${d}`,
    claim: "Only its reach is used.",
    basis: "theorem",
    operation: "walk",
    model: {
      initial: origin,
      commands: Object.fromEntries(origin.map((_, i) => [`axis ${i}`, along(i)])),
      abstract: (point) => (point.every((x) => Math.abs(x) < d) ? `${point}` : "outside"),
    },
    steps: LENGTH,
    focus,
    expect: () => [],
  }).visited({ seed, runs: WALKS });
  return states.filter(({ name }) => name !== "outside").length / sizeOfBox(d);
}
