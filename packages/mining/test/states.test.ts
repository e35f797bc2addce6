import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkTraces, drawMachine, inferStateModel, mineRules } from "../src/index.ts";

const words = (...lines) => lines.map((line) => line.split(" ").filter(Boolean));
const MAIL = words("login check check logout", "login check compose send logout");
const KINDS = ["always followed by", "never followed by", "always preceded by"];
const LETTERS = ["a", "b", "c"];
const sentence = ({ event, kind, other }) => `${event} ${kind} ${other}`;

const traceOf = (labels, maxLength) => fc.array(fc.constantFrom(...labels), { maxLength });
const logs = fc.array(traceOf(LETTERS, 5), { minLength: 1, maxLength: 4 });
const wideLogs = fc.array(traceOf([..."abcdefg"], 6), { minLength: 1, maxLength: 8 });
const settings = fc.record({ history: fc.nat(3), minSupport: fc.integer({ min: 1, max: 2 }) });
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns, unbiased: true });

/** A rule as it reads. */
function obeys(trace, { event, kind, other }) {
  return trace.every((label, i) => {
    if (label !== event) return true;
    if (kind === "always preceded by") return trace.slice(0, i).includes(other);
    return trace.slice(i + 1).includes(other) === (kind === "always followed by");
  });
}

const step = (model, state, event) =>
  model.transitions.find(({ from, label }) => from === state && label === event)?.to;
const walk = (model, trace) => trace.reduce((state, event) => step(model, state, event), model.initial);
const accepts = (model, trace) => model.finals.includes(walk(model, trace));
const statesOf = (model) => [...new Set([model.initial, ...model.transitions.map(({ to }) => to)])];
const allUpTo = (length) =>
  length === 0 ? [[]] : [[], ...allUpTo(length - 1).flatMap((rest) => LETTERS.map((a) => [a, ...rest]))];
const SHORT = allUpTo(5);

/** Each run of `history + 1` events, with the start and the end as events. */
const windows = (trace, history) =>
  [...trace, "$"].map((_, i, all) => ["^", ...all].slice(Math.max(0, i + 1 - history), i + 2).join(""));

test("the login example gives a loop and a branch, and the rules that one would write", () => {
  const model = inferStateModel(MAIL);
  expect(drawMachine(model).split("\n  ")).toEqual([
    "stateDiagram-v2",
    "[*] --> s0",
    "s0 --> s1: login",
    "s1 --> s2: check",
    "s2 --> s2: check",
    "s2 --> s3: compose",
    "s2 --> s4: logout",
    "s3 --> s5: send",
    "s5 --> s4: logout",
    "s4 --> [*]",
  ]);
  expect(model.rules.map(sentence)).toEqual(
    expect.arrayContaining([
      "login always followed by logout",
      "send always preceded by compose",
      "logout never followed by check",
    ]),
  );
  expect(checkTraces(model, words("login check check check compose send logout"))).toEqual([]);
});

test("a departure says where and why", () => {
  const traces = words(
    "login check send logout",
    "login check",
    "login check logout",
    "login check x logout",
    "",
  );
  expect(checkTraces(inferStateModel(MAIL), traces).map(({ trace, message }) => [trace, message])).toEqual([
    [
      0,
      'Event 3 is "send" after "check", where the model expects "check" or "compose" or "logout". It breaks the rule that "send" is always preceded by "compose".',
    ],
    [
      1,
      'The trace ends after "check", where the model expects "check" or "compose" or "logout". It breaks 2 rules, first that "login" is always followed by "logout".',
    ],
    [3, expect.stringMatching(/^Event 3 is "x" .* It breaks no rule/)],
    [4, expect.stringMatching(/^The trace ends at the start, where the model expects "login"\./)],
  ]);
});

test("a state is split where a rule spans it", () => {
  const model = inferStateModel(words("card wait charge", "cash wait change"));
  const [{ at, expected }] = checkTraces(model, words("cash wait charge"));
  expect([at, expected]).toEqual([2, ["change"]]);
});

test("the rules are exactly those that hold by their definition", () => {
  holds(300, wideLogs, settings, (log, { minSupport }) => {
    const labels = [...new Set(log.flat())].sort();
    const expected = labels
      .map((event) => ({ event, support: log.filter((trace) => trace.includes(event)).length }))
      .flatMap((rule) => KINDS.flatMap((kind) => labels.map((other) => ({ ...rule, kind, other }))))
      .filter((rule) => rule.support >= minSupport && log.every((trace) => obeys(trace, rule)));
    expect(mineRules(log, { minSupport })).toEqual(expected);
  });
});

test("the machine accepts its log, and nothing that breaks a rule or takes a new step", () => {
  let [generalised, split] = [0, 0];
  holds(300, logs, settings, (log, options) => {
    const model = inferStateModel(log, options);
    const seen = new Set(log.flatMap((trace) => windows(trace, options.history)));
    const local = SHORT.filter((trace) => windows(trace, options.history).every((run) => seen.has(run)));
    const lawful = local.filter((trace) => model.rules.every((rule) => obeys(trace, rule)));
    const accepted = SHORT.filter((trace) => accepts(model, trace));
    expect(log.filter((trace) => !accepts(model, trace))).toEqual([]);
    expect(accepted.filter((trace) => !lawful.includes(trace))).toEqual([]);
    if (accepted.length > log.length) generalised++;
    if (lawful.length < local.length) split++;
  });
  expect(Math.min(generalised, split)).toBeGreaterThan(30);
});

