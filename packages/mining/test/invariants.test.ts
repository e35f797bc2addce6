import { expect, test } from "vitest";
import { law, mineInvariants, recordCalls } from "../src/index.ts";

/** Park and Miller's generator, started well away from its small first values. */
function uniformFrom(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let i = 0; i < 4; i++) uniform();
  return uniform;
}

const list = (u) => Array.from({ length: 1 + Math.floor(6 * u()) }, () => 20 * u() - 10);
const total = (values) => values.reduce((a, b) => a + b, 0);
const centred = (u) => u() - 0.5;

async function mined(draw, run, seed = 1) {
  const u = uniformFrom(seed);
  const inputs = Array.from({ length: 400 }, () => draw(u));
  const calls = await recordCalls((input) => run(input, u), inputs);
  const found = mineInvariants(calls.slice(0, 200), calls.slice(200));
  return { ...found, calls, lines: found.invariants.map(({ text }) => text).sort() };
}

const CASES = [
  [
    "a sort",
    list,
    (values) => values.toSorted((a, b) => a - b),
    ["input.length = output.length", "output[] is ascending", "sum(input[]) = sum(output[])"],
  ],
  [
    "a sort in place",
    list,
    (values) => void values.sort((a, b) => b - a),
    ["after[] is descending", "input.length = after.length", "sum(input[]) = sum(after[])"],
  ],
  ["a clamp", (u) => 300 * u() - 100, (x) => Math.min(Math.max(x, 7), 100), ["7 ≤ output ≤ 100"]],
  ["a change of unit", (u) => 60 * u() - 20, (c) => (c * 9) / 5 + 32, ["output = 1.8 · input + 32"]],
  [
    "a receipt",
    (u) => ({ price: 9 * centred(u), fee: centred(u), off: centred(u) }),
    ({ price, fee, off }) => ({ due: price + fee - off }),
    ["output.due = input.price + input.fee − input.off"],
  ],
  [
    "shares, whose sum is 1 only to within rounding,",
    (u) => list(u).map((x) => Math.abs(x) / 10),
    (values) => values.map((value) => value / total(values)),
    ["0 ≤ output[] ≤ 1", "input.length = output.length", "sum(output[]) = 1"],
  ],
  [
    "a range",
    list,
    (values) => ({ least: Math.min(...values), most: Math.max(...values) }),
    ["output.least ≤ input[] ≤ output.most"],
  ],
  [
    "a limit that is not always given, under an awkward name,",
    (u) => ({ x: centred(u), 'the "cap"\n': u() < 0.7 ? { at: centred(u) } : undefined }),
    (input) => Math.min(input.x, input['the "cap"\n']?.at ?? Infinity),
    ["output ≤ input.x", 'output ≤ input["the \\"cap\\"\\n"].at'],
  ],
  [
    "positions in a list that is not always given",
    (u) => ({ values: u() < 0.7 ? list(u) : undefined }),
    ({ values = [] }) => [...values.keys()].filter((i) => values[i] > 0),
    ["0 ≤ output[]", "output.length ≤ input.values.length", "output[] is ascending"],
  ],
  [
    "a copied record",
    (u) => ({ from: { a: u(), b: u(), tags: [u(), u()] } }),
    ({ from }) => ({ to: from }),
    ["input.from = output.to"],
  ],
  [
    "pairs of a name and a number",
    (u) => list(u).map((value) => [`n${Math.floor(99 * u())}`, value]),
    (pairs) => pairs.map(([name, value]) => [-2 * value, name]),
    ["input[][0] = output[][1]", "output[][0] = − 2 · input[][1]"],
  ],
];

test.each(CASES)("mining %s finds what is true of it, and no more", async (_, draw, run, lines) => {
  expect((await mined(draw, run)).lines).toEqual(lines);
});

