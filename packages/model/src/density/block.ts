import { emptyReading, type Parameter, type Reading } from "../parameter.ts";

/** Parameters whose coordinates follow one another in the sampler's position. */
export class Block {
  readonly parameters: readonly Parameter[];
  readonly values: Float64Array;
  /** The rest of the log density's gradient in the values. */
  readonly gradient: Float64Array;
  readonly at: number;
  private readonly readings: readonly Reading[];

  constructor(
    parameters: readonly Parameter[],
    at: number,
    values: Float64Array = new Float64Array(parameters.length),
    gradient: Float64Array = new Float64Array(parameters.length),
  ) {
    this.parameters = parameters;
    this.at = at;
    this.values = values;
    this.gradient = gradient;
    this.readings = parameters.map(emptyReading);
  }

  /** Sets the values, and returns the log prior of their coordinates. */
  read(position: Float64Array): number {
    let logPrior = 0;
    for (let p = 0; p < this.readings.length; p++) {
      const reading = this.readings[p];
      this.parameters[p].read(position[this.at + p], reading);
      this.values[p] = reading.value;
      logPrior += reading.logPrior;
    }
    return logPrior;
  }

  writeGradient(out: Float64Array): void {
    for (let p = 0; p < this.readings.length; p++) {
      const { slope, logPriorSlope } = this.readings[p];
      out[this.at + p] = this.gradient[p] * slope + logPriorSlope;
    }
  }

  /** The inverse of `read`. */
  locate(position: Float64Array, value: (parameter: Parameter) => number): void {
    position.set(
      this.parameters.map((parameter) => parameter.coordinate(value(parameter))),
      this.at,
    );
  }
}
