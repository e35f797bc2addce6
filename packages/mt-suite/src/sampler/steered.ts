import { atLeast, property, randomFrom, real, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { mean, times } from "./targets.ts";

const STARTS = 10_000;

export const steered = property({
  id: "sampler.steered",
  claim:
    "Trajectories and jumps that steer by another density, and are corrected by the target's, keep exact draws exact, and move most of them.",
  conditions:
    "The target is a standard normal. The other density is a normal that is off centre and too wide.",
  basis: "statistical",
  cost: "slow",
  runs: 4,
  operations: ["sampler.transitions"],
  source: fc.record({ centre: real(1, 1.5), precision: real(0.4, 0.8) }),
  check: async ({ centre, precision }, { call, seed }) => {
    const { normal } = randomFrom(seed);
    const starts = times(STARTS, () => [normal()]);
    const input = {
      target: { mean: [0], precision: [[1]] },
      steering: { mean: [centre], precision: [[precision]] },
      starts,
      stepSize: 1.5,
      count: 10,
      seed,
    };
    const z = (await call<number[][]>("sampler.transitions", input)).flat();
    // The steering normal is symmetric about its centre, and the target is not.
    const jumped = (await call<number[][]>("sampler.transitions", { ...input, mirror: centre })).flat();
    return [
      // A chain that stands still is exact too.
      atLeast(z.filter((end, i) => end !== starts[i][0]).length, STARTS / 2),
      withinErrors(mean(jumped), 0, Math.sqrt(1 / STARTS)),
      withinErrors(mean(z), 0, Math.sqrt(1 / STARTS)),
      withinErrors(mean(z.map(Math.abs)), Math.sqrt(2 / Math.PI), Math.sqrt((1 - 2 / Math.PI) / STARTS)),
    ];
  },
});
