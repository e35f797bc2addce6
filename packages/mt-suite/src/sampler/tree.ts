// With the momentum given, a transition can only end in a few ways, one for each run of directions. All are listed.
import { anchor } from "@mmm/metamorphic";
import { dot } from "../arithmetic.ts";
import { divergesFrom, endsAsOne, orbitOf, type Start, startOf, starts, type Transition } from "./orbit.ts";
import { mean, plus, times } from "./targets.ts";

const MAX_DEPTH = 10;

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
  const diverges = (n: number) => divergesFrom(at(0), at(n));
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

export const noUTurn = anchor({
  id: "sampler.no-u-turn",
  claim:
    "Under any metric, and with steps of one stage or two, a trajectory doubles until its first U-turn, divergence or one-way step. It ends on one of its points, and reports its true steps, energy and acceptance.",
  basis: "theorem",
  // A turn that only one of the six tests sees is rare.
  runs: 800,
  operation: "sampler.transition",
  source: starts,
  input: startOf,
  expect: (found: Transition, _, start) => endsAsOne(found, start, endingsOf),
});
