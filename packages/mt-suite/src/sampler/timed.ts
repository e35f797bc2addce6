// Trajectories whose length the warm-up has measured, which need no tree.
import {
  allOf,
  anchor,
  atLeast,
  close,
  identical,
  property,
  randomFrom,
  real,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { divergesFrom, endsAsOne, orbitOf, type Start, startOf, starts, type Transition } from "./orbit.ts";
import { type Chain, mean, times } from "./targets.ts";

const [SHORTEST, LONGEST, STRIDE] = [0.3, 0.95, 0.75];

/** For each number of steps that has the reported depth and cost, the points that may then be drawn. */
function endingsOf({ chain, ...start }: Start, { treeDepth, leapfrogs }: Transition) {
  const { duration = 0 } = chain;
  const stepSize = STRIDE * chain.stepSize;
  const at = orbitOf({ ...start, chain: { ...chain, stepSize } });
  const sound = (n: number) => !divergesFrom(at(0), at(n)) && at(n).reversible;
  const [fewest, most] = [SHORTEST, LONGEST].map((share) =>
    Math.max(Math.round((share * duration) / stepSize), 1),
  );
  return times(most - fewest + 1, (i) => fewest + i).flatMap((steps) => {
    const last = times(steps, (i) => i + 1).find((n) => !sound(n)) ?? steps;
    const fillsTree = last >= (1 << treeDepth) - 1 && last < (2 << treeDepth) - 1;
    if (!fillsTree || sum(times(last, (i) => at(i + 1).leapfrogs)) !== leapfrogs) return [];
    const acceptance = sound(last) ? Math.min(Math.exp(at(0).energy - at(last).energy), 1) : 0;
    const divergent = divergesFrom(at(0), at(last));
    return [...(acceptance < 1 ? [at(0)] : []), ...(acceptance > 0 ? [at(last)] : [])].map(
      ({ position, energy }) => ({ position, energy, acceptance, divergent }),
    );
  });
}

const trajectory = anchor({
  id: "sampler.timed-trajectory",
  claim:
    "Given a duration, a trajectory lasts 0.3 to 0.95 of it, in steps of 0.75 of the tuned one. It ends on its last point or where it began, as it must after a divergence or a one-way step, and reports its true steps, energy and acceptance.",
  basis: "theorem",
  runs: 300,
  operation: "sampler.transition",
  source: fc.tuple(starts, real(0.5, 7)),
  input: ([source, steps], noise) => {
    const { chain, ...start } = startOf(source, noise);
    return { ...start, chain: { ...chain, duration: steps * chain.stepSize } };
  },
  expect: (found: Transition, _, start) => endsAsOne(found, start, endingsOf),
});

const STARTS = 10_000;

const invariant = property({
  id: "sampler.timed-invariant",
  claim:
    "Timed trajectories keep exact draws exact, however coarse their steps, and two of them leave a draw far from where it was.",
  conditions:
    "The target is a standard normal, on which a trajectory of one fixed length could come back to its start.",
  basis: "statistical",
  cost: "slow",
  runs: 4,
  operations: ["sampler.transitions"],
  source: fc.record({ stepSize: real(2, 2.4), duration: real(4, 8) }),
  check: async ({ stepSize, duration }, { call, seed }) => {
    const { normal } = randomFrom(seed);
    const from = times(STARTS, normal);
    const ends = async (steps: object) => {
      const target = { mean: [0], precision: [[1]] };
      const input = { target, starts: from.map((x) => [x]), seed, ...steps };
      return (await call<number[][]>("sampler.transitions", input)).flat();
    };
    const z = await ends({ stepSize, duration, count: 5 });
    // Fine steps turn a normal's phase by their time. The middle of the range is here one whole turn.
    const turned = await ends({ stepSize: 0.3, duration: (4 * Math.PI) / (SHORTEST + LONGEST), count: 2 });
    return allOf({
      mean: withinErrors(mean(z), 0, Math.sqrt(1 / STARTS)),
      width: withinErrors(
        mean(z.map(Math.abs)),
        Math.sqrt(2 / Math.PI),
        Math.sqrt((1 - 2 / Math.PI) / STARTS),
      ),
      // Independent draws are 2 apart in mean square, with a standard error of 0.03.
      moved: atLeast(mean(turned.map((x, i) => (x - from[i]) ** 2)), 1.7),
    });
  },
});

const measured = property({
  id: "sampler.duration-measured",
  claim:
    "A timed warm-up of either kind gives the mean duration of its last trees, if it has 20 of them, or else keeps the one that it resumed with. A timed warm start allows for the earlier run's shorter trajectories.",
  conditions: "With no gradient a tree never turns, and so takes 1,023 steps.",
  basis: "theorem",
  cost: "slow",
  runs: 3,
  operations: ["sampler.warmUp", "sampler.warmUpFrom"],
  source: real(1, 9),
  async check(duration, { call, seed }) {
    const flat = { target: { mean: [0], precision: [[0]] }, targetAcceptance: 0.99, timed: true, seed };
    const start = { position: [0], root: [[1]], dense: 1, stepSize: 1, duration };
    const warm = (input: object) => call<Chain>("sampler.warmUp", { ...flat, start, ...input });
    const from = async (leapfrogs: number) => {
      const earlier = { draws: [[0], [1]], stepSize: 1, leapfrogs };
      return (
        await call<{ chain?: Chain }>("sampler.warmUpFrom", { ...flat, start: [0], earlier, iterations: 20 })
      ).chain;
    };
    // The last quarter of 80 iterations has 20 trees, and that of 76 has 19.
    const [enough, few, untimed] = [
      await warm({ iterations: 80 }),
      await warm({ iterations: 76 }),
      await warm({ iterations: 80, timed: false }),
    ];
    // A timed run with 341 steps a draw would have had trees of 409.2, and 1,023 is 2.5 times that.
    const [started, slower] = [await from(342), await from(340)];
    const steps = [enough, started].map((chain) => (chain?.duration ?? 0) / (chain?.stepSize ?? 1));
    return allOf({
      measured: close(steps, [1023, 1023], { rtol: 1e-14 }),
      kept: identical(few.duration, duration),
      absent: identical([untimed.duration === undefined, slower === undefined], [true, true]),
    });
  },
});

export const timed = [trajectory, invariant, measured];
