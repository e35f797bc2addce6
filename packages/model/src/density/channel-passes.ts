import { type Design, exposureOver, type Medium } from "../design.ts";
import { stack } from "../kernel/kernel.ts";
import { settingOver } from "../media/setting.ts";
import type { Transform } from "../media/transform.ts";
import { carriedIn } from "../scenarios.ts";
import { geometricPasses } from "./geometric-passes.ts";
import { laggedPasses } from "./lagged-passes.ts";
import { generalPasses, lessCarriedIn, type Passes, type Weighed, type Weights } from "./passes.ts";
import { hasRoughPasses, roughPasses } from "./rough-passes.ts";

/** The kernel's loops over all regions at once, where they serve this transform. */
const fusedFor = (medium: Medium, { kernel, saturation }: Transform) =>
  saturation.isHill && !medium.frequency ? kernel.fused : undefined;

function exactPasses(medium: Medium, transform: Transform, own: Weighed): Passes {
  const fused = fusedFor(medium, transform);
  if (!fused) return generalPasses(transform, own);
  const recursive =
    medium.carryOver === "geometric" &&
    medium.saturation === "fixed" &&
    medium.maxLag === transform.maxLag &&
    !medium.varying &&
    own.runs.every(({ exposure }) => exposure[0] >= 0);
  return (recursive ? geometricPasses : laggedPasses)(fused, transform, own);
}

/**
 * The fastest passes of a channel over all of its rows. Any rough ones are made when they are first asked for, which most
 * densities never do.
 */
export function channelPasses(design: Design, c: number, transform: Transform, { money, score }: Weights) {
  const medium = design.media[c];
  const runs = Array.from({ length: design.regions }, (_, g) => ({
    exposure: exposureOver(design, c, g, 0, design.periods - 1),
    setting: settingOver(design, c, g, 0, design.periods - 1),
  }));
  const own = { runs, money, score };
  const earlier = carriedIn(design, c);
  const rows = earlier.map((scenario) => scenario.worth);
  const worth = rows[0] && stack(transform.kernel, rows, rows[0].length);
  const carried = worth && { runs: earlier, money: worth, score: worth };
  const whole = exactPasses(medium, transform, own);
  const exact = carried ? lessCarriedIn(whole, exactPasses(medium, transform, carried)) : whole;
  const fused = hasRoughPasses(medium, transform) && fusedFor(medium, transform);
  return { exact, makeRough: () => (fused ? roughPasses(fused, medium, transform, own, carried) : exact) };
}
