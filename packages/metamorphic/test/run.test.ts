import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anchor,
  barringChance,
  compose,
  describeResult,
  identical,
  inconclusive,
  isTrue,
  junitXml,
  listOf,
  pick,
  property,
  randomFrom,
  readToken,
  real,
  refusal,
  relation,
  replay,
  runRelation,
  subjectOf,
  testRelations,
  withinErrors,
} from "../src/index.ts";
import { writeToken } from "../src/token.ts";

const theorem = { basis: "theorem", operation: "f", source: listOf(fc.integer({ min: 0, max: 99 }), 1, 8) };
const repeating = relation({
  ...theorem,
  id: "repeat",
  claim: "A repeat changes nothing.",
  change: fc.nat(),
  followUp: (list, i) => [...list, pick(list, i)],
  expect: (before, after) => identical(after, before),
});
const reversing = relation({
  ...theorem,
  id: "reverse",
  claim: "Order does not matter.",
  followUp: (list) => list.toReversed(),
  expect: (before, after) => identical(after, before),
});
const sum = (list) => list.reduce((a, b) => a + b);
const [right, wrong] = [subjectOf({ f: (list) => sum([...new Set(list)]) }), subjectOf({ f: sum })];
const throwing = (error) => subjectOf({ f: () => Promise.reject(error) });

describe("verdicts", () => {
  test("held, on as many cases as its cost gives", async () => {
    expect(await runRelation(repeating, right)).toMatchObject({ verdict: "held", cases: { held: 200 } });
  });

  test("violated, with the smallest input and follow-up", async () => {
    const { verdict, counterexample } = await runRelation(repeating, wrong);
    expect([verdict, counterexample.calls.map(({ input }) => input)]).toEqual(["violated", [[1], [1, 1]]]);
  });

  test("unsupported, by a missing operation, a convention or a reply", async () => {
    const assuming = { ...repeating, assumes: { repeats: "ignored" } };
    const subjects = [
      subjectOf({}),
      { ...wrong, conventions: { repeats: "counted" } },
      { call: () => ({ unsupported: "no" }) },
    ];
    for (const subject of subjects)
      expect((await runRelation(assuming, subject)).verdict).toBe("unsupported");
    expect((await runRelation(assuming, wrong)).verdict).toBe("violated");
  });

  test.for([new TypeError("a crash"), new RangeError("a refusal")])(
    "%s is an error, unless success is the claim",
    async (error) => {
      const result = await runRelation(repeating, throwing(error));
      expect(result).toMatchObject({ verdict: "errored", reason: expect.stringContaining(error.message) });
      expect(result.counterexample.calls[0].input).toEqual([0]);
      expect((await runRelation({ ...repeating, mustSucceed: true }, throwing(error))).verdict).toBe(
        "violated",
      );
    },
  );

  test("a crash does not hide a violation that comes later", async () => {
    let calls = 0;
    const subject = subjectOf({ f: (list) => (calls++ === 0 ? list.missing.part : sum(list)) });
    expect(await runRelation(repeating, subject)).toMatchObject({
      verdict: "violated",
      cases: { errored: 1 },
    });
  });

  test("a time-out is inconclusive, whether the subject waits or blocks", async () => {
    const blocks = () => ({ output: Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15) });
    for (const call of [() => new Promise(() => {}), blocks]) {
      const result = await runRelation({ ...repeating, mustSucceed: true }, { call }, { timeoutMs: 5 });
      expect(result).toMatchObject({ verdict: "inconclusive", cases: { held: 0, inconclusive: 1 } });
    }
  });

  test("a relation that compares nothing, or mostly decides nothing, has not held", async () => {
    for (const check of [() => [], (x) => (x < 0.8 ? inconclusive("no fit") : identical(1, 1))]) {
      const idle = property({ ...theorem, id: "idle", claim: "", operations: [], source: real(0, 1), check });
      expect((await runRelation(idle, right)).verdict).toBe("inconclusive");
    }
  });

  test("a refusal must come, and must name its cause", async () => {
    const refuses = refusal({
      ...theorem,
      id: "refuses",
      claim: "",
      mentions: (list) => [`${list.length} items`],
    });
    const naming = subjectOf({ f: (list) => Promise.reject(new RangeError(`${list.length} items`)) });
    const subjects = [naming, throwing(new RangeError("bad")), right, throwing(new TypeError("bug"))];
    const results = await Promise.all(subjects.map((subject) => runRelation(refuses, subject)));
    expect(results.map(({ verdict }) => verdict)).toEqual(["held", "violated", "violated", "errored"]);
  });
});

