import { normalQuantile } from "@mmm/numerics";

/** Blom's scores for the last length asked for: every parameter of a fit has the same number of draws. */
let table = new Float64Array(0);

function score(rank: number, count: number): number {
  return normalQuantile((rank + 0.625) / (count + 0.25));
}

function scoreTable(count: number): Float64Array {
  if (table.length !== count) {
    table = new Float64Array(count);
    for (let rank = 0; rank < count >> 1; rank++) {
      table[rank] = score(rank, count);
      table[count - 1 - rank] = -table[rank];
    }
  }
  return table;
}

/** Each value replaced by the normal quantile of its rank. Ties share their mean rank. */
export function normalScores(values: Float64Array, sorted: Float64Array): Float64Array {
  const count = values.length;
  const whole = scoreTable(count);
  // Filled at the first place of each run of ties.
  const byPlace = new Float64Array(count);
  for (let first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && sorted[last + 1] === sorted[first]) last++;
    byPlace[first] = (first + last) % 2 === 0 ? whole[(first + last) / 2] : score((first + last) / 2, count);
  }
  const scores = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    let low = 0;
    for (let size = count; size > 1; ) {
      const half = size >> 1;
      low += half & -Number(sorted[low + half - 1] < values[i]);
      size -= half;
    }
    scores[i] = byPlace[low];
  }
  return scores;
}
