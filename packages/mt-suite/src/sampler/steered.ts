import { property, randomFrom, real, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { mean, times } from "./targets.ts";

const STARTS = 1000;

export const steered = property({
  id: "sampler.steered",
  claim:
    "Transitions that steer by another density, and are corrected by the target's, keep exact draws exact.",
  conditions:
    "The target is a standard normal. The other density is a normal that is off centre and too wide.",
  basis: "statistical",
  cost: "slow",
  runs: 3,
  operations: ["sampler.transitions"],
  source: fc.record({ centre: real(1, 1.5), precision: real(0.4, 0.8) }),
  check: async ({ centre, precision }, { call, seed }) => {
    const { normal } = randomFrom(seed);
    const ends = await call<number[][]>("sampler.transitions", {
      target: { mean: [0], precision: [[1]] },
      steering: { mean: [centre], precision: [[precision]] },
      starts: times(STARTS, () => [normal()]),
      stepSize: 1,
      count: 6,
      seed,
    });
    const z = ends.flat();
    return [
      withinErrors(mean(z), 0, Math.sqrt(1 / STARTS)),
      withinErrors(mean(z.map(Math.abs)), Math.sqrt(2 / Math.PI), Math.sqrt((1 - 2 / Math.PI) / STARTS)),
    ];
  },
});
