import { isTrue, pick, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { identity, type Rows } from "./matrices.ts";

type Case = readonly [operation: string, input: unknown, mentions: RegExp];

const spoil = (values: number[], at: number, bad: number) => values.map((x, i) => (i === at ? bad : x));

/** Each way to spoil a sound problem of this size, with what the refusal must say. */
function spoiled(size: number, row: number, column: number, bad: number): Case[] {
  const x = identity(size);
  const y = x.map(() => 1);
  const withRow = (values: number[]) => x.map((old, i) => (i === row ? values : old));
  const matrices: [Rows, RegExp][] = [
    [withRow(spoil(y, column, bad)), new RegExp(`Row ${row} has ${bad} at index ${column}`)],
    [[...x.slice(0, -1), y.slice(1)], new RegExp(`Row ${size - 1} has ${size - 1} entries`)],
  ];
  const general = (a: Rows, mentions: RegExp): Case[] => [
    ["numerics.gram", a, mentions],
    ["numerics.condition", a, mentions],
    ["numerics.leastSquares", { x: a, y }, mentions],
  ];
  return [
    ...matrices.flatMap(([a, mentions]): Case[] => [
      ...general(a, mentions),
      ["numerics.eigen", a, mentions],
      ["numerics.cholesky", { a, b: y }, mentions],
    ]),
    ...general([], /empty/),
    ...general([[]], /empty/),
    ["numerics.eigen", x.slice(1), /entries/],
    ["numerics.cholesky", { a: x, b: spoil(y, row, bad) }, /right-hand side/],
    ["numerics.leastSquares", { x, y: spoil(y, row, bad) }, /target/],
    ["numerics.leastSquares", { x, y: [...y, 1] }, /target/],
    ["numerics.leastSquares", { x, y, ridge: bad }, /ridge/],
    ["numerics.leastSquares", { x, y, ridge: y.slice(1) }, /ridge/],
    ["numerics.leastSquares", { x, y, ridge: spoil(y, row, -1) }, /negative/],
    ["numerics.leastSquares", { x, y, method: "lu" }, /"lu"/],
  ];
}

export const badInput = property({
  id: "numerics.bad-input",
  claim: "NaN, an infinity, a wrong shape or a negative ridge is refused, with its place.",
  basis: "theorem",
  runs: 400,
  operations: [...new Set(spoiled(2, 0, 0, Number.NaN).map(([operation]) => operation))],
  source: fc.record({
    size: fc.integer({ min: 2, max: 3 }),
    row: fc.nat(),
    column: fc.nat(),
    bad: fc.constantFrom(Number.NaN, Infinity, -Infinity),
    which: fc.nat(),
  }),
  async check({ size, row, column, bad, which }, { attempt }) {
    const [operation, input, mentions] = pick(spoiled(size, row % size, column % size, bad), which);
    const { refused = "" } = await attempt(operation, input);
    return isTrue(mentions.test(refused), `${operation} refuses, and mentions ${mentions}`, refused);
  },
});
