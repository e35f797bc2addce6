// Logs large enough for the short cuts that a store takes with them.
import { allOf, anchor, identical, property, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { canonical } from "./definition.ts";
import type { Event, Folded } from "./events.ts";
import type { Outcome } from "./ledger.ts";

/** Neighbours in code-unit order, its two ends, and a character that code points would order otherwise. */
const ALPHABETS = [
  ["a", "b"],
  [" ", "!", "~"],
  ["a", "\u00fe", "\u00ff"],
  [" ", "\ufffe", "\uffff", "😀"],
];

/** Names that grow from one another, so that many share a long prefix or are one. Some come many times. */
const names = fc
  .record({
    alphabet: fc.constantFrom(...ALPHABETS),
    count: fc.integer({ min: 20, max: 120 }),
    seed: seeds(),
  })
  .map(({ alphabet, count, seed }) => {
    const random = randomFrom(seed);
    const one = <T>(items: readonly T[]) => items[random.below(items.length)];
    const word = (most: number) =>
      Array.from({ length: random.below(most + 1) }, () => one(alphabet)).join("");
    const stems = [one(alphabet), `${one(alphabet)}${word(6)}`];
    stems.push(`${stems[1]}${word(8)}`);
    const tails = stems.map(() => one([0, 2, 7]));
    return Array.from({ length: count }, () => {
      const k = random.below(stems.length);
      return `${stems[k]}${word(tails[k])}`;
    });
  });

const manyNames = property({
  id: "store.many-names",
  claim:
    "However many and alike they are, ids and coordinates are listed in code-unit order, and sums run in id order to the last bit.",
  basis: "theorem",
  cost: "slow",
  runs: 100,
  operations: ["store.fold", "store.merge"],
  source: names,
  async check(all, { call }) {
    const ids = [...new Set(all)];
    const sorted = ids.toSorted();
    const estimateOf = (id: string) => 1 / (3 + ids.indexOf(id));
    const events = ids.map((id) => ({
      type: "observation",
      id,
      direction: [id, "sum"].map((name) => [name, 1]),
      estimate: estimateOf(id),
      se: 1,
    }));
    const belief = await call<Folded>("store.fold", { events });
    const coordinates = [...ids, "sum"].sort();
    const sum = sorted.reduce((total, id) => total + estimateOf(id), 0);
    const clashing = all.map((id, i) => ({ type: "retraction", id, target: `${1000 + i}` }));
    const merged = await call<{ events: Event[] }>("store.merge", { logs: [clashing.toReversed()] });
    return allOf({
      ids: identical(
        belief.counted.map(({ id }) => id),
        sorted,
      ),
      coordinates: identical(belief.coordinates, coordinates),
      sums: identical(
        belief.information,
        coordinates.map((name) => (name === "sum" ? sum : estimateOf(name))),
      ),
      merged: identical(
        merged.events,
        sorted.flatMap((id) => clashing.filter((event) => event.id === id)),
      ),
    });
  },
});

const longLedger = anchor({
  id: "store.long-ledger-sqlite",
  claim:
    "In SQLite: a ledger of hundreds of events, of any length and in any script, reads back as it was written.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operation: "store.ledger",
  mustSucceed: true,
  source: fc.record({ count: fc.integer({ min: 500, max: 600 }), long: fc.nat(499) }).map(({ count, long }) =>
    Array.from(
      { length: count },
      (_, i): Event => ({
        type: "retraction",
        id: `é${i}`,
        target: "😀",
        reason: "\n語".repeat(i === long ? 5000 : 1),
      }),
    ),
  ),
  input: (events) => ({ storage: "sqlite", steps: [{ do: "append", events }, { do: "entries" }] }),
  expect: ([, { entries }]: Outcome[], events) =>
    identical(
      entries?.map(({ version, event }) => [version, event]),
      events.map((event, i) => [i + 1, canonical(event)]),
    ),
});

const rot = anchor({
  id: "store.rot-sqlite",
  claim:
    "In SQLite: a check names the event, and no other, in which one byte of the file has become a NUL, a line break or no text at all.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "store.ledger",
  source: fc.record({
    count: fc.constantFrom(3, 260),
    place: fc.nat(),
    byte: fc.constantFrom(0x00, 0x0a, 0x0a, 0xff),
  }),
  mustSucceed: true,
  input: ({ count, place, byte }) => ({
    storage: "sqlite",
    steps: [
      {
        do: "append",
        events: Array.from({ length: count }, (_, i) => ({
          type: "retraction",
          id: `\ufeff${i}`,
          target: `<target ${i}>`,
        })),
      },
      { do: "reopen", rot: { text: `<target ${place % count}>`, byte } },
      { do: "check" },
    ],
  }),
  expect: ([, , { check }]: Outcome[], { count, place }) =>
    identical(
      check?.problems.map((problem) => /^Version (\d+) .* was changed/.exec(problem)?.[1]),
      [`${1 + (place % count)}`],
    ),
});

export const large = [manyNames, longLedger, rot];
