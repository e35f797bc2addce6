import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anchor,
  detectionChance,
  foundFailure,
  fractionRuledOut,
  isTrue,
  readFailure,
  replayFailure,
  resultOf,
  runRelation,
  runsToDetect,
  soak,
  subjectOf,
  writeFailure,
} from "../src/index.ts";

const below = (id, source = fc.nat(9999)) =>
  anchor({
    id,
    claim: "It says yes.",
    basis: "theorem",
    operation: id,
    source,
    expect: (yes) => isTrue(yes, "yes"),
  });
const [sound, rare] = [below("sound"), below("rare")];
const subject = subjectOf({ sound: () => true, rare: (n) => n < 9990 });

/** Soaks for a number of batches, on a clock by which a case of each relation takes `costs[id]` ms. */
async function soakFor(count, relations, { costs = {}, tallies = {}, ...more } = {}) {
  const batches = [];
  await soak(relations, {
    seed: 1,
    tallies,
    goOn: () => batches.length < count,
    async run(relation, batch) {
      batches.push({ id: relation.id, ...batch });
      const result = await runRelation(relation, subject, batch);
      return { ...result, milliseconds: batch.runs * (costs[relation.id] ?? 5) };
    },
    ...more,
  });
  return { batches, tallies };
}

test("the fraction ruled out is the one that those cases would have met with that chance", () => {
  for (const runs of [1, 459, 1e9]) {
    const p = fractionRuledOut(runs, 0.99);
    // Both directions are well conditioned, so a few roundings separate them.
    expect(detectionChance(p, runs)).toBeCloseTo(0.99, 13);
  }
  expect(runsToDetect(fractionRuledOut(459, 0.99), 0.99)).toBe(459);
  expect(fractionRuledOut(0, 0.99)).toBe(1);
});

test("relations get equal time, not equal cases", async () => {
  const twin = { ...sound, id: "dear" };
  const { tallies } = await soakFor(40, [sound, twin], { costs: { sound: 5, dear: 50 } });
  // They can differ by one batch, which lasts 500 ms.
  expect(Math.abs(tallies.sound.milliseconds - tallies.dear.milliseconds)).toBeLessThanOrEqual(500);
  expect(tallies.sound.cases.held).toBeGreaterThan(9 * tallies.dear.cases.held);
});

test("cases that compared nothing are not tallied as held", async () => {
  const { batches, tallies } = await soakFor(2, [{ ...sound, check: () => [] }]);
  expect(tallies.sound.cases).toMatchObject({ held: 0, inconclusive: batches[0].runs + batches[1].runs });
});

test("a resumed soak repeats no seed, not even that of an abandoned batch", async () => {
  const first = await soakFor(3, [sound]);
  const lost = [];
  await soak([sound], {
    seed: 1,
    tallies: first.tallies,
    goOn: () => lost.length === 0,
    run: async (_, batch) => void lost.push(batch),
  });
  const second = await soakFor(3, [sound], { tallies: JSON.parse(JSON.stringify(first.tallies)), lanes: 2 });
  expect(new Set([...first.batches, ...lost, ...second.batches].map(({ seed }) => seed)).size).toBe(7);
  const counted = [...first.batches, ...second.batches].reduce((sum, { runs }) => sum + runs, 0);
  expect(second.tallies.sound.cases.held).toBe(counted);
});

test("a rare failure is met, handed over before it is tallied, and ends only its own relation", async () => {
  const [tallies, seen] = [{}, []];
  const onFailure = (relation, result) =>
    seen.push([relation.id, result.counterexample.source, tallies.rare.ended]);
  const { batches } = await soakFor(200, [rare, sound, below("absent")], { tallies, onFailure });
  expect(seen).toEqual([["rare", 9990, undefined]]);
  expect([tallies.rare.ended?.verdict, tallies.absent.ended?.verdict, tallies.sound.ended]).toEqual([
    "violated",
    "unsupported",
    undefined,
  ]);
  expect(batches.at(-1).id).toBe("sound");
});

test("a failure that cannot be saved stops every lane", async () => {
  const tallies = {};
  const onFailure = () => Promise.reject(new Error("The disk is full."));
  await expect(soakFor(Infinity, [rare, sound], { tallies, onFailure, lanes: 2 })).rejects.toThrow(
    "disk is full",
  );
  expect(tallies.rare.ended).toBeUndefined();
});

describe("a saved failure", () => {
  const run = { seed: 7, runs: 9000 };
  const save = async (relation, judged = subject) =>
    writeFailure(relation, await runRelation(relation, judged, run), run);
  const stored = readFileSync(new URL("./fixtures/failure-1.json", import.meta.url), "utf8");
  const fixed = subjectOf({ rare: () => true });

  test("of format 1 fails until the fault is fixed, even when the generator has changed", async () => {
    expect(JSON.parse(await save(rare))).toEqual(JSON.parse(stored));
    const changed = below("rare", fc.nat(5));
    expect((await replayFailure(changed, subject, readFailure(stored))).counterexample.source).toBe(9990);
    expect((await replayFailure(changed, fixed, readFailure(stored))).verdict).toBe("held");
  });

  test.for([
    ["a function", (n) => ({ n, more: () => 0 })],
    ["a typed array", (n) => ({ n, more: Float64Array.of(1) })],
    ["a minus zero", (n) => ({ n, more: -0 })],
  ])("that holds %s is made again from its token, or refused", async ([, wrap]) => {
    const of = (most) => below("rare", fc.nat(most).map(wrap));
    const judged = subjectOf({ rare: ({ n }) => n < 9990 });
    const saved = readFailure(await save(of(9999), judged));
    expect((await replayFailure(of(9999), judged, saved)).verdict).toBe("violated");
    await expect(replayFailure(of(99_999), judged, saved)).rejects.toThrow(/generator/);
  });

  test("that left no case repeats its whole run", async () => {
    const hang = resultOf(rare, "inconclusive", "No answer came.");
    const saved = readFailure(writeFailure(rare, hang, run));
    expect(foundFailure(hang)).toBe(true);
    expect((await replayFailure(rare, fixed, saved)).cases.held).toBe(run.runs);
  });

  test.for([
    ["", "damaged"],
    ["null", "damaged"],
    [stored.slice(0, 80), "damaged"],
    [stored.replace('"format": 1', '"format": 2'), "Upgrade"],
    [stored.replace('"relation": "rare"', '"relation": "other"'), "damaged"],
    [stored.replace('"source"', '"sauce"'), "damaged"],
    [stored.replace("9000", "0"), "damaged"],
  ])("is refused if it is not whole: %#", ([text, message]) => {
    expect(() => readFailure(text)).toThrow(message);
  });
});
