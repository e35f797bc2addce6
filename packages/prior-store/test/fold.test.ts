// Examples of the kind that anyone would write first. They pass with store.no-dedup or store.arrival-order
// switched on: it takes the relations to catch those.
import { readFileSync } from "node:fs";
import { decodeEvent, evidenceOf, fold, memoryLedger, moments, snapshot } from "@mmm/prior-store";
import { expect, test } from "vitest";
import { study } from "./examples.ts";

const observe = (id, direction, estimate, se) => ({ type: "observation", id, direction, estimate, se });
const prior = { coordinates: ["roi"], mean: [1], precision: [[4]] };
const [first, second] = [observe("a", [["roi", 1]], 2, 0.2), observe("b", [["roi", 1]], 2.8, 0.25)];

// Twelve digits is far above the rounding of these few well-conditioned operations.
const about = (value) => expect.closeTo(value, 12);

test("two studies raise a precision of 4 to 45, in either order", () => {
  for (const log of [
    [first, second],
    [second, first],
  ]) {
    const belief = fold(log, { prior });
    expect(belief.precision).toEqual([[0, 0, about(45)]]);
    expect(moments(belief).mean).toEqual([about(98.8 / 45)]);
  }
});

test("a sum and a difference determine both coordinates", () => {
  const belief = fold([
    observe(
      "a",
      [
        ["x", 1],
        ["y", 1],
      ],
      3,
      1,
    ),
    observe(
      "b",
      [
        ["x", 1],
        ["y", -1],
      ],
      1,
      1,
    ),
  ]);
  expect(moments(belief)).toEqual({
    coordinates: ["x", "y"],
    mean: [about(2), about(1)],
    covariance: [
      [about(0.5), about(0)],
      [about(0), about(0.5)],
    ],
  });
});

test("only a prior's symmetric part matters, and unlinked coordinates are not listed as linked", () => {
  const precision = [
    [2, 1, 0],
    [0, 2, 0],
    [0, 0, 1],
  ];
  const belief = fold([], { prior: { coordinates: ["x", "y", "z"], mean: [0, 2, 0], precision } });
  expect(belief.precision).toEqual([
    [0, 0, 2],
    [0, 1, 0.5],
    [1, 1, 2],
    [2, 2, 1],
  ]);
  expect(belief.information).toEqual([1, 4, 0]);
});

test("a prior's precision passes through an empty fold bit for bit", () => {
  expect(fold([], { prior: { ...prior, precision: [[-0]] } }).precision).toEqual([[0, 0, -0]]);
});

test("the fold is sparse, and one coordinate of many is solved alone", () => {
  const belief = fold(Array.from({ length: 5000 }, (_, i) => observe(`${i}`, [[`c${i}`, 2]], i, 1)));
  expect(belief.precision).toHaveLength(5000);
  expect(moments(belief, ["c4000"])).toEqual({ coordinates: ["c4000"], mean: [2000], covariance: [[0.25]] });
  expect(() => moments(belief)).toThrow("the limit is 1000");
});

test("a study four years old keeps 0.8⁴ of its weight", () => {
  const { asOf, terms } = evidenceOf([study("a", { end: "2020-03-01", credibility: 0.5 })], {
    lastDate: "2024-03-01",
  });
  expect(asOf).toBe("2024-03-01");
  expect(terms).toEqual([
    {
      quantity: { channel: "tv", estimand: "secant", end: "2020-03-01", from: 0, to: 1 },
      estimate: about(2),
      precision: about(12.5 * 0.8 ** 4),
    },
  ]);
});

test("a snapshot in format 1 still resumes", () => {
  const from = JSON.parse(readFileSync(new URL("fixtures/snapshot-1.json", import.meta.url), "utf8"));
  expect(fold([second], { from, prior })).toEqual(fold([first, second], { prior }));
});

test("a ledger's events cannot be changed, and fold as a copy of them does", async () => {
  const ledger = memoryLedger();
  await ledger.append([
    second,
    first,
    study("c", { geos: ["north"] }),
    { type: "retraction", id: "d", target: "e" },
  ]);
  const events = await ledger.events();
  for (const part of [events, events[0], events[0].direction, events[0].direction[0], events[2].geos]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
  for (const options of [{}, { version: 1 }, { from: snapshot([study("z")]) }]) {
    expect(fold(events, options)).toEqual(fold([...events], options));
  }
});

test("a value nested too deeply to print is refused like any other", () => {
  const { problems } = decodeEvent(
    `{"id":${"[".repeat(50_000)}${"]".repeat(50_000)},"channel":"tv","estimate":1,"se":1}`,
  );
  expect(problems).toEqual([expect.stringContaining('"id" is [[[')]);
});