test("where the latest events alone keep the rules, no state is split", () => {
  // Any order of b and c, between a and d. Each pair of neighbours is in the log, and few longer runs are.
  const model = inferStateModel(words("a b b c d", "a c c b d", "a d", "a b d", "a c d"));
  expect(statesOf(model)).toHaveLength(3);
  expect(accepts(model, [..."abcbccbd"])).toBe(true);
});

test("no path of any length breaks a rule", () => {
  holds(150, wideLogs, settings, (log, options) => {
    const model = inferStateModel(log, options);
    for (const rule of model.rules) {
      // A search of the machine, in which a path is known by its state, its verdict and which labels it has had.
      const paths = new Map([["", []]]);
      for (const path of paths.values()) {
        const state = walk(model, path);
        if (model.finals.includes(state) && !obeys(path, rule)) return false;
        for (const { label, to } of model.transitions.filter(({ from }) => from === state)) {
          const longer = [...path, label];
          const key = `${[to, obeys(longer, rule), longer.includes(rule.event), longer.includes(rule.other)]}`;
          if (!paths.has(key)) paths.set(key, longer);
        }
      }
    }
    return true;
  });
});

test("the machine is deterministic, and no two of its states accept the same traces", () => {
  holds(200, wideLogs, settings, (log, options) => {
    const model = inferStateModel(log, options);
    expect(new Set(model.transitions.map(({ from, label }) => from + label)).size).toBe(
      model.transitions.length,
    );
    // Moore's refinement, run for as many rounds as could be needed.
    const states = statesOf(model);
    let classes = states.map((state) => model.finals.includes(state));
    for (const _ of states) {
      const classOf = (state) => classes[states.indexOf(state)];
      const marks = states.map((s) => `${[s, ...[..."abcdefg"].map((a) => step(model, s, a))].map(classOf)}`);
      classes = marks.map((mark) => marks.indexOf(mark));
    }
    expect(new Set(classes).size).toBe(states.length);
  });
});

test("the order of the traces does not change the model", () => {
  holds(200, wideLogs, settings, (log, options) => {
    expect(inferStateModel(log.toReversed(), options)).toEqual(inferStateModel(log, options));
  });
});

test("a check finds the first step with no transition, and exactly the broken rules", () => {
  holds(300, logs, settings, traceOf([...LETTERS, "z"], 6), (log, options, trace) => {
    const model = inferStateModel(log, options);
    const departures = checkTraces(model, [trace]);
    expect(departures.length).toBe(accepts(model, trace) ? 0 : 1);
    for (const { at, state, broken } of departures) {
      expect(walk(model, trace.slice(0, at))).toBe(state);
      expect(step(model, state, trace[at])).toBeUndefined();
      expect(new Set(broken)).toEqual(new Set(model.rules.filter((rule) => !obeys(trace, rule))));
    }
  });
});

test("a long log, and the most labels, give small machines", () => {
  const long = Array.from({ length: 300_000 }, (_, i) => LETTERS[i % 3]);
  expect(statesOf(inferStateModel([long]))).toHaveLength(4);
  const chain = Array.from({ length: 500 }, (_, i) => `step ${i}`);
  expect(statesOf(inferStateModel([chain]))).toHaveLength(501);
});

test("labels stay text", () => {
  const labels = ["__proto__", 'a: "b"; <i>', "direction LR", "x\n[*] --> y", " é  "];
  const model = inferStateModel([labels]);
  expect(checkTraces(model, [labels])).toEqual([]);
  const shown = drawMachine(model)
    .split("\n")
    .slice(2, -1)
    .map((line) => line.slice("  s0 --> s1: ".length));
  expect(shown.join("").replace(/#\d+;/g, "")).toMatch(/^[\p{L} ]+$/u);
  expect(shown[2]).toBe("direction#32;LR");
  expect(shown.map((text) => text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code)))).toEqual(
    labels,
  );
});

test("a stored model of format 1 still checks traces", () => {
  const model = JSON.parse(readFileSync(new URL("fixtures/state-model-1.json", import.meta.url), "utf8"));
  expect(checkTraces(model, [...MAIL, ["logout"]])).toMatchObject([{ trace: 2, at: 0 }]);
  expect(() => checkTraces({ ...model, format: 2 }, MAIL)).toThrow("format 2");
});

test.each([
  [() => inferStateModel([]), "no traces"],
  [() => inferStateModel(["login"]), "Trace 1 is not a list"],
  [() => mineRules([["a"], ["a", 7]]), "Event 2 of trace 2"],
  [() => mineRules([[""]]), "Event 1 of trace 1"],
  [() => mineRules([Array.from({ length: 501 }, (_, i) => `user ${i}`)]), "500 distinct labels"],
  [() => mineRules(MAIL, { minSupport: 0 }), "minSupport is 0"],
  [() => inferStateModel(MAIL, { history: 1.5 }), "history is 1.5"],
  [() => checkTraces(MAIL, MAIL), "not a state model"],
  [() => checkTraces({ ...inferStateModel(MAIL), transitions: [null] }, MAIL), "not a state model"],
  [() => checkTraces({ ...inferStateModel(MAIL), initial: undefined }, MAIL), "not a state model"],
  [
    () => inferStateModel([[...Array(40_000).keys()].flatMap((i) => [...`${i}`])], { history: 10 }),
    "100000 states",
  ],
])("bad input %# is refused", (run, words) => {
  expect(run).toThrow(words);
});
