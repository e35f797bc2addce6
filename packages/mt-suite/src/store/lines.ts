// How a line of an export is read, whoever wrote it.
import { allOf, anchor, identical, isTrue, pick, property, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { anyEvents, type Event } from "./events.ts";

type Fields = [name: string, value: unknown][];

interface Decoded {
  readonly event: Event;
  readonly line: string;
}

const setting = (fields: Fields, k: number, value: unknown) => fields.with(k, [fields[k][0], value]);

/** What another program may do to the `k`-th field of a line. Some of it leaves a sound event. */
const BLEMISHES: readonly ((fields: Fields, k: number) => Fields)[] = [
  (fields) => fields,
  (fields, k) => fields.toSpliced(k, 1),
  (fields, k) => fields.slice(0, -1 - (k % 2)),
  (fields, k) => setting(fields, k, null),
  (fields, k) => setting(fields, k, -1),
  (fields) => setting(fields, 0, "rumour"),
  (fields, k) => [...fields.toSpliced(k, 1), fields[k]],
  (fields, k) => fields.toSpliced(k, 2, ...fields.slice(k, k + 2).reverse()),
  (fields, k) => fields.with(k, ["colour", fields[k][1]]),
  (fields) => [...fields, ["colour", "red"]],
  (fields) => fields.map(([name, value]) => [name, name === "from" || name === "to" ? 2 : value]),
];

const storedLine = property({
  id: "store.stored-line",
  claim:
    "A line gets no trust for looking like the store's own: sound or not, it is read as it would be with its schema moved to the end.",
  basis: "theorem",
  operations: ["store.decode"],
  runs: 400,
  source: fc.tuple(
    anyEvents().map(([event]): Event => ({ ...event, geos: undefined })),
    fc.nat(BLEMISHES.length - 1),
    fc.nat(59),
  ),
  async check([event, kind, k], { call, attempt }) {
    const { line } = await call<Decoded>("store.decode", { line: JSON.stringify(event) });
    const { schema, ...own } = JSON.parse(line);
    const fields = Object.entries(own);
    const changed = Object.fromEntries(pick(BLEMISHES, kind)(fields, k % fields.length));
    const read = (value: object) => attempt<Decoded>("store.decode", { line: JSON.stringify(value) });
    return identical(await read({ schema, ...changed }), await read({ ...changed, schema }));
  },
});

const layout = property({
  id: "store.line-layout",
  claim: "Neither the order of a line's fields nor white space at its end changes the line that is stored.",
  basis: "theorem",
  operations: ["store.decode"],
  runs: 100,
  source: fc.tuple(anyEvents(), seeds(), fc.constantFrom("", " ", "\r")),
  async check([[event], seed, end], { call }) {
    const stored = async (line: string) => (await call<Decoded>("store.decode", { line })).line;
    const line = await stored(JSON.stringify(event));
    const { schema, ...own } = JSON.parse(line);
    const moved = { schema, ...Object.fromEntries(shuffled(Object.entries(own), seed)) };
    return identical(await stored(`${JSON.stringify(moved)}${end}`), line);
  },
});

const zeros = anchor({
  id: "store.zeros",
  claim: "A coefficient of 0 names no coordinate, and −0 is read as the 0 that it would be stored as.",
  basis: "theorem",
  operation: "store.decode",
  mustSucceed: true,
  runs: 10,
  source: fc.tuple(fc.constantFrom("0", "-0", "-0.0"), fc.integer({ min: 1, max: 9 })),
  input: ([zero, c]) => ({
    line: `{"type":"observation","id":"a","direction":[["x",${zero}],["y",${c}]],"estimate":-0,"se":1}`,
  }),
  expect: ({ event }: Decoded, [, c]) =>
    allOf({
      direction: identical(event.direction, [["y", c]]),
      estimate: isTrue(Object.is(event.estimate, 0), "the estimate is +0"),
    }),
});

const DAYS = [0, 1, 9, 10, 19, 28, 29, 30, 31, 32];
const twoDigits = (n: number) => `${n}`.padStart(2, "0");

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [0, 31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 0][month];
}

const calendar = property({
  id: "store.calendar",
  claim: "A date is accepted exactly when the Gregorian calendar has it.",
  basis: "theorem",
  cost: "slow",
  runs: 8,
  operations: ["store.decode"],
  source: fc.oneof(fc.constantFrom(1900, 2000, 2023, 2024), fc.integer({ min: 1000, max: 9999 })),
  async check(year, { attempt }) {
    const accepted: string[] = [];
    const real: string[] = [];
    for (let month = 0; month <= 13; month++) {
      for (const day of DAYS) {
        const end = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
        const line = JSON.stringify({ id: "a", channel: "tv", estimate: 1, se: 1, end });
        if ((await attempt("store.decode", { line })).output) accepted.push(end);
        if (day >= 1 && day <= daysIn(year, month)) real.push(end);
      }
    }
    return identical(accepted, real);
  },
});

export const lines = [storedLine, layout, zeros, calendar];
