/** Rearranges `values` so that the `count` largest come last, in ascending order (Hoare's selection). */
function sortTail(values: Float64Array, count: number): void {
  const place = values.length - count;
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[place];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const held = values[i];
      values[i++] = values[j];
      values[j--] = held;
    }
    if (j < place) low = i;
    if (place < i) high = j;
  }
  values.subarray(place).sort();
}

/**
 * One row's importance ratios, which are the inverses of its likelihoods, taken a draw at a time. Smoothing changes
 * only the largest, so the rest are kept as a sum, and all rows can be served by one pass over the draws.
 */
export class Ratios {
  readonly count: number;
  /** How many of the largest are smoothed. One more is held, as their threshold. */
  readonly tail: number;
  /** The logarithm of the unit of every ratio here, which is the largest at the last `settle`. */
  logUnit = Number.NEGATIVE_INFINITY;
  /** The sum of the ratios that are not held. */
  rest = 0;
  /** The sum of the likelihoods, in units of the best. In the ratios' unit, one wild draw would make it overflow. */
  private likelihoods = 0;
  private logBest = -Number.MAX_VALUE;
  private readonly logs: Float64Array;
  private held = 0;
  private threshold = Number.NEGATIVE_INFINITY;

  constructor(count: number) {
    this.count = count;
    this.tail = Math.ceil(Math.min(count / 5, 3 * Math.sqrt(count)));
    this.logs = new Float64Array(2 * (this.tail + 1));
  }

  add(logLikelihood: number): void {
    if (logLikelihood > this.logBest) {
      this.likelihoods *= Math.exp(this.logBest - logLikelihood);
      this.logBest = logLikelihood;
    }
    this.likelihoods += Math.exp(logLikelihood - this.logBest);
    if (-logLikelihood <= this.threshold) this.rest += this.inUnits(-logLikelihood);
    else this.logs[this.held++] = -logLikelihood;
    if (this.held === this.logs.length) this.settle();
  }

  logMeanLikelihood(): number {
    return this.logBest + Math.log(this.likelihoods / this.count);
  }

  /** The tail and its threshold, in ascending order. It brings the sum up to date. */
  largest(): Float64Array {
    this.settle();
    return this.logs.subarray(0, this.held).map((log) => this.inUnits(log));
  }

  /** The floor keeps the inverse finite. */
  private inUnits(log: number): number {
    return Math.max(Math.exp(log - this.logUnit), 1e-300);
  }

  private settle(): void {
    const { logs, held, logUnit } = this;
    this.held = Math.min(held, this.tail + 1);
    sortTail(logs.subarray(0, held), this.held);
    this.logUnit = logs[held - 1];
    this.rest *= this.inUnits(logUnit);
    for (let i = 0; i < held - this.held; i++) this.rest += this.inUnits(logs[i]);
    logs.copyWithin(0, held - this.held, held);
    this.threshold = logs[0];
  }
}
