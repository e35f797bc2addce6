/// <reference path="./wasm.d.ts" />
import binary from "../../assembly/kernel.wasm";
import { type Kernel, vectorOf } from "./kernel.ts";
import { plainKernel } from "./plain.ts";

/** The exports of assembly/kernel.ts. */
type Loops = Record<
  Exclude<keyof Kernel, "name" | "allocate" | "fused"> | keyof Required<Kernel>["fused"],
  (...numbers: number[]) => number
>;

const PAGE = 65_536;
/** The numbers at the start of the memory that hold the module's own tables. */
const RESERVED = 1536;

let compiled: WebAssembly.Module | undefined;

function instantiate(numbers: number): { loops: Loops; memory: ArrayBuffer } | undefined {
  try {
    compiled ??= new WebAssembly.Module(Buffer.from(binary, "base64"));
    const memory = new WebAssembly.Memory({ initial: Math.ceil((8 * numbers) / PAGE) + 1 });
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { loops: exports as Loops, memory: memory.buffer };
  } catch {
    // No WebAssembly (--jitless), no SIMD on this processor, or no address space to reserve.
    return undefined;
  }
}

/**
 * The kernel in WebAssembly, or the plain one where the platform rules that out. Its memory cannot grow without
 * detaching every array, so the caller bounds how many `numbers` it will allocate. Untouched pages cost nothing.
 */
export function simdKernel(numbers: number): Kernel {
  const instance = instantiate(numbers);
  if (!instance) return plainKernel;
  const { dot, addScaled, scale, dots, combine, mix, invert, multiply, blend, moments, slide } =
    instance.loops;
  const { exponential, concaveHill, hill } = instance.loops;
  let used = RESERVED;
  return {
    name: "simd",
    fused: instance.loops,
    allocate(from) {
      const array = new Float64Array(
        instance.memory,
        8 * used,
        typeof from === "number" ? from : from.length,
      );
      if (typeof from !== "number") array.set(from);
      // A loop over an odd number of values also meets the one after them, which must be no other array's.
      used += array.length + 2 - (array.length % 2);
      return vectorOf(array);
    },
    dot: (a, b) => dot(a.address, b.address, a.length),
    addScaled: (out, a, factor, b) => addScaled(out.address, a.address, factor, b.address, out.length),
    scale: (out, constant, factor, a) => scale(out.address, constant, factor, a.address, out.length),
    dots: (out, a, b) =>
      dots(out.address, a.values.address, a.pitch, b.values.address, b.pitch, a.rows, a.width),
    combine: (out, weights, a) =>
      combine(out.address, weights.address, a.values.address, a.pitch, a.rows, out.length),
    mix: ({ values, pitch, rows, width }, factors, a, b) =>
      mix(
        values.address,
        pitch,
        factors.address,
        a.values.address,
        a.pitch,
        b.values.address,
        b.pitch,
        rows,
        width,
      ),
    invert: (root, weights, work, n) => invert(root.address, weights.address, work.address, n),
    multiply: (out, a, b, against) =>
      multiply(out.address, a.address, b.address, against.address, out.length),
    blend: (out, factors, a, b, c) =>
      blend(out.address, factors.address, a.address, b.address, c.address, out.length),
    moments: (out, a, weights) => moments(out.address, a.address, weights.address, a.length),
    slide: (out, series, taps) => slide(out.address, series.address, taps.address, out.length, taps.length),
    exponential: (out, a) => exponential(out.address, a.address, out.length),
    concaveHill: (effect, rise, stock, half) =>
      concaveHill(effect.address, rise.address, stock.address, half, effect.length),
    hill: (effect, rise, bySlope, stock, half, slope) =>
      hill(effect.address, rise.address, bySlope.address, stock.address, half, slope, effect.length),
  };
}
