import type { Design, Medium } from "../design.ts";
import { type Kernel, matrixOf, rowOf, type Vector } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import { MOST_WAVES, waveAt, waveCount } from "../media/varying.ts";
import { layoutOf, unknownIn, usualIn } from "./lagged-passes.ts";
import type { Passes, Weighed } from "./passes.ts";

/** The carry-overs that assembly/shape.ts knows, in its order. */
const KINDS = ["geometric", "delayed", "weibull"];
/** The loops work in blocks, and so pass the end of an array by up to this many numbers. */
const SLACK = 40;
/** The logarithm of 0, as far as a single needs it. */
const VERY_LOW = -1000;

/** A bound on what the rough passes take from a kernel, beyond each channel's room for each cell. */
export const roughRoom = ({ media, periods }: Design): number =>
  32 * SLACK * media.length + MOST_WAVES * (periods + SLACK);

export const hasRoughPasses = ({ carryOver }: Medium, { saturation }: Transform): boolean =>
  KINDS.includes(carryOver) && saturation.parameters.length > 1;

/** Rows of singles, each `pitch` after the one before. */
function singles(kernel: Kernel, rows: number, pitch: number, of?: (row: number) => Float64Array): Vector {
  const room = kernel.allocate(Math.ceil((rows * pitch + SLACK) / 2));
  const values = new Float32Array(room.buffer, room.address);
  for (let row = 0; of && row < rows; row++) values.set(of(row), row * pitch);
  return room;
}

const padded = (count: number, block: number) => block * Math.ceil(count / block);

/** `Runs`, in assembly/rough.ts. */
function runsIn({ kernel, maxLag }: Transform, { runs, money }: Weighed, sign: number): number {
  const { rows, width } = money;
  const pitch = padded(width, 4);
  return layoutOf(
    kernel,
    [rows, width, 4 * pitch, 4 * (maxLag + pitch)],
    [
      singles(kernel, rows, maxLag + pitch, (g) => runs[g].exposure),
      singles(kernel, 1, rows, () => usualIn(runs)),
      singles(kernel, rows, pitch, (g) => rowOf(money, g).map((value) => sign * value)),
      ...[0, 1, 2].map(() => singles(kernel, rows, pitch)),
    ],
  );
}

const tables = new WeakMap<Kernel, Vector>();

/** A density's channels vary over the same times, so they share one table, which then stays in the processor's cache. */
function waveTable(kernel: Kernel, waves: number, pitch: number, times: Float64Array): Vector {
  const table =
    tables.get(kernel) ?? singles(kernel, waves, pitch, (k) => times.map((time) => waveAt(k + 1, time)));
  tables.set(kernel, table);
  return table;
}

/** `Shape`, in assembly/shape.ts. */
function shapeIn(
  medium: Medium,
  transform: Transform,
  { runs }: Weighed,
  doubles: readonly Vector[],
): number {
  const { kernel, maxLag, halfAt, values } = transform;
  const { times = new Float64Array() } = runs[0].setting;
  const longest = Math.min(medium.maxLag, maxLag);
  const lags = new Float64Array(longest + 9).map((_, tap) => longest - tap);
  const waves = medium.varying ? waveCount(medium.varying) : 0;
  const wavePitch = padded(times.length, 32);
  const sizes = [KINDS.indexOf(medium.carryOver), longest + 1, maxLag - longest, unknownIn(runs)];
  return layoutOf(
    kernel,
    [...sizes, halfAt, values.length - 1, waves, 4 * wavePitch, 0, 0],
    [
      ...doubles,
      singles(kernel, 1, longest, () => lags),
      singles(kernel, 1, longest, () => lags.map((lag) => (lag < 0 ? VERY_LOW : Math.log2(lag + 1)))),
      ...[0, 1, 2, 3, 4].map(() => singles(kernel, 1, maxLag)),
      waves > 0 ? waveTable(kernel, waves, wavePitch, times) : undefined,
      ...[wavePitch, wavePitch, waves].map((count) => singles(kernel, 1, count)),
    ],
  );
}

/**
 * The passes of a Hill curve with a slope, less those of what is `carriedIn`, to about five digits. They need no
 * prepared transform. A chain may steer by them, since it corrects each draw by the exact density.
 */
export function roughPasses(
  { roughForward, roughBackward }: Required<Kernel>["fused"],
  medium: Medium,
  transform: Transform,
  own: Weighed,
  carriedIn: Weighed | undefined,
): Passes {
  const { kernel, values, gradient } = transform;
  const { rows, width } = own.money;
  const effect = kernel.allocate(rows * padded(width, 4));
  const [given, byValues] = [values.length, values.length].map(kernel.allocate);
  const shape = shapeIn(medium, transform, own, [given, byValues]);
  const runs = runsIn(transform, own, 1);
  const before = carriedIn ? runsIn(transform, carriedIn, -1) : 0;
  const [effectAt, scoreAt] = [effect.address, own.score.values.address];

  return {
    effect: matrixOf(effect, rows, width, padded(width, 4)),
    forward(moments) {
      for (let p = 0; p < values.length; p++) {
        given[p] = values[p];
        gradient[p] = 0;
      }
      roughForward(moments.address, effectAt, shape, runs, before);
    },
    backward(factors) {
      roughBackward(factors.address, scoreAt, shape, runs, before);
      for (let p = 0; p < gradient.length; p++) gradient[p] += byValues[p];
    },
  };
}
