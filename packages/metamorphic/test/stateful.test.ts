import { expect, test } from "vitest";
import { identical, replay, runRelation, stateful, subjectOf } from "../src/index.ts";

const ROOM = 4;
const always = () => [null];
const stack = {
  initial: [],
  commands: {
    push: { choices: (items) => (items.length < ROOM ? [0, 1, 2] : []), next: (items, x) => [...items, x] },
    pop: { choices: (items) => (items.length > 0 ? [null] : []), next: (items) => items.slice(0, -1) },
    clear: { choices: always, next: () => [] },
    peek: { choices: always, next: (items) => items },
  },
  abstract: (items) => `${items.length}`,
};

const testOf = (more) =>
  stateful({
    id: "stack.model",
    claim: "A stack behaves as a list.",
    basis: "theorem",
    operation: "play",
    model: stack,
    steps: 12,
    expect: (items, { after }) => identical(items, after),
    ...more,
  });

/** A stack that notes each script, refuses a step that the model forbids, and may lose a 1 that fills it. */
function subject({ faulty = false, scripts = [] } = {}) {
  const play = (steps) => {
    scripts.push(steps);
    const items = [];
    return steps.map(({ command, choice }) => {
      if (items.length === { push: ROOM, pop: 0 }[command]) throw new Error(`${command} cannot run.`);
      if (command === "push" && !(faulty && choice === 1 && items.length === ROOM - 1)) items.push(choice);
      if (command === "pop") items.pop();
      if (command === "clear") items.length = 0;
      return [...items];
    });
  };
  return subjectOf({ play });
}

const named = ({ from, command, to }) => `${from} ${command} ${to}`;

test("a failure shrinks to the least script, by valid scripts only, and replays", async () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const [relation, scripts] = [testOf({ focus: 2 }), []];
    const { verdict, counterexample } = await runRelation(relation, subject({ faulty: true, scripts }), {
      seed,
    });
    expect(verdict).toBe("violated");
    expect(counterexample.source).toEqual([0, 0, 0, 1].map((choice) => ({ command: "push", choice })));
    expect(counterexample.comparison.what).toContain("step 4 (push)");
    for (const script of scripts) await subject().call("play", script);
    const again = await replay(relation, subject({ faulty: true }), counterexample.token);
    expect(again.counterexample.source).toEqual(counterexample.source);
  }
});

test("shrinking tries to cut every pair of neighbours, whatever the length", () => {
  const commands = { say: { choices: (n) => [n, ...Array(12).keys()], next: (n) => n } };
  const { source } = testOf({ model: { initial: 0, commands, abstract: () => "any" } });
  for (let length = 3; length <= 12; length++) {
    const script = Array.from({ length }, (_, choice) => ({ command: "say", choice }));
    const tried = [...source.shrink(script)].map(({ value }) => value);
    for (let at = 0; at < length - 1; at++) expect(tried).toContainEqual(script.toSpliced(at, 2));
  }
});

test("the visits are those of the scripts that the subject was given", async () => {
  const [relation, scripts, cases] = [testOf({ focus: 3 }), [], { seed: 7, runs: 30 }];
  expect((await runRelation(relation, subject({ scripts }), cases)).verdict).toBe("held");
  const [states, transitions] = [{ 0: 30 }, {}];
  for (const script of scripts) {
    const sizes = [0, ...(await subject().call("play", script)).output.map((items) => items.length)];
    for (const [i, { command }] of script.entries()) {
      const name = named({ from: sizes[i], command, to: sizes[i + 1] });
      transitions[name] = (transitions[name] ?? 0) + 1;
      states[sizes[i + 1]] = (states[sizes[i + 1]] ?? 0) + 1;
    }
  }
  for (const report of [relation.visited(cases), relation.reach(cases)]) {
    const counts = (items, name) =>
      Object.fromEntries(items.flatMap((x) => (x.visits ? [[name(x), x.visits]] : [])));
    expect(counts(report.states, ({ name }) => name)).toEqual(states);
    expect(counts(report.transitions, named)).toEqual(transitions);
  }
});

test("reach lists what a run of that length could visit, missed or not", () => {
  const short = testOf({ steps: 2 }).reach({ runs: 1 });
  expect(short.states.map(({ name }) => name)).toEqual(["0", "1", "2"]);
  expect(short.transitions.map(named).join(", ")).toBe(
    "0 push 1, 0 clear 0, 0 peek 0, 1 push 2, 1 pop 0, 1 clear 0, 1 peek 1",
  );
  expect(short.transitions.reduce((sum, { visits }) => sum + visits, 0)).toBe(2);
  expect(testOf().reach().transitions).toHaveLength(2 * ROOM + 2 * (ROOM + 1));
  const byLength = { ...stack, key: stack.abstract };
  expect(testOf({ model: byLength }).reach()).toEqual(testOf().reach());
});

test("a focused run keeps to its commands, and each set of them is as likely", async () => {
  const [scripts, runs] = [[], 600];
  const commands = Object.fromEntries([..."abcd"].map((name) => [name, stack.commands.peek]));
  const relation = testOf({ model: { ...stack, commands }, focus: 2, steps: 30 });
  await runRelation(relation, subject({ scripts }), { runs });
  const sets = scripts.map((script) => [...new Set(script.map(({ command }) => command))].sort().join(""));
  expect(new Set(sets)).toEqual(new Set(["ab", "ac", "ad", "bc", "bd", "cd"]));
  // Four binomial standard errors.
  for (const set of new Set(sets))
    expect(Math.abs(sets.filter((other) => other === set).length - runs / 6)).toBeLessThan(
      4 * Math.sqrt((runs * 5) / 36),
    );
});

test("a subject that drops an outcome is in the wrong", async () => {
  const { verdict } = await runRelation(testOf(), subjectOf({ play: () => [] }));
  expect(verdict).toBe("violated");
});

const counter = { initial: 0, abstract: () => "any" };
const doubling = { choices: () => [0, 1], next: (n, bit) => 2 * n + 1 + bit };

test.each([
  [() => testOf({ steps: 0 }), "steps is 0"],
  [() => testOf({ focus: 5 }), "from 1 to 4"],
  [() => testOf().visited({ runs: 0.5 }), "runs is 0.5"],
  [() => testOf({ model: { ...stack, commands: { pop: stack.commands.pop } } }), "no command can run"],
  [
    () => testOf({ model: { ...stack, key: (items) => `${items.length > 0}` } }).reach(),
    "key ignores something",
  ],
  [() => testOf({ model: { ...counter, commands: { doubling } }, steps: 40 }).reach(), "over 200000 states"],
])("bad input %# is refused", (run, words) => {
  expect(run).toThrow(words);
});
