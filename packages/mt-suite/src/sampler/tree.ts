// With the momentum given, a transition can only end in a few ways, one for each run of directions. All are listed.
import {
  anchor,
  type Comparison,
  close,
  inconclusive,
  logReal,
  randomFrom,
  real,
  seeds,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { applied, square } from "../robust/dense.ts";
import { type Chain, densityAt, mean, plus, type Target, times } from "./targets.ts";

const [MAX_DEPTH, DIVERGENCE, KEPT_ENERGY] = [10, 1000, 3];

interface State {
  readonly position: number[];
  readonly momentum: number[];
  readonly energy: number;
}

interface Start {
  readonly target: Target;
  readonly chain: Chain;
  readonly momentum: number[];
}

interface Transition {
  readonly position: number[];
  readonly energy: number;
  readonly acceptance: number;
  readonly treeDepth: number;
  readonly leapfrogs: number;
  readonly divergent: boolean;
}

/** The points of the orbit by their number, which is negative before the start, with what the step to each took. */
function orbitOf({ target, chain: { position, root, stepSize, halvings = 0, twoStage }, momentum }: Start) {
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

/** Each way to end that has the reported depth and count of steps, with the points that it may then draw. */
function endingsOf(start: Start, { treeDepth, leapfrogs }: Transition) {
  const at = orbitOf(start);
  const turnsOver = (low: number, high: number) => {
    const total = times(high - low, (i) => at(low + i + 1).momentum).reduce(
      (a, b) => plus(a, 1, b),
      at(low).momentum,
    );
    return !(dot(total, at(low).momentum) > 0 && dot(total, at(high).momentum) > 0);
  };
  /** As in Stan: the whole span, and each half with one point of the other. */
  function turns(one: number, other: number): boolean {
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    const middle = (low + high - 1) / 2;
    return turnsOver(low, high) || turnsOver(low, middle + 1) || turnsOver(middle, high);
  }
  const diverges = (n: number) =>
    !(Math.abs(at(n).energy) < Infinity && at(n).energy - at(0).energy < DIVERGENCE);
  /** Adds a subtree's points to `visited`, until one is unsound or a span turns. Says whether it is whole. */
  function builds(first: number, way: number, size: number, visited: number[]): boolean {
    if (size === 1) return visited.push(first) > 0 && !diverges(first) && at(first).reversible;
    const half = size / 2;
    return (
      builds(first, way, half, visited) &&
      builds(first + way * half, way, half, visited) &&
      !turns(first, first + way * (size - 1))
    );
  }
  function* grown(
    low: number,
    high: number,
    depth: number,
  ): Generator<{ visited: number[]; kept: number[] }> {
    const kept = times(high - low + 1, (i) => low + i);
    const inner = kept.filter((n) => n !== 0);
    if (depth === MAX_DEPTH || (depth > 0 && turns(low, high))) {
      if (depth === treeDepth) yield { visited: inner, kept };
      return;
    }
    for (const way of [1, -1]) {
      const visited = [...inner];
      if (!builds(way > 0 ? high + 1 : low - 1, way, kept.length, visited)) {
        if (depth === treeDepth) yield { visited, kept };
      } else if (depth < treeDepth) {
        yield* way > 0
          ? grown(low, high + kept.length, depth + 1)
          : grown(low - kept.length, high, depth + 1);
      }
    }
  }
  // A point that is unsound is never accepted.
  const chanceOf = (n: number) =>
    diverges(n) || !at(n).reversible ? 0 : Math.min(Math.exp(at(0).energy - at(n).undivided), 1) || 0;
  return [...grown(0, 0, 0)]
    .filter(({ visited }) => visited.reduce((total, n) => total + at(n).leapfrogs, 0) === leapfrogs)
    .flatMap(({ visited, kept }) => {
      const [acceptance, divergent] = [mean(visited.map(chanceOf)), visited.some(diverges)];
      return kept.map((n) => ({ position: at(n).position, energy: at(n).energy, acceptance, divergent }));
    });
}

/** Steps on a normal target are stable, and those on a stiff one are so long that its trees stay short. */
const KINDS = {
  normal: { stepSize: logReal(0.25, 1.2), halvings: fc.constant(0) },
  stiff: { stepSize: real(1.5, 4), halvings: fc.integer({ min: 0, max: 3 }) },
  walled: { stepSize: real(0.4, 1.2), halvings: fc.integer({ min: 0, max: 2 }) },
};

export const noUTurn = anchor({
  id: "sampler.no-u-turn",
  claim:
    "Under any metric, and with steps of one stage or two, a trajectory doubles until its first U-turn, divergence or one-way step. It ends on one of its points, and reports its true steps, energy and acceptance.",
  basis: "theorem",
  // A turn that only one of the six tests sees is rare.
  runs: 800,
  operation: "sampler.transition",
  source: fc.record({
    steps: fc.oneof(
      ...(["normal", "normal", "stiff", "walled"] as const).map((kind) =>
        fc.record({ kind: fc.constant(kind), ...KINDS[kind] }),
      ),
    ),
    twoStage: fc.boolean(),
    size: fc.integer({ min: 1, max: 5 }),
    dense: fc.integer({ min: 0, max: 5 }),
    seed: seeds(),
  }),
  input: (
    { steps: { kind, stepSize, halvings }, twoStage, size, seed, ...source },
    noise,
  ): Start & { seed: number } => {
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
  },
  expect: (found: Transition, _, start) => {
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
  },
});