/** A call with about half of its numbers moved, or lost as JSON loses NaN. */
function disturbed(call, u) {
  const lose = u() < 0.3;
  const move = (x) => (lose ? null : x + 400 * centred(u));
  return JSON.parse(JSON.stringify(call), (_, x) => (typeof x === "number" && u() < 0.5 ? move(x) : x));
}

test.each(CASES)("the code of each invariant of %s judges as the miner does", async (_, draw, run) => {
  const { invariants, calls } = await mined(draw, run);
  const u = uniformFrom(2);
  const others = calls.map((call) => disturbed(call, u));
  for (const { code, holds } of invariants) {
    const compiled = new Function("law", "{ input, output, after }", `return ${code};`);
    const passes = (call) => compiled(law, call);
    expect(calls.every(passes)).toBe(true);
    expect(others.map(passes)).toEqual(others.map(holds));
  }
  expect(invariants.some(({ holds }) => !others.every(holds))).toBe(true);
});

test("noise has no invariants, however its ranges and tails happen to lie", async () => {
  const bell = (u) => total(Array.from({ length: 12 }, u)) - 6;
  const draw = (u) => Object.fromEntries(Array.from({ length: 8 }, (_, k) => [k, 10 + 2.5 * k + bell(u)]));
  for (let seed = 1; seed <= 5; seed++) {
    const { lines, funnel } = await mined(draw, (_, u) => draw(u), seed);
    expect(lines).toEqual([]);
    expect(funnel.chance).toBeGreaterThan(50);
  }
});

test("what is true of the inputs alone, or of values that are only passed on, is not reported", async () => {
  const draw = (u) => {
    const low = u();
    return { low, high: low + u(), twice: 2 * low, unit: 52, items: list(u).map(Math.abs) };
  };
  const { lines, funnel } = await mined(draw, ({ items, unit }) => ({ unit, back: items.toReversed() }));
  expect(lines).toEqual([
    "input.items.length = output.back.length",
    "sum(input.items[]) = sum(output.back[])",
  ]);
  expect(funnel.generator).toBeGreaterThan(0);
});

test("one fresh call refutes", async () => {
  const { calls } = await mined(centred, (x) => x);
  const [first, fresh] = [calls.slice(0, 200), calls.slice(200)];
  const texts = (more) => mineInvariants(first, [...fresh, ...more]).invariants.map(({ text }) => text);
  expect(texts([])).toEqual(["input = output"]);
  expect(texts([{ input: 0.2, output: 0.1 }])).toEqual(["output ≤ input"]);
});

test("whole numbers are compared exactly, however large", async () => {
  const times = (u) => 2 ** 45 + Math.floor(2 ** 44 * u());
  expect((await mined(times, (time, u) => time + Number(u() < 0.5))).lines).toEqual(["input ≤ output"]);
});

test("NaN, and a field that has gone, break an invariant", async () => {
  const { invariants } = await mined(centred, (x) => ({ y: x }));
  const holds = (output) => invariants[0].holds({ input: 0.25, output });
  expect(holds({ y: 0.25 })).toBe(true);
  expect([{ y: Number.NaN }, { y: Infinity }, { y: null }, {}].filter(holds)).toEqual([]);
});

test("bad input is refused, with the remedy", () => {
  const calls = Array.from({ length: 20 }, (_, input) => ({ input, output: input }));
  expect(() => mineInvariants(calls, [])).toThrow("at least 20 fresh calls");
  expect(() => mineInvariants([...calls, 3], calls)).toThrow("Number 20 of the calls");
  expect(() => mineInvariants(calls, calls, { rtol: -1 })).toThrow("rtol");
  expect(() => mineInvariants(calls, calls, { chance: 1 })).toThrow("chance");
  const output = Object.fromEntries(Array.from({ length: 1001 }, (_, k) => [k, k]));
  const wide = calls.map(({ input }) => ({ input, output }));
  expect(() => mineInvariants(wide, wide)).toThrow("more than 1000 fields");
});
