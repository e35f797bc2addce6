// An effect that changes over time. Its logarithm is a random walk, cut to the first cosines of its Karhunen–Loève series.
import { type Kernel, type Matrix, repeated, stack, type Vector } from "../kernel/kernel.ts";
import { type Parameter, softHalfNormal } from "../parameter.ts";

/** The fitted periods: the first, counted from a design's own first, how many, and how long they last. */
export interface Varying {
  readonly first: number;
  readonly periods: number;
  readonly years: number;
}

export const VARIATION_SD = 0.5;
export const MOST_WAVES = 16;

/** The shortest turns about twice a year, so a season's peak or one campaign is not read as a change. */
export const waveCount = ({ years }: Pick<Varying, "years">) =>
  Math.min(Math.round(2 * years) + 2, MOST_WAVES);

/** Wave `k`, from 1, at a time from 0 to 1. Over the fitted periods its mean is 0, and its mean square 1. */
export const waveAt = (k: number, time: number) => Math.SQRT2 * Math.cos(Math.PI * k * time);

/** The prior sd of wave `k`'s weight, over `variation`. */
export const waveScale = ({ years }: Pick<Varying, "years">, k: number) => Math.sqrt(years) / (Math.PI * k);

/** A weight's prior depends on `variation`, so the density adds it. */
const wave = (k: number): Parameter => ({
  name: `wave${k}`,
  read(x, out) {
    out.value = x;
    out.slope = 1;
    out.logPrior = out.logPriorSlope = 0;
  },
  coordinate: (value) => value,
});

export const isWave = ({ name }: Pick<Parameter, "name">) => /^wave\d/.test(name);

export const varyingParameters = (varying: Varying): Parameter[] => [
  softHalfNormal("variation", VARIATION_SD),
  ...Array.from({ length: waveCount(varying) }, (_, i) => wave(i + 1)),
];

/** The effect's multiple over a run of periods. The regions share it. */
export interface Stretch {
  readonly waves: Matrix;
  readonly multiple: Vector;
  /** Room for a derivative in the multiple's logarithm, as one row for each wave. */
  readonly byLog: Matrix;
  /** Whether `multiple` is that of the current weights. */
  fresh: boolean;
}

/** Multiplies an effect by `exp(Σ weight · wave)`, in the period in which it lands. */
export class EffectPath {
  private readonly kernel: Kernel;
  /** Views of the transform's, of the waves alone. */
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  /** One number for each wave. */
  private readonly work: Vector;
  private readonly known = new Map<string, Stretch>();
  private readonly stretches: Stretch[] = [];

  constructor(kernel: Kernel, weights: Float64Array, gradient: Float64Array) {
    this.kernel = kernel;
    this.weights = weights;
    this.gradient = gradient;
    this.work = kernel.allocate(weights.length);
  }

  stretch(times: Float64Array): Stretch {
    const key = times.join();
    let stretch = this.known.get(key);
    if (!stretch) {
      const { kernel, weights } = this;
      const waves = Array.from(weights, (_, i) => times.map((time) => waveAt(i + 1, time)));
      stretch = {
        waves: stack(kernel, waves, times.length),
        multiple: kernel.allocate(times.length),
        byLog: repeated(kernel.allocate(times.length), waves.length),
        fresh: false,
      };
      this.known.set(key, stretch);
      this.stretches.push(stretch);
    }
    return stretch;
  }

  prepare(): void {
    for (const stretch of this.stretches) stretch.fresh = false;
  }

  /** Brings a stretch's `multiple` up to the current weights. */
  refresh(stretch: Stretch): void {
    if (stretch.fresh) return;
    const { kernel, work } = this;
    work.set(this.weights);
    kernel.combine(stretch.multiple, work, stretch.waves);
    kernel.exponential(stretch.multiple, stretch.multiple);
    stretch.fresh = true;
  }

  /** Multiplies a series of the stretch's periods. */
  apply(stretch: Stretch, series: Vector): void {
    this.refresh(stretch);
    this.kernel.multiply(series, series, stretch.multiple, stretch.multiple);
  }

  /** Adds to the gradient, from the stretch's `byLog`. */
  backward({ waves, byLog }: Stretch): void {
    const { work, gradient } = this;
    this.kernel.dots(work, waves, byLog);
    for (let k = 0; k < work.length; k++) gradient[k] += work[k];
  }
}
