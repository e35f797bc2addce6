import type { Design } from "../design.ts";
import { allocate, bufferSizes, DECAY, DELAY, HALF, type Kernel, SHAPE, SLOPE } from "./kernel.ts";
import { createTransformed } from "./plain-transform.ts";

function dot(a: Float64Array, aStart: number, b: Float64Array, bStart: number, count: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += a[aStart + i] * b[bStart + i];
  return sum;
}

function subtract(
  from: Float64Array,
  start: number,
  count: number,
  factor: number,
  values: Float64Array,
): void {
  for (let i = start; i < start + count; i++) from[i] -= factor * values[i];
}

/** The kernel in plain TypeScript: the statement of what it computes, and the path for every model option. */
export function plainKernel(design: Design): Kernel {
  const { regions, periods, y, money, media, shared, controls } = design;
  const sizes = bufferSizes(media.length, regions, shared.length + controls.length);
  const buffers = allocate(sizes, (size) => new Float64Array(size));
  const { moments, beta, regionSums, termSums, level, gamma, overlaps, adjoint, shapeGradient } = buffers;
  const series = media.length * regions;
  const channels = media.map((medium) => createTransformed(design, medium));
  const shapes = media.map((_, c) => buffers.shapes.subarray(SHAPE * c, SHAPE * (c + 1)));
  const residual = new Float64Array(y.length);
  const overTime = new Float64Array(periods);

  function transform(): void {
    for (let c = 0; c < channels.length; c++) {
      const { hill, update } = channels[c];
      update(shapes[c]);
      for (let g = 0; g < regions; g++) {
        let weighted = 0;
        let sum = 0;
        let squares = 0;
        for (let row = g * periods; row < (g + 1) * periods; row++) {
          weighted += money[row] * hill[row];
          sum += hill[row];
          squares += hill[row] * hill[row];
        }
        moments[c * regions + g] = weighted;
        moments[series + c * regions + g] = sum;
        moments[2 * series + c * regions + g] = squares;
      }
    }
  }

  function project(): void {
    residual.set(y);
    overTime.fill(0);
    for (let g = 0; g < regions; g++) {
      for (let c = 0; c < channels.length; c++) {
        subtract(residual, g * periods, periods, beta[c * regions + g], channels[c].hill);
      }
      let sum = 0;
      for (let t = 0, row = g * periods; t < periods; t++, row++) {
        sum += residual[row];
        overTime[t] += residual[row];
      }
      regionSums[g] = sum;
    }
    for (let j = 0; j < shared.length; j++) termSums[j] = dot(shared[j], 0, overTime, 0, periods);
    for (let j = 0; j < controls.length; j++)
      termSums[shared.length + j] = dot(controls[j], 0, residual, 0, y.length);
  }

  function correlate(): number {
    overTime.fill(0);
    for (let j = 0; j < shared.length; j++) subtract(overTime, 0, periods, -gamma[j], shared[j]);
    for (let j = 0; j < controls.length; j++)
      subtract(residual, 0, y.length, gamma[shared.length + j], controls[j]);
    for (let g = 0; g < regions; g++) {
      const start = g * periods;
      for (let t = 0; t < periods; t++) residual[start + t] -= level[g] + overTime[t];
      for (let c = 0; c < channels.length; c++) {
        overlaps[c * regions + g] = dot(residual, start, channels[c].hill, start, periods);
      }
    }
    return dot(residual, 0, residual, 0, y.length);
  }

  function backpropagate(): void {
    for (let c = 0; c < channels.length; c++) {
      const { hill, byDecay, byLogSlope, byDelay } = channels[c];
      const { learnedSlope, delayed } = media[c];
      let decay = 0;
      let half = 0;
      let slope = 0;
      let delay = 0;
      for (let g = 0; g < regions; g++) {
        const at = 4 * (c * regions + g);
        const ofResidual = adjoint[at];
        const ofMoney = adjoint[at + 1];
        const ofHill = adjoint[at + 2];
        const constant = adjoint[at + 3];
        for (let row = g * periods; row < (g + 1) * periods; row++) {
          const h = hill[row];
          const w = ofResidual * residual[row] + ofMoney * money[row] + ofHill * h + constant;
          decay += w * byDecay[row];
          half -= w * h * (1 - h);
          if (learnedSlope) slope += w * byLogSlope[row];
          if (delayed) delay += w * byDelay[row];
        }
      }
      shapeGradient[SHAPE * c + DECAY] = decay;
      shapeGradient[SHAPE * c + HALF] = half * shapes[c][SLOPE];
      shapeGradient[SHAPE * c + SLOPE] = slope;
      shapeGradient[SHAPE * c + DELAY] = delay;
    }
  }

  return { name: "plain", ...buffers, transform, project, correlate, backpropagate };
}
