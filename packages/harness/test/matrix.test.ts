import { readFileSync } from "node:fs";
import { loadRelations } from "@mmm/mt-suite";
import { findDefect } from "@mmm/reference/defects";
import { expect, test } from "vitest";
import { judgeAll } from "../src/judging/judge.ts";
import { exampleCatch } from "../src/matrix/examples.ts";
import { measureNamed } from "../src/matrix/measure.ts";
import { matrixPage } from "../src/matrix/page.ts";
import { reachedBy } from "../src/matrix/reach.ts";

/** A judge whose every `period`th case is a violation, or a crash. */
const failing = (period, verdict = "violated") => ({
  async run(_, { runs }) {
    const count = Math.floor(runs / period);
    const cases = {
      held: runs - count,
      violated: 0,
      inconclusive: 0,
      unsupported: 0,
      errored: 0,
      [verdict]: count,
    };
    return { cases, firstViolation: cases.violated > 0 ? period : undefined };
  },
});

test.for([
  ["a frequent failure passes", failing(5), 200, undefined],
  ["so does a sure one with few runs, on a larger sample", failing(1), 4, undefined],
  // 2.5% would give a chance of 99.4%, but its lower bound does not.
  ["the lower bound decides, not the estimate", failing(40), 200, "a chance of only"],
  ["a crash is no catch", failing(1, "errored"), 200, "was not violated"],
])("%s", async ([, judge, runs, problem]) => {
  const { problems } = await measureNamed(judge, { caughtBy: ["a.b"] }, [{ id: "a.b", cost: "cheap", runs }]);
  expect(problems[0]).toEqual(problem && expect.stringContaining(problem));
});

test("a flag reaches the relations that run its function, and no other", async () => {
  const relations = (await loadRelations(["graph"])).filter(({ id }) =>
    ["graph.layers", "graph.instability"].includes(id),
  );
  const traces = await judgeAll(
    relations.map((relation) => [relation, { runs: 20 }]),
    { defects: [], traced: true, lanes: 1 },
  );
  const reached = async (flag) => (await reachedBy(findDefect(flag), traces)).map(({ id }) => id);
  expect([await reached("graph.unlisted-is-free"), await reached("graph.equal-is-unstable")]).toEqual([
    ["graph.layers"],
    ["graph.instability"],
  ]);
  expect(
    await exampleCatch(
      findDefect("store.no-dedup"),
      traces.map((trace) => ({ ...trace, state: "pass" })),
    ),
  ).toEqual({ reached: 0 });
});

test("a stored matrix is drawn as a page that stands alone, with its text as text", () => {
  const matrix = JSON.parse(readFileSync(new URL("./fixtures/matrix-1.json", import.meta.url), "utf8"));
  const [flag] = matrix.flags;
  flag.mistake = "Uses <script> for ≤.";
  const page = matrixPage(matrix);
  expect(page).not.toMatch(/https?:|NaN|undefined/);
  expect(page.match(/<script/g)).toHaveLength(1);
  for (const { relation, violated, cases } of flag.cells)
    expect(page).toContain(`${flag.id} × ${relation}: ${violated} of ${cases}`);
});

test("the page shows each kind of exhibit, with its text as text", () => {
  const matrix = JSON.parse(readFileSync(new URL("./fixtures/matrix-1.json", import.meta.url), "utf8"));
  const [a, b] = ["<script>", "__proto__"];
  const drawing = {
    states: [
      { name: a, initial: true, final: false },
      { name: b, initial: false, final: true },
    ],
    transitions: [
      { from: a, to: b, label: `one ${a}` },
      { from: a, to: b, label: "two" },
      { from: b, to: b, label: "three" },
      { from: b, to: a, label: "" },
    ],
    mermaid: a,
  };
  const blocks = [{ text: a }, { code: a }, { table: [[a], [a]] }, { drawing }];
  const page = matrixPage({
    ...matrix,
    exhibits: [{ part: "traces", title: "T", sound: false, summary: a, blocks }],
  });
  expect(page).not.toMatch(/NaN|undefined/);
  expect(page.match(/<script/g)).toHaveLength(1);
  for (const shown of ["Failed.", ">one &#60;script&#62;<", ">two<", ">three<", `>${b}<`])
    expect(page).toContain(shown);
  // The start's arrow, and one for each pair of states.
  expect(page.match(/class="move"/g)).toHaveLength(4);
});
