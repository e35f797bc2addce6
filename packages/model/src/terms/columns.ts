import type { Design } from "../design.ts";
import { type Kernel, matrixOf, repeated, stack, type Vector } from "../kernel/kernel.ts";

/** The baseline's columns as a matrix X, to be multiplied with `rows`: an array of the kernel's with one value a row. */
export function createColumns(design: Design, kernel: Kernel, rows: Vector) {
  const { regions, periods } = design;
  const shared = stack(kernel, design.shared, periods);
  const byRegion = design.byRegion.map(kernel.allocate);
  const matrix = matrixOf(rows, regions, periods);
  const overTime = repeated(kernel.allocate(periods), regions);
  const ones = repeated(kernel.allocate(Math.max(periods, regions)).fill(1), regions);
  const [ofShared, ofRegions] = [shared.rows, 3 * regions].map(kernel.allocate);
  return {
    /** Writes each region's sum of the rows, and `Xᵀ · rows`. */
    project(regionSums: Float64Array, termSums: Float64Array): void {
      kernel.dots(ofRegions, matrix, ones);
      for (let g = 0; g < regions; g++) regionSums[g] = ofRegions[g];
      kernel.combine(overTime.values, ones.values, matrix);
      kernel.dots(ofShared, shared, overTime);
      for (let j = 0; j < shared.rows; j++) termSums[j] = ofShared[j];
      for (let j = 0; j < byRegion.length; j++) termSums[shared.rows + j] = kernel.dot(byRegion[j], rows);
    },
    /** Adds `sign · (level + X · gamma)` to the rows. */
    add(sign: number, level: Float64Array, gamma: Float64Array): void {
      for (let j = 0; j < shared.rows; j++) ofShared[j] = gamma[j];
      kernel.combine(overTime.values, ofShared, shared);
      for (let j = 0; j < byRegion.length; j++)
        kernel.addScaled(rows, rows, sign * gamma[shared.rows + j], byRegion[j]);
      for (let g = 0; g < regions; g++) {
        ofRegions[3 * g] = sign * level[g];
        ofRegions[3 * g + 1] = 1;
        ofRegions[3 * g + 2] = sign;
      }
      kernel.mix(matrix, ofRegions, matrix, overTime);
    },
  };
}
