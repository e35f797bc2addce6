import type { Warp } from "../media/part.ts";
import { isWave } from "../media/varying.ts";
import { emptyReading, type Parameter, type Reading } from "../parameter.ts";

/** Parameters whose coordinates follow one another in the sampler's position. */
export class Block {
  readonly parameters: readonly Parameter[];
  readonly values: Float64Array;
  /** The rest of the log density's gradient in the values. */
  readonly gradient: Float64Array;
  readonly at: number;
  /** The part of the last log prior that depends on a chain's own tuning. */
  logJacobian = 0;
  /** From `writeGradient`: the derivative in the logarithm of a factor on that tuning's precisions. */
  byLogPrecision = 0;
  /** The places of the parameters that are read by their own rule, which is all but the waves. */
  private readonly places: readonly number[];
  private readonly readings: readonly Reading[];
  private readonly warp: Warp | undefined;

  constructor(
    parameters: readonly Parameter[],
    at: number,
    values: Float64Array = new Float64Array(parameters.length),
    gradient: Float64Array = new Float64Array(parameters.length),
    warp?: Warp,
  ) {
    this.warp = warp;
    this.parameters = parameters;
    this.at = at;
    this.values = values;
    this.gradient = gradient;
    this.places = parameters.flatMap((parameter, p) => (isWave(parameter) ? [] : [p]));
    this.readings = this.places.map(emptyReading);
  }

  /** Sets the values, and returns the log prior of their coordinates. */
  read(position: Float64Array): number {
    let logPrior = 0;
    let factor = 1;
    for (let i = 0; i < this.readings.length; i++) {
      const p = this.places[i];
      const reading = this.readings[i];
      this.parameters[p].read(position[this.at + p], reading);
      this.values[p] = reading.value;
      logPrior += reading.logPrior;
      factor *= reading.factor;
    }
    logPrior += Math.log(factor);
    return this.warp ? logPrior + this.warp.forward(this.values) : logPrior;
  }

  writeGradient(out: Float64Array): void {
    this.warp?.backward(this.gradient);
    for (let i = 0; i < this.readings.length; i++) {
      const p = this.places[i];
      const { slope, logPriorSlope } = this.readings[i];
      out[this.at + p] = this.gradient[p] * slope + logPriorSlope;
    }
  }

  /** The inverse of `read`. */
  locate(position: Float64Array, value: (parameter: Parameter) => number): void {
    const values = Float64Array.from(this.parameters, (parameter) => value(parameter));
    this.warp?.inverse(values);
    position.set(
      this.parameters.map((parameter, p) => parameter.coordinate(values[p])),
      this.at,
    );
  }
}
