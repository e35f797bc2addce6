import { normalQuantile } from "@mmm/numerics";

/**
 * Blom's scores at every whole and half rank, for the last length asked for: every parameter of a fit has the same number of
 * draws. Each is worked out when it is first needed.
 */
let table = new Float64Array(0);

/** The normal quantile of each place's rank among ascending values. Ties share their mean rank. */
function scoresOf(sorted: Float64Array): Float64Array {
  const count = sorted.length;
  if (table.length !== 2 * count - 1) table = new Float64Array(2 * count - 1).fill(Number.NaN);
  const scores = new Float64Array(count);
  for (let first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && sorted[last + 1] === sorted[first]) last++;
    const twice = first + last;
    if (Number.isNaN(table[twice])) {
      const lower = Math.min(twice, table.length - 1 - twice);
      const score = normalQuantile((lower / 2 + 0.625) / (count + 0.25));
      table[table.length - 1 - lower] = -score;
      table[lower] = score;
    }
    for (let place = first; place <= last; place++) scores[place] = table[twice];
  }
  return scores;
}

/** The same for the distance from the median. Walking outwards from the middle sorts those distances. */
function foldedScoresOf(sorted: Float64Array): Float64Array {
  const count = sorted.length;
  const median = (sorted[(count - 1) >> 1] + sorted[count >> 1]) / 2;
  const distances = new Float64Array(count);
  const ranks = new Int32Array(count);
  for (let rank = 0, down = (count >> 1) - 1, up = count >> 1; rank < count; rank++) {
    const place = up === count || (down >= 0 && median - sorted[down] <= sorted[up] - median) ? down-- : up++;
    distances[rank] = Math.abs(sorted[place] - median);
    ranks[place] = rank;
  }
  return gather(scoresOf(distances), ranks);
}

function gather(values: Float64Array, places: Int32Array): Float64Array {
  const gathered = new Float64Array(places.length);
  for (let i = 0; i < places.length; i++) gathered[i] = values[places[i]];
  return gathered;
}

function placesOf(values: Float64Array, sorted: Float64Array): Int32Array {
  const places = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    let low = 0;
    for (let size = sorted.length; size > 1; size -= size >> 1) {
      low += (size >> 1) & -Number(sorted[low + (size >> 1) - 1] < values[i]);
    }
    places[i] = low;
  }
  return places;
}

/** Each value as the normal quantile of its rank, and of the rank of its distance from the median. */
export function normalScores(values: Float64Array, sorted: Float64Array): [Float64Array, Float64Array] {
  const places = placesOf(values, sorted);
  return [gather(scoresOf(sorted), places), gather(foldedScoresOf(sorted), places)];
}
