import type { Design } from "../design.ts";
import { type Kernel, regionViews, type Vector } from "../kernel/kernel.ts";

/** The baseline's columns as a matrix X, to be multiplied with `rows`: an array of the kernel's with one value a row. */
export function createColumns(design: Design, kernel: Kernel, rows: Vector) {
  const shared = design.shared.map(kernel.allocate);
  const byRegion = design.byRegion.map(kernel.allocate);
  const regions = regionViews(rows, design.periods);
  const overTime = kernel.allocate(design.periods);
  const ones = kernel.allocate(design.periods).fill(1);
  return {
    /** Writes each region's sum of the rows, and `Xᵀ · rows`. */
    project(regionSums: Float64Array, termSums: Float64Array): void {
      for (let g = 0; g < regions.length; g++) {
        regionSums[g] = kernel.dot(regions[g], ones);
        if (g > 0) kernel.addScaled(overTime, g > 1 ? overTime : regions[0], 1, regions[g]);
      }
      const market = regions.length > 1 ? overTime : rows;
      for (let j = 0; j < shared.length; j++) termSums[j] = kernel.dot(shared[j], market);
      for (let j = 0; j < byRegion.length; j++) termSums[shared.length + j] = kernel.dot(byRegion[j], rows);
    },
    /** Adds `sign · (level + X · gamma)` to the rows. */
    add(sign: number, level: Float64Array, gamma: Float64Array): void {
      kernel.scale(overTime, 0, 0, ones);
      for (let j = 0; j < shared.length; j++) kernel.addScaled(overTime, overTime, gamma[j], shared[j]);
      for (let j = 0; j < byRegion.length; j++)
        kernel.addScaled(rows, rows, sign * gamma[shared.length + j], byRegion[j]);
      for (let g = 0; g < regions.length; g++) {
        kernel.addScaled(regions[g], regions[g], sign, overTime);
        kernel.scale(regions[g], sign * level[g], 1, regions[g]);
      }
    },
  };
}