test("a composition reaches inputs that neither part does", async () => {
  const distinct = fc.uniqueArray(fc.nat(99), { minLength: 2, maxLength: 8 });
  const [repeat, reverse] = [repeating, reversing].map(({ start }) =>
    relation({ ...start, source: distinct }),
  );
  // Right unless the list starts with a value that comes again.
  const subject = subjectOf({ f: (list) => sum([...new Set(list)]) + (list[0] === list[1] ? 1 : 0) });
  const both = compose({ id: "both", claim: "", basis: "theorem" }, repeat, reverse);
  const results = await Promise.all([repeat, reverse, both].map((one) => runRelation(one, subject)));
  expect(results.map(({ verdict }) => verdict)).toEqual(["held", "held", "violated"]);
  expect(results[2].counterexample.comparison.what).toBe("reverse");
  expect(() => compose(both, repeat, relation({ ...reversing.start, operation: "g" }))).toThrow(
    "different operations",
  );
});

describe("statistical relations", () => {
  const unbiasedMean = anchor({
    id: "mean",
    claim: "The estimate is unbiased.",
    basis: "statistical",
    operation: "f",
    source: real(-5, 5),
    input: (mean, seed) => ({ mean, seed }),
    expect: (estimate, mean) => withinErrors(estimate, mean, 1),
  });
  const biasedBy = (bias) => subjectOf({ f: ({ mean, seed }) => mean + bias + randomFrom(seed).normal() });

  test("first alarms come at the budgeted rate, and fresh seeds dismiss nearly all", async () => {
    // 0.9 over 200 cases is 0.45% a case: 90 ± 9.5 alarms in 20,000, of which 3 × 0.45% recur.
    const { unconfirmed, cases } = await runRelation(unbiasedMean, biasedBy(0), {
      falseAlarm: 0.9,
      runs: 20_000,
      measure: true,
    });
    expect(Math.abs(unconfirmed + cases.violated - 90)).toBeLessThan(4 * 9.5);
    expect(cases.violated).toBeLessThan(8);
  });

  test("a claim that chance breaks is dismissed, and one that always fails is not", async () => {
    const failing = (share) =>
      property({
        ...theorem,
        id: "p",
        claim: "",
        operations: [],
        source: real(0, 1),
        check: (_, { seed }) => barringChance(isTrue(randomFrom(seed).uniform() >= share, "it holds")),
      });
    // 20 ± 4.4 of 2,000 cases fail, of which 3% recur.
    const { unconfirmed, cases } = await runRelation(failing(0.01), {}, { runs: 2000, measure: true });
    expect(Math.abs(unconfirmed + cases.violated - 20)).toBeLessThan(4 * 4.4);
    expect(cases.violated).toBeLessThan(5);
    expect((await runRelation(failing(1), {})).verdict).toBe("violated");
  });

  test("a real bias is confirmed, and its token judges it alike", async () => {
    const { verdict, counterexample } = await runRelation(unbiasedMean, biasedBy(6));
    expect(verdict).toBe("violated");
    expect((await replay(unbiasedMean, biasedBy(6), counterexample.token)).counterexample).toEqual(
      counterexample,
    );
  });
});

test("runs catch a defect as often as 1 − (1 − p)^N says", async () => {
  // fast-check's default bias would crowd the ends of the range, where this defect is not.
  const middle = anchor({
    ...theorem,
    id: "p",
    claim: "",
    source: real(0, 1),
    expect: (ok) => isTrue(ok, "ok"),
  });
  const subject = { call: (_, x) => ({ output: x < 0.5 || x >= 0.52 }) };
  let caught = 0;
  for (let seed = 0; seed < 1500; seed++) {
    if ((await runRelation(middle, subject, { seed, runs: 50, shrinks: 0 })).verdict === "violated") caught++;
  }
  expect(Math.abs(caught / 1500 - 0.63583)).toBeLessThan(4 * Math.sqrt((0.636 * 0.364) / 1500));
});

