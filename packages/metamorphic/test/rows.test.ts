import { describe, expect, test } from "vitest";
import { checkRows, ddmin, perturb, proportion, randomFrom } from "../src/index.ts";

const rows = Object.freeze(
  Array.from({ length: 10 }, (_, spend) => Object.freeze({ spend, name: `row ${spend}` })),
);
const more = perturb.field("spend", perturb.shift(1));
/** Rises up to a spend of 6, is flat up to 8, and then falls. */
const humped = (some) => some.map(({ spend }) => Math.min(spend, 6) - Math.max(0, spend - 8));

describe("data set relations", () => {
  test.for([
    ["rises", [6, 7, 8, 9]],
    ["never falls", [8, 9]],
    ["stays", [0, 1, 2, 3, 4, 5, 8, 9]],
    ["falls", [0, 1, 2, 3, 4, 5, 6, 7]],
    ["never rises", [0, 1, 2, 3, 4, 5]],
  ])("%s: the rows that failed, and the share with its interval", async ([direction, failing]) => {
    for (const predict of [humped, async (some) => Float64Array.from(humped(some))]) {
      const result = await checkRows(rows, predict, { perturb: more, expect: direction });
      expect(result.failed.map(({ index }) => index)).toEqual(failing);
      expect(result.share).toEqual(proportion(10 - failing.length, 10));
      expect(result.verdict).toBe(failing.length <= 5 ? "held" : "violated");
    }
  });

  test("the stated share is a floor that may be met exactly", async () => {
    const at = async (share) =>
      (await checkRows(rows, humped, { perturb: more, expect: "rises", share })).verdict;
    expect([await at(0.6), await at(0.61)]).toEqual(["held", "violated"]);
    await expect(at(60)).rejects.toThrow("(0, 1]");
  });

  test("a move inside the tolerance is no rise, and NaN passes nothing", async () => {
    const share = async (predict, expect, tolerance) =>
      (await checkRows(rows, predict, { perturb: more, expect, tolerance })).share.value;
    expect([await share(humped, "rises", { atol: 1 }), await share(humped, "stays", { atol: 1 })]).toEqual([
      0, 1,
    ]);
    for (const direction of ["stays", "rises", "falls", "never falls"])
      expect(await share((some) => some.map(() => Number.NaN), direction)).toBe(0);
  });

  test("rows that were not changed are not evidence", async () => {
    const doubled = await checkRows(rows, humped, {
      perturb: perturb.field("spend", perturb.scale(2)),
      expect: "stays",
    });
    expect([doubled.unchanged, doubled.failed.length]).toEqual([1, 9]);
    expect((await checkRows(rows, humped, { perturb: (row) => ({ ...row }), expect: "stays" })).verdict).toBe(
      "inconclusive",
    );
  });

  test("a predictor may reuse its buffer, but not drop a row", async () => {
    const buffer = new Float64Array(10);
    const reusing = (some) => Object.assign(buffer, humped(some));
    expect((await checkRows(rows, reusing, { perturb: more, expect: "rises" })).share.value).toBe(0.6);
    await expect(
      checkRows(rows, (some) => humped(some).slice(1), { perturb: more, expect: "stays" }),
    ).rejects.toThrow("9 outputs for 10 rows");
    await expect(
      checkRows(rows, humped, { perturb: perturb.field("spent", perturb.shift(1)), expect: "stays" }),
    ).rejects.toThrow('"spent"');
  });
});

describe("perturbations", () => {
  const outcomes = (change, value) =>
    [...new Set(Array.from({ length: 400 }, (_, seed) => change(value, randomFrom(seed))))].sort();

  test("a typo is one slip, and never splits a character", () => {
    expect(outcomes(perturb.typo(), "Qs 1")).toEqual([
      "Q 1",
      "QQs 1",
      "Qa 1",
      "Qd 1",
      "Qss 1",
      "Ws 1",
      "s 1",
      "sQ 1",
    ]);
    expect(outcomes(perturb.typo(), "e\u0301👍🏽")).toEqual(["e\u0301e\u0301👍🏽", "👍🏽"]);
    expect(outcomes(perturb.typo(), "42")).toEqual(["42"]);
  });

  test("case and category always give another value", () => {
    expect(outcomes(perturb.letterCase(), "paid été")).toEqual(["PAID ÉTÉ", "Paid Été"]);
    expect(outcomes(perturb.category(["a", "b", "c"]), "b")).toEqual(["a", "c"]);
  });

  test("a synonym replaces one whole word or phrase, and keeps its capitals", () => {
    const change = perturb.synonym([
      ["ad", "advert"],
      ["ad spend", "$& outlay"],
      ["c++", "cpp"],
    ]);
    expect(outcomes(change, "Ad, road, adé, AD")).toEqual(["Ad, road, adé, ADVERT", "Advert, road, adé, AD"]);
    expect(outcomes(change, "ad spend on c++")).toEqual(["$& outlay on c++", "ad spend on cpp"]);
  });

  test("noise has the stated spread", () => {
    const logs = outcomes(perturb.noise(0.5, { relative: true }), -2).map((x) => Math.log(x / -2));
    // The standard error of an sd is sd/√(2n).
    expect(Math.abs(Math.hypot(...logs) / 20 - 0.5)).toBeLessThan((4 * 0.5) / Math.sqrt(800));
    expect(outcomes(perturb.all(perturb.shift(1), perturb.scale(3), perturb.noise(0)), 1)).toEqual([6]);
  });
});

describe("ddmin", () => {
  const upTo = (n) => Array.from({ length: n }, (_, i) => i);

  test("for every predicate on five items, the result fails, no one item can go, and no list is tried twice", async () => {
    const pending = [new Map([["0,1,2,3,4", true]])];
    let branches = 0;
    for (let answers = pending.pop(); answers; answers = pending.pop(), branches++) {
      const asked = [];
      const { items, minimal } = await ddmin(upTo(5), (list) => {
        const key = list.join();
        asked.push(key);
        if (!answers.has(key)) pending.push(new Map(answers).set(key, true));
        return answers.set(key, answers.get(key) ?? false).get(key);
      });
      expect([minimal, answers.get(items.join()), new Set(asked).size]).toEqual([true, true, asked.length]);
      expect(items.map((_, i) => answers.get(items.toSpliced(i, 1).join()))).toEqual(items.map(() => false));
    }
    expect(branches).toBeGreaterThan(100);
  });

  test("one culprit among 65,536 takes at most two tests a halving", async () => {
    const { items, tests } = await ddmin(upTo(2 ** 16), async (list) => list.includes(40_000));
    expect(items).toEqual([40_000]);
    expect(tests).toBeLessThanOrEqual(2 * 16 + 2);
  });

  test("when the tests run out, it says so, and what it gives still fails", async () => {
    const fails = (list) => [3, 50, 97].every((culprit) => list.includes(culprit));
    expect((await ddmin(upTo(100), fails)).items).toEqual([3, 50, 97]);
    const { items, minimal, tests } = await ddmin(upTo(100), fails, { maxTests: 12 });
    expect([minimal, tests, fails(items)]).toEqual([false, 12, true]);
    await expect(ddmin(upTo(10), fails)).rejects.toThrow("does not fail");
    await expect(ddmin(upTo(100), fails, { signal: AbortSignal.abort() })).rejects.toThrow("abort");
  });
});
