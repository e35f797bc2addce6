import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as mt from "../src/index.ts";

const sorting = {
  name: "sort",
  requires: { "no value is NaN": (values) => !values.some(Number.isNaN) },
  ensures: {
    "none is lost": (result, [values]) => mt.identical(result.length, values.length),
    "each is at most the next": (result) => mt.atMost(result.slice(0, -1), result.slice(1)),
  },
};
const byValue = (a, b) => a - b;
const sort = (values) => values.toSorted(byValue);

function thrownBy(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
}

describe("a wrapped function", () => {
  test("gives the function's answer, on the caller's own arguments and `this`", () => {
    const values = [10, 9];
    const owner = {
      method: mt.enforce({ name: "method" }, function (given) {
        return [this, given];
      }),
    };
    const [self, given] = owner.method(values);
    expect(self).toBe(owner);
    expect(given).toBe(values);
    expect(mt.enforce(sorting, sort)(values)).toEqual([9, 10]);
  });

  test("blames the caller for a precondition, and does not call the function", () => {
    const error = thrownBy(() => mt.enforce(sorting, () => expect.unreachable())([Number.NaN]));
    expect(error).toBeInstanceOf(mt.ContractError);
    expect(error).toMatchObject({ kind: "precondition", clause: "no value is NaN", blame: "the caller" });
    expect(error.values).toEqual({ args: [[Number.NaN]] });
  });

  test("blames the function for a postcondition, and shows the values", () => {
    expect(thrownBy(() => mt.enforce(sorting, (values) => values.toSorted())([9, 10])).message).toBe(
      [
        'Broken: sort, postcondition "each is at most the next" (blame the function)',
        "0, got 10, against 9",
        "old: [ [ 9, 10 ] ]",
        "result: [ 10, 9 ]",
      ].join("\n  "),
    );
  });

  test("gives postconditions the old state beside the new", () => {
    const ensures = { grows: (_, [old, amount], [now]) => now.balance === old.balance + amount };
    const paying = (share) =>
      mt.enforce({ name: "pay", changesInput: true, ensures }, (account, amount) => {
        account.balance += share * amount;
      });
    const account = { balance: 1 };
    paying(1)(account, 2);
    expect(account.balance).toBe(3);
    expect(thrownBy(() => paying(2)(account, 2)).clause).toBe("grows");
  });

  test("rejects, and never throws, if it is asynchronous", async () => {
    const late = mt.enforce(sorting, async (values) => (await values).sort(byValue));
    expect(await late([1, 2])).toEqual([1, 2]);
    await expect(late([2, 1])).rejects.toMatchObject({ clause: "the input is not changed" });
    await expect(late([Number.NaN])).rejects.toMatchObject({ blame: "the caller" });
    const promised = mt.enforce(sorting, () => Promise.resolve([]));
    await expect(promised([1])).rejects.toMatchObject({ clause: "none is lost" });
  });

  test.each([
    ["gives nothing", () => {}],
    ["waits", async () => false],
    ["throws", (value) => value.no.field],
  ])("names a clause that %s, and blames nobody", (_, odd) => {
    const error = thrownBy(() => mt.enforce({ name: "f", requires: { odd } }, () => 1)({}));
    expect(error).not.toBeInstanceOf(mt.ContractError);
    expect(error.message).toContain('f: the precondition "odd" could not be checked.');
  });
});

describe("a change to the input", () => {
  class Point {
    x = 1;
  }
  function awkward() {
    const input = {
      list: [1, Number.NaN],
      map: new Map([[{ key: 1 }, [1]]]),
      set: new Set([1]),
      bytes: Buffer.from("ab"),
      doubles: new Float64Array(2),
      date: new Date(0),
      point: new Point(),
      run: () => 1,
      pattern: /a/,
      text: JSON.parse('{"__proto__": {"a": 1}}'),
    };
    return Object.assign(input, { self: input });
  }
  const after = (change) => thrownBy(() => mt.enforce({ name: "f" }, change)(awkward()));

  test("is not seen where there is none", () => expect(after(() => 1)).toBeUndefined());

  test.each([
    [".list.length", ({ list }) => list.push(1)],
    [".map[0][1][0]", ({ map }) => [...map.values()][0].fill(2)],
    [".set.size", ({ set }) => set.add(2)],
    [".bytes[0]", ({ bytes }) => bytes.fill(0)],
    [".doubles[1]", ({ doubles }) => doubles.fill(1, 1)],
    [".date.time", ({ date }) => date.setTime(1)],
    [".point.x", ({ point }) => point.x++],
    [".run", (input) => Object.assign(input, { run: () => 1 })],
    [".added", (input) => Object.assign(input, { added: 0 })],
    [".text.__proto__.a", ({ text }) => Object.values(text)[0].a++],
  ])("is found at %s", (path, change) => expect(after(change).message).toContain(`args[0]${path}, got`));
});

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const euclid = {
  name: "Euclid's loop",
  invariants: {
    "neither is negative": ({ a, b }) => a >= 0 && b >= 0,
    "the divisor is kept": (now, { previous = now }) => gcd(now.a, now.b) === gcd(previous.a, previous.b),
  },
  measure: ({ b }) => b,
};
const step = ({ a, b }) => ({ a: b, b: a % b });

