import { allOf, close, identical, property, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { applied, square } from "../robust/dense.ts";
import { densityAt, plus, type Target, targetOf, times } from "./targets.ts";

const [MEMORY, REACH, NEGLIGIBLE, ITERATIONS] = [8, 2, 1e-3, 14];

/** The next point, by the dense BFGS update over the latest steps of a path (Nocedal and Wright, 6.17 and 7.20). */
function nextOf(target: Target, path: readonly number[][]): number[] {
  const gradients = path.map((x) => densityAt(target, x).gradient);
  const pairs = times(path.length - 1, (k) => ({
    s: plus(path[k + 1], -1, path[k]),
    y: plus(gradients[k], -1, gradients[k + 1]),
  }))
    .filter(({ s, y }) => dot(s, y) > 0)
    .slice(-MEMORY);
  const [x, gradient, latest] = [path[path.length - 1], gradients[path.length - 1], pairs.at(-1)];
  const scale = latest ? dot(latest.s, latest.y) / dot(latest.y, latest.y) : 1;
  const inverse = pairs.reduce(
    (h, { s, y }) => {
      const [hy, sy] = [applied(h, y), dot(s, y)];
      const own = 1 + dot(y, hy) / sy;
      return square(x.length, (i, j) => h[i][j] + (own * s[i] * s[j] - s[i] * hy[j] - hy[i] * s[j]) / sy);
    },
    square(x.length, (i, j) => (i === j ? scale : 0)),
  );
  const along = applied(inverse, gradient);
  const gains = (length: number) =>
    densityAt(target, plus(x, length, along)).value - densityAt(target, x).value >=
    1e-4 * length * dot(along, gradient);
  let length = Math.min(1, REACH / Math.max(...along.map(Math.abs)));
  while (length > 1e-15 && !gains(length)) length /= 3;
  return plus(x, length, along);
}

export const quasiNewton = property({
  id: "sampler.quasi-newton",
  claim:
    "Each step of the climb follows the BFGS direction of its last eight steps, as far as gains enough. It stops after three negligible gains in a row.",
  basis: "theorem",
  cost: "slow",
  runs: 24,
  operations: ["sampler.climb"],
  source: fc.record({
    kind: fc.integer({ min: 0, max: 3 }),
    size: fc.integer({ min: 2, max: 6 }),
    seed: seeds(),
  }),
  check: async ({ kind, size, seed }, { call }) => {
    const { uniform } = randomFrom(seed);
    const coordinates = times(size, () => ({ mean: uniform(), sd: Math.exp(3 * uniform() - 2) }));
    const normal = targetOf({ coordinates, correlation: 0.8 });
    const target = [normal, { shapes: times(size, () => 1 + 9 * uniform()) }, { degrees: 3 }, { wall: -1 }][
      kind
    ];
    const path = [times(size, (i) => (i % 2 === 0 ? -1 : 1) * (2 + 4 * uniform()))];
    const gains: number[] = [];
    const steps = [];
    // After a gain this small, rounding decides whether the next is one.
    while (path.length <= ITERATIONS && gains.every((gain) => gain > 1e-7)) {
      const [last, iterations] = [path[path.length - 1], path.length];
      const next = await call<number[]>("sampler.climb", { target, start: path[0], iterations });
      const hasStalled = gains.length >= 3 && gains.slice(-3).every((gain) => gain < NEGLIGIBLE);
      // A gain of 10⁻⁷ leaves some ten digits in the change of the gradient, and the updates may lose four.
      const step = hasStalled ? identical(next, last) : close(next, nextOf(target, path), { atol: 1e-6 });
      steps.push(allOf({ [`step ${iterations}`]: step }));
      gains.push(densityAt(target, next).value - densityAt(target, last).value);
      path.push(next);
    }
    return steps;
  },
});
