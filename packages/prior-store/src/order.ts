import { pow } from "@mmm/numerics";
import { compareText } from "./event.ts";

/** Up to this many texts are simply compared. */
const FEW = 16;
/** The most characters that go into one key. */
const WIDTH = 5;

/** How many leading characters the texts at some places share, given that they share `known`. */
function sharedLength(texts: readonly string[], places: Uint32Array, known: number): number {
  const first = texts[places[0]];
  let shared = first.length;
  for (let i = 1; i < places.length; i++) {
    const text = texts[places[i]];
    shared = Math.min(shared, text.length);
    for (let at = known; at < shared; at++) if (text.charCodeAt(at) !== first.charCodeAt(at)) shared = at;
  }
  return shared;
}

/** A character as a digit. The end of a text is 0, and so comes before any character. */
const digitOf = (text: string, at: number) => (at < text.length ? text.charCodeAt(at) + 1 : 0);

function greatestDigit(texts: readonly string[], places: Uint32Array, from: number): number {
  let greatest = 1;
  for (let i = 0; i < places.length; i++)
    for (let at = from; at < from + WIDTH; at++) greatest = Math.max(greatest, digitOf(texts[places[i]], at));
  return greatest;
}

/** For each place, one exact number: the characters `from` up to `to` of its text as digits, and then the place. */
function keysOf(texts: readonly string[], places: Uint32Array, from: number, to: number, base: number) {
  const keys = new Float64Array(places.length);
  for (let i = 0; i < places.length; i++) {
    let key = 0;
    for (let at = from; at < to; at++) key = key * base + digitOf(texts[places[i]], at);
    keys[i] = key * texts.length + places[i];
  }
  return keys;
}

/** Writes the places back from their sorted keys, and hands each run with the same digits to `tied`. */
function unpack(
  keys: Float64Array,
  count: number,
  places: Uint32Array,
  tied: (run: Uint32Array) => void,
): void {
  for (let start = 0, end = 0; start < keys.length; start = end) {
    const digits = keys[start] - (keys[start] % count);
    for (; end < keys.length && keys[end] < digits + count; end++) places[end] = keys[end] - digits;
    if (end - start > 1) tied(places.subarray(start, end));
  }
}

/**
 * The places of some texts, in code-unit order, with equal texts left as they came. A sort by comparison would fetch
 * two texts from memory, and read their common prefix again, at each of its n log n steps. This one sorts numbers
 * that hold the first few characters to differ, and then does the same within each tie.
 */
export function orderOf(texts: readonly string[]): Uint32Array {
  const order = new Uint32Array(texts.length).map((_, place) => place);
  const pending: { places: Uint32Array; known: number }[] = [{ places: order, known: 0 }];
  for (const { places, known } of pending) {
    if (places.length <= FEW) {
      places.sort((a, b) => compareText(texts[a], texts[b]));
      continue;
    }
    const from = sharedLength(texts, places, known);
    const base = greatestDigit(texts, places, from) + 1;
    let to = from + WIDTH;
    while (pow(base, to - from) * texts.length > Number.MAX_SAFE_INTEGER) to--;
    unpack(keysOf(texts, places, from, to, base).sort(), texts.length, places, (run) => {
      // Texts that tie past their ends are equal.
      if (texts[run[0]].length >= to) pending.push({ places: run, known: to });
    });
  }
  return order;
}

export function inOrder<T>(items: readonly T[], order: Uint32Array): T[] {
  return items.map((_, i) => items[order[i]]);
}

export function inIdOrder<T extends { readonly id: string }>(items: readonly T[]): T[] {
  return inOrder(items, orderOf(items.map(({ id }) => id)));
}