test("for every predicate, a counterexample really fails, replays, and is reported whenever a case failed", async () => {
  // On a fixed seed the runner asks finitely many questions. Branching on each new answer covers all predicates.
  const small = anchor({
    ...theorem,
    id: "all",
    claim: "",
    source: fc.nat(31),
    expect: (ok) => isTrue(ok, "ok"),
  });
  const pending = [new Map()];
  let branches = 0;
  for (let answers = pending.pop(); answers; answers = pending.pop(), branches++) {
    const call = (_, x) => {
      if (!answers.has(x)) pending.push(new Map(answers).set(x, false));
      return { output: answers.set(x, answers.get(x) ?? true).get(x) };
    };
    const { verdict, counterexample } = await runRelation(small, { call }, { runs: 12 });
    expect(verdict).toBe([...answers.values()].includes(false) ? "violated" : "held");
    if (!counterexample) continue;
    expect(answers.get(counterexample.source)).toBe(false);
    expect((await replay(small, { call }, counterexample.token)).counterexample.source).toBe(
      counterexample.source,
    );
  }
  expect(branches).toBeGreaterThan(50);
});

describe("replay tokens", () => {
  const stored = readFileSync(new URL("./fixtures/token-1.txt", import.meta.url), "utf8").trim();

  test("a stored token gives its case, which holds once the code is mended", async () => {
    expect((await replay(repeating, wrong, stored)).counterexample.calls[1].input).toEqual([1, 1]);
    expect((await replay(repeating, right, stored)).verdict).toBe("held");
  });

  test("any path survives its short form", () => {
    for (const steps of fc.sample(listOf(fc.constantFrom(0, 1, 10, 11), 1, 14), { numRuns: 2000, seed: 1 })) {
      const original = { relation: "a.b-c", seed: 7, path: steps.join(":"), falseAlarm: 2.5e-9 };
      expect(readToken(writeToken(original))).toEqual(original);
    }
  });

  test.for([
    [stored.replace(/^1/, "2"), "Upgrade"],
    [stored.slice(0, -3), "not a replay token"],
    [stored.replace("repeat", "reverse"), "is for reverse"],
    ["1/repeat/1/0:99999/5e-9", "generator has changed"],
  ])("%s is refused", ([token, why]) => expect(replay(repeating, wrong, token)).rejects.toThrow(why));
});

test("shrinking stops at its budget, with a case that still fails", async () => {
  let calls = 0;
  const counted = subjectOf({ f: (list) => sum(list) + 0 * calls++ });
  const { counterexample, firstViolation } = await runRelation(repeating, counted, { shrinks: 3 });
  expect(calls).toBe(2 * (firstViolation + 3));
  expect((await replay(repeating, wrong, counterexample.token)).counterexample).toEqual(counterexample);
});

test("the binding passes what held, skips the unsupported, and fails with claim, case and command", async () => {
  const bodies = [];
  const options = { replayCommand: (token) => `again ${token}` };
  for (const subject of [right, subjectOf({}), wrong])
    testRelations((_, body) => bodies.push(body), [repeating], subject, options);
  const skips = [];
  const [held, unsupported, violated] = await Promise.allSettled(
    bodies.map((body) => body({ skip: (why) => skips.push(why) })),
  );
  expect([held.status, unsupported.status, skips]).toEqual([
    "fulfilled",
    "fulfilled",
    ["The subject does not offer f."],
  ]);
  expect(violated.reason.message).toMatch(
    /A repeat changes nothing.*Gap +1, where 0 is allowed.*f \[ 1, 1 \].*again 1\/repeat\//s,
  );
});

test("JUnit XML counts each verdict, and keeps a subject's text as text", async () => {
  const subjects = [right, wrong, subjectOf({}), throwing(new Error('</error> & "\u0000\ud800'))];
  const results = await Promise.all(subjects.map((subject) => runRelation(repeating, subject)));
  const xml = junitXml("a<b", results);
  expect(xml).toContain('name="a&#60;b" tests="4" failures="1" errors="1" skipped="1"');
  expect(xml).toContain("&#60;/error&#62; &#38; &#34;\ufffd\ufffd");
  expect(xml).toContain(describeResult(results[1]));
});
