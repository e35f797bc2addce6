// The points that a trajectory passes, given its momentum, and the starts from which transitions are checked against them.
import {
  type Comparison,
  close,
  type Expectation,
  inconclusive,
  logReal,
  randomFrom,
  real,
  seeds,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { applied, square } from "../robust/dense.ts";
import { type Chain, densityAt, plus, type Target, times } from "./targets.ts";

const [DIVERGENCE, KEPT_ENERGY] = [1000, 3];

interface State {
  readonly position: number[];
  readonly momentum: number[];
  readonly energy: number;
}

export interface Start {
  readonly target: Target;
  readonly chain: Chain;
  readonly momentum: number[];
}

export interface Transition {
  readonly position: number[];
  readonly energy: number;
  readonly acceptance: number;
  readonly treeDepth: number;
  readonly leapfrogs: number;
  readonly divergent: boolean;
}

/** The points of the orbit by their number, which is negative before the start, with what the step to each took. */
export function orbitOf({
  target,
  chain: { position, root, stepSize, halvings = 0, twoStage },
  momentum,
}: Start) {
  /** For each move of a step, the shares of the step for which the force acts before it and after it. */
  const stages = twoStage
    ? [
        [0.21178, 0.28822],
        [0.28822, 0.21178],
      ]
    : [[0.5, 0.5]];
  const transposed = square(root.length, (i, j) => root[j][i]);
  const force = (x: number[]) => applied(transposed, densityAt(target, x).gradient);
  const stateAt = (x: number[], p: number[]): State => ({
    position: x,
    momentum: p,
    energy: dot(p, p) / 2 - densityAt(target, x).value,
  });
  function stepFrom(from: State, step: number) {
    let leapfrogs = 0;
    function inParts(start: State, length: number, halved: number) {
      let state = start;
      const part = length / (1 << halved);
      for (let i = 0; i < stages.length << halved && Number.isFinite(state.energy); i++, leapfrogs++) {
        const [before, after] = stages[i % stages.length];
        const p = plus(state.momentum, part * before, force(state.position));
        const x = plus(state.position, part / stages.length, applied(root, p));
        state = stateAt(x, plus(p, part * after, force(x)));
      }
      return { state, kept: Math.abs(state.energy - start.energy) <= KEPT_ENERGY };
    }
    const tries = [inParts(from, step, 0)];
    while (!tries[tries.length - 1].kept && tries.length <= halvings)
      tries.push(inParts(from, step, tries.length));
    const { state } = tries[tries.length - 1];
    const coarser = times(tries.length - 1, (halved) => halved).reverse();
    const reversible = !coarser.some((halved) => inParts(state, -step, halved).kept);
    return { ...state, undivided: tries[0].state.energy, reversible, leapfrogs };
  }
  const points = new Map([
    [0, { ...stateAt(position, momentum), undivided: 0, reversible: true, leapfrogs: 0 }],
  ]);
  return function at(n: number): ReturnType<typeof stepFrom> {
    const point = points.get(n) ?? stepFrom(at(n - Math.sign(n)), Math.sign(n) * stepSize);
    points.set(n, point);
    return point;
  };
}

export const divergesFrom = (start: State, { energy }: State) =>
  !(Math.abs(energy) < Infinity && energy - start.energy < DIVERGENCE);

/** Steps on a normal target are stable, and those on a stiff one are so long that its trees stay short. */
const KINDS = {
  normal: { stepSize: logReal(0.25, 1.2), halvings: fc.constant(0) },
  stiff: { stepSize: real(1.5, 4), halvings: fc.integer({ min: 0, max: 3 }) },
  walled: { stepSize: real(0.4, 1.2), halvings: fc.integer({ min: 0, max: 2 }) },
};

export const starts = fc.record({
  steps: fc.oneof(
    ...(["normal", "normal", "stiff", "walled"] as const).map((kind) =>
      fc.record({ kind: fc.constant(kind), ...KINDS[kind] }),
    ),
  ),
  twoStage: fc.boolean(),
  size: fc.integer({ min: 1, max: 5 }),
  dense: fc.integer({ min: 0, max: 5 }),
  seed: seeds(),
});

type Source = typeof starts extends fc.Arbitrary<infer Drawn> ? Drawn : never;

export function startOf(
  { steps: { kind, stepSize, halvings }, twoStage, size, seed, ...source }: Source,
  noise: number,
): Start & { seed: number } {
  const { normal, uniform } = randomFrom(seed);
  const dense = Math.min(source.dense, size);
  const root = square(size, (i, j) =>
    i === j ? 0.3 + uniform() : j < i && i < dense ? 0.2 * uniform() - 0.1 : 0,
  );
  const targets = {
    normal: { mean: times(size, uniform), precision: square(size, (i, j) => Number(i === j)) },
    stiff: { shapes: times(size, () => 1 + uniform()) },
    walled: { wall: 1 },
  };
  const steps = { stepSize: twoStage ? 2 * stepSize : stepSize, halvings, twoStage };
  const chain = { position: times(size, () => 2 * uniform() - 1), root, dense, ...steps };
  return { target: targets[kind], chain, momentum: times(size, normal), seed: noise };
}

type Ending = Pick<Transition, "position" | "energy" | "acceptance" | "divergent">;

/** Compares a transition with the nearest of the ways in which it could have ended. */
export function endsAsOne(
  found: Transition,
  start: Start,
  endingsOf: (start: Start, found: Transition) => Ending[],
): Expectation {
  const { position, energy, acceptance, divergent } = found;
  const endings = endingsOf(start, found);
  // The few steps of a stiff orbit may multiply a rounding error by a million.
  const comparisons = endings.map((ending) =>
    close({ position, energy, acceptance, divergent }, ending, { atol: 1e-6, rtol: 1e-6 }),
  );
  const none: Comparison = {
    what: "some trajectory has this depth and these steps",
    gap: Infinity,
    allowed: 0,
    actual: found,
  };
  const nearest = comparisons.reduce(
    (best, own) => (own.gap - own.allowed < best.gap - best.allowed ? own : best),
    none,
  );
  if (nearest.gap <= nearest.allowed) return nearest;
  // A rare one multiplies it by more, which a nudge of some hundred roundings shows.
  const nudged = endingsOf({ ...start, momentum: start.momentum.map((p) => p * (1 + 1e-13)) }, found);
  const { gap, allowed } = close(nudged, endings, { atol: 1e-6, rtol: 1e-6 });
  return gap > allowed ? inconclusive("The orbit is chaotic, so rounding decides its end.") : nearest;
}