describe("a wrapped loop", () => {
  test("runs to its end", async () => {
    for (const body of [step, async (state) => step(state), (state) => Object.assign(state, step(state))]) {
      let state = { a: 84, b: 36 };
      while (state.b !== 0) state = await mt.enforceLoop(euclid, body)(state);
      expect(state.a).toBe(12);
    }
  });

  test.each([
    ["a bad start", step, { a: -1, b: 2 }, "invariant", "the code before the loop"],
    ["a lost invariant", ({ a, b }) => ({ a, b: b - 1 }), { a: 4, b: 2 }, "invariant", "the loop's body"],
    ["a pass that makes no progress", (state) => state, { a: 4, b: 2 }, "measure", "the loop's body"],
    ["a measure that could fall for ever", step, { a: 1, b: 0.5 }, "measure", "the loop's body"],
  ])("finds %s", (_, body, state, kind, blame) => {
    expect(thrownBy(() => mt.enforceLoop(euclid, body)(state))).toMatchObject({ kind, blame });
  });
});

describe("a contract with a generator", () => {
  const lists = (item) => fc.tuple(mt.listOf(item, 0, 8));
  const relation = (source = lists(fc.nat(99))) =>
    mt.contractRelation({ id: "sort", contract: sorting, operation: "sort", source });
  const subject = (run) => mt.subjectOf({ sort: mt.observed(run) });

  test("holds of correct code", async () => {
    expect((await mt.runRelation(relation(), subject(sort))).verdict).toBe("held");
  });

  test("shrinks a change to the input, and replays it", async () => {
    const inPlace = subject((values) => values.sort(byValue));
    const { counterexample } = await mt.runRelation(relation(), inPlace);
    expect(counterexample.source).toEqual([[1, 0]]);
    expect(counterexample.comparison.what).toContain(
      '"the input is not changed" (blame the function): args[0][0]',
    );
    const again = await mt.replay(relation(), inPlace, counterexample.token);
    expect([again.verdict, again.counterexample.source]).toEqual(["violated", [[1, 0]]]);
  });

  test("is violated by a crash on input that it allows", async () => {
    expect(
      (
        await mt.runRelation(
          relation(),
          subject((values) => values.no.field),
        )
      ).verdict,
    ).toBe("violated");
  });

  test("is inconclusive if the generator mostly misses a precondition", async () => {
    const result = await mt.runRelation(relation(lists(fc.constantFrom(1, Number.NaN))), subject(sort));
    expect(result.cases.held).toBeGreaterThan(0);
    expect(result).toMatchObject({
      verdict: "inconclusive",
      reason: expect.stringContaining('"no value is NaN"'),
    });
  });

  const [first, second, last] = [
    { a: 6, b: 4 },
    { a: 4, b: 2 },
    { a: 2, b: 0 },
  ];
  test.each([
    ["a sound run", "held", [{ passes: [first, second], exit: last }]],
    ["an invariant lost in the last pass", "violated", [{ passes: [first, second], exit: { a: 1, b: 0 } }]],
    ["a run that was stopped, and made no progress", "violated", [{ passes: [first, first] }]],
    ["a run that was stopped", "inconclusive", [{ passes: [first, second] }]],
    ["a run of no passes", "inconclusive", [{ passes: [], exit: last }]],
    ["no run", "inconclusive", []],
  ])("finds %s of a loop %s", async (_, verdict, runs) => {
    const spec = {
      id: "gcd",
      contract: { name: "gcd" },
      loop: euclid,
      operation: "gcd",
      source: fc.constant([]),
    };
    const result = await mt.runRelation(mt.loopRelation(spec), mt.subjectOf({ gcd: () => runs }), {
      runs: 1,
    });
    expect(result.verdict).toBe(verdict);
  });
});
