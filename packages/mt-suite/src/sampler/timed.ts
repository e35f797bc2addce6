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

const [SHORT, LONG, SPREAD, STRIDE] = [0.43, 0.82, 0.1, 0.75];

/** For each number of steps that has the reported depth and cost, the points that may then be drawn. */
function endingsOf({ chain, ...start }: Start, { treeDepth, leapfrogs }: Transition) {
  const { duration = 0 } = chain;
  const stepSize = STRIDE * chain.stepSize;
  const at = orbitOf({ ...start, chain: { ...chain, stepSize } });
  const sound = (n: number) => !divergesFrom(at(0), at(n)) && at(n).reversible;
  const [fewest, most] = [LONG - SPREAD, LONG + SPREAD].map((share) =>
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
    "Given a duration, the first trajectory lasts 0.72 to 0.92 of it, in steps of 0.75 of the tuned one. It ends on its last point or where it began, as it must after a divergence or a one-way step, and reports its true steps, energy and acceptance.",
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
    "Timed trajectories keep exact draws exact, however coarse their steps. They are long and short by turns, and two of them leave a draw far from where it was.",
  conditions:
    "The target is flat, or a standard normal, on which trajectories of fixed lengths could come back to their start.",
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
    const distance = async (steps: object) => mean((await ends(steps)).map((x, i) => (x - from[i]) ** 2));
    // Fine steps turn a normal's phase by their time. In the middle of their ranges, these make about two turns and one.
    const turned = await distance({ stepSize: 0.5, duration: 15.2, count: 2 });
    // With no gradient, a move is a standard normal times the time. So the moves' sum is all but normal.
    const flat = await distance({
      target: { mean: [0], precision: [[0]] },
      stepSize: 0.05,
      duration: 1,
      count: 3,
    });
    const variance = 2 * LONG ** 2 + SHORT ** 2 + SPREAD ** 2;
    return allOf({
      mean: withinErrors(mean(z), 0, Math.sqrt(1 / STARTS)),
      width: withinErrors(
        mean(z.map(Math.abs)),
        Math.sqrt(2 / Math.PI),
        Math.sqrt((1 - 2 / Math.PI) / STARTS),
      ),
      // The spread of lengths leaves a correlation of 0.42, and so a mean square of 1.16, with a standard error of 0.02.
      moved: atLeast(turned, 1),
      byTurns: withinErrors(flat, variance, variance * Math.sqrt(2 / STARTS)),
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
