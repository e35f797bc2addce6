import type { Medium } from "../design.ts";
import type { Vector } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import { geometricPasses } from "./geometric-passes.ts";
import { laggedPasses } from "./lagged-passes.ts";
import type { Passes, Roughness, Run, Weights } from "./passes.ts";
import { roughPasses } from "./rough-passes.ts";

/** The rough passes are made when they are first asked for, which most densities never do. */
function either(exact: Passes, makeRough: () => Passes, roughness: Roughness): Passes {
  let rough: Passes | undefined;
  let taken = exact;
  const passes = {
    effect: exact.effect,
    forward(moments: Vector) {
      if (roughness.on) rough ??= makeRough();
      taken = (roughness.on && rough) || exact;
      passes.effect = taken.effect;
      taken.forward(moments);
    },
    backward: (factors: Vector) => taken.backward(factors),
  };
  return passes;
}

/** Passes that the kernel takes over all regions at once, where it has any for this transform. */
export function fusedPasses(
  medium: Medium,
  transform: Transform,
  runs: readonly Run[],
  weights: Weights,
  roughness: Roughness,
): Passes | undefined {
  const { fused } = transform.kernel;
  if (!fused || !transform.saturation.isHill || medium.frequency) return undefined;
  const recursive =
    medium.carryOver === "geometric" &&
    medium.saturation === "fixed" &&
    medium.maxLag === transform.maxLag &&
    !medium.varying &&
    runs.every(({ exposure }) => exposure[0] >= 0);
  const exact = (recursive ? geometricPasses : laggedPasses)(fused, transform, runs, weights);
  if (transform.saturation.parameters.length === 1) return exact;
  return either(exact, () => roughPasses(fused, transform, runs, weights), roughness);
}
