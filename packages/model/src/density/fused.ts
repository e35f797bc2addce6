import type { Medium } from "../design.ts";
import type { Transform } from "../media/transform.ts";
import { geometricPasses } from "./geometric-passes.ts";
import { laggedPasses } from "./lagged-passes.ts";
import type { Passes, Run, Weights } from "./passes.ts";

/** Passes that the kernel takes over all regions at once, where it has any for this transform. */
export function fusedPasses(
  medium: Medium,
  transform: Transform,
  runs: readonly Run[],
  weights: Weights,
): Passes | undefined {
  const { fused } = transform.kernel;
  if (!fused || !transform.saturation.isHill || medium.frequency) return undefined;
  const recursive =
    medium.carryOver === "geometric" &&
    medium.saturation === "fixed" &&
    medium.maxLag === transform.maxLag &&
    !medium.varying &&
    runs.every(({ exposure }) => exposure[0] >= 0);
  return (recursive ? geometricPasses : laggedPasses)(fused, transform, runs, weights);
}
