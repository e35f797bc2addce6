import fc from "fast-check";
import { expect, test } from "vitest";
import { checkTester, searchPredicates } from "../src/index.ts";

const predicateOf = (answers) => (n) => new Map(answers).get(n) ?? true;

test("a predicate is found however far out the claim looks", async () => {
  const claim = (p) => !p(1e15) && p(p(7) ? 3 : 4) && !p(3);
  const { found } = await searchPredicates(claim);
  expect(found).toEqual([
    [1e15, false],
    [7, false],
    [4, true],
    [3, false],
  ]);
});

test("a contradiction is decided after one branch for each way through it", async () => {
  const differ = (p) => [0, 1, 2, 3].filter(p).length !== [3, 2, 1, 0].filter(p).length;
  expect(await searchPredicates(differ)).toEqual({ branches: 16 });
  expect(await searchPredicates(() => false)).toEqual({ branches: 1 });
  expect(await searchPredicates(() => true)).toEqual({ found: [], branches: 1 });
});

test("the search agrees with trying every truth table", async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 6, depthSize: "large" },
      fc.nat(7).map((n) => n === 0),
      fc.tuple(fc.nat(3), tie("tree"), tie("tree")),
    ),
  }));
  const walk = (node, p) => (Array.isArray(node) ? walk(node[p(node[0]) ? 1 : 2], p) : node);
  const outcomes = new Set();
  const agrees = async (node) => {
    const exists = Array.from({ length: 16 }, (_, bits) => walk(node, (n) => (bits >> n) % 2 === 1));
    const { found } = await searchPredicates((p) => walk(node, p));
    outcomes.add(found !== undefined);
    return found ? walk(node, predicateOf(found)) : !exists.includes(true);
  };
  await fc.assert(fc.asyncProperty(tree, agrees), { seed: 1, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});

const swallowing = (ask) => {
  try {
    ask();
  } catch {}
  return false;
};
const counter = () => {
  let runs = 0;
  return () => runs++;
};

test.for([
  [
    "never ends",
    () => (p) =>
      swallowing(() => {
        for (let n = 0; p(n); n++);
      }),
    "over 50 questions",
  ],
  ["asks of a fraction", () => (p) => swallowing(() => p(0.5)), "no natural number"],
  ["asks something else next time", (next) => (p) => p(next()) && false, "Fix its seed"],
  ["asks less next time", (next) => (p) => next() === 0 && p(0) && false, "Fix its seed"],
  ["is too wide", () => (p) => [0, 1, 2, 3, 4, 5, 6].filter(p).length < 0, "undecided after 100 branches"],
])("a claim that %s is refused, not decided", async ([, make, message]) => {
  await expect(searchPredicates(make(counter()), { questions: 50, branches: 100 })).rejects.toThrow(message);
});

const first = (p) => [5, 9].find((n) => !p(n));
const reporting = (report) => (p) => (first(p) === undefined ? undefined : report(first(p)));

test.for([
  [reporting((n) => ({ counterexample: n, steps: [n] })), undefined],
  [(p) => void first(p), { fault: "misses a failure", input: 9, falseFor: [9] }],
  [
    reporting((n) => ({ counterexample: n - 1, steps: [] })),
    { fault: "reports a passing input", input: 8, falseFor: [9] },
  ],
  [
    reporting((n) => ({ counterexample: n, steps: [n + 1, n] })),
    { fault: "shrinks to a passing input", input: 10, falseFor: [9] },
  ],
])("each fault of a tester is told apart: %#", async ([tester, refutation]) => {
  expect((await checkTester(tester)).refutation).toEqual(refutation);
});
