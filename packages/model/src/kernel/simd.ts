/// <reference path="./wasm.d.ts" />
import binary from "../../assembly/media.wasm";
import type { Design } from "../design.ts";
import { allocate, bufferSizes, DECAY, HALF, type Kernel, SHAPE } from "./kernel.ts";
import { createRecursion, setRecursion } from "./recursion.ts";

/** The exports of assembly/media.ts. Their arguments are sizes and byte addresses. */
type Passes = Record<
  "setSizes" | "transform" | "project" | "correlate" | "backpropagate",
  (...addresses: number[]) => number
>;

/** Marks a row with no exposure in reach. It is too small to count when it later leaves the recursion. */
const DARK = -1e-150;
const PAGE = 65_536;

let compiled: WebAssembly.Module | undefined;

function instantiate(numbers: number): { passes: Passes; memory: ArrayBuffer } | undefined {
  try {
    compiled ??= new WebAssembly.Module(Buffer.from(binary, "base64"));
    const memory = new WebAssembly.Memory({ initial: Math.ceil((8 * numbers) / PAGE) });
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { passes: exports as Passes, memory: memory.buffer };
  } catch {
    // No WebAssembly (--jitless), no SIMD on this processor, or no address space to reserve.
    return undefined;
  }
}

const even = (count: number) => count + (count % 2);

/** The kernel in WebAssembly, or nothing where the model's options or the platform rule it out. */
export function simdKernel(design: Design): Kernel | undefined {
  const { regions, periods, maxLag, media, shared, controls } = design;
  if (media.some((medium) => medium.delayed || medium.learnedSlope)) return undefined;
  const terms = shared.length + controls.length;
  const stride = even(periods);
  const lanes = even(media.length);
  const padded = maxLag + 1 + periods;
  const sizes = {
    ...bufferSizes(media.length, regions, terms),
    constants: 4 * lanes,
    sums: 2 * media.length,
    scratch: stride,
    columns: (1 + shared.length + regions * controls.length) * stride,
    y: regions * stride,
    money: regions * stride,
    residual: regions * stride,
    exposure: regions * lanes * padded,
    hill: regions * lanes * stride,
    slopes: regions * lanes * stride,
  };
  const instance = instantiate(Object.values(sizes).reduce((sum, size) => sum + even(size), 0));
  if (!instance) return undefined;
  let used = 0;
  const views = allocate(sizes, (size) => {
    used += even(size);
    return new Float64Array(instance.memory, 8 * (used - even(size)), size);
  });
  const { shapes, shapeGradient, constants, sums, columns, exposure } = views;

  // The padding lane of an odd last channel divides 0 by this.
  constants.fill(1, 3 * lanes);
  columns.fill(1, 0, periods);
  for (let j = 0; j < shared.length; j++) columns.set(shared[j], (1 + j) * stride);
  for (let g = 0; g < regions; g++) {
    const own = (values: Float64Array) => values.subarray(g * periods, (g + 1) * periods);
    views.y.set(own(design.y), g * stride);
    views.money.set(own(design.money), g * stride);
    for (let j = 0; j < controls.length; j++) {
      columns.set(own(controls[j]), (1 + shared.length + g * controls.length + j) * stride);
    }
    for (let c = 0; c < media.length; c++) {
      const start = (g * lanes + c - (c % 2)) * padded + 2 * (maxLag + 1) + (c % 2);
      for (let t = 0, row = g * periods; t < periods; t++, row++) {
        exposure[start + 2 * t] = media[c].lit[row] ? media[c].exposure[row] : DARK;
      }
    }
  }

  const { setSizes, ...passes } = instance.passes;
  setSizes(regions, media.length, periods, maxLag, shared.length, terms);
  const bind = (pass: keyof typeof passes, ...names: (keyof typeof views)[]) =>
    passes[pass].bind(undefined, ...names.map((name) => views[name].byteOffset));
  const transform = bind("transform", "exposure", "money", "constants", "hill", "slopes", "moments");
  const backpropagate = bind("backpropagate", "money", "hill", "slopes", "residual", "adjoint", "sums");
  const recursions = media.map(createRecursion);

  // The kernel leaves the adstock unnormalised and scales `half` by the weights' total instead.
  return {
    name: "simd",
    ...views,
    transform() {
      for (let c = 0; c < recursions.length; c++) {
        const recursion = recursions[c];
        setRecursion(recursion, shapes[SHAPE * c + DECAY], maxLag);
        constants[c] = shapes[SHAPE * c + DECAY];
        constants[lanes + c] = recursion.leaving;
        constants[2 * lanes + c] = recursion.leavingSlope;
        constants[3 * lanes + c] = shapes[SHAPE * c + HALF] * recursion.total;
      }
      transform();
    },
    project: bind("project", "y", "hill", "beta", "columns", "residual", "scratch", "regionSums", "termSums"),
    correlate: bind("correlate", "hill", "columns", "residual", "scratch", "level", "gamma", "overlaps"),
    backpropagate() {
      backpropagate();
      for (let c = 0; c < recursions.length; c++) {
        const { total, totalSlope } = recursions[c];
        const byLogHalf = -sums[2 * c + 1];
        shapeGradient[SHAPE * c + DECAY] =
          sums[2 * c] * constants[3 * lanes + c] + (byLogHalf * totalSlope) / total;
        shapeGradient[SHAPE * c + HALF] = byLogHalf;
      }
    },
  };
}
