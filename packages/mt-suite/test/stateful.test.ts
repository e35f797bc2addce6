import { subjectOf } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import { exhibit } from "../src/exhibits/stateful.ts";
import { ledgerTest } from "../src/stateful/ledger.ts";
import { testArea } from "./test-area.ts";

await testArea("stateful");

const visited = (items) => items.filter(({ visits }) => visits > 0);

test("a default run takes all eight operations, to nearly every state", () => {
  const { states, transitions } = ledgerTest("memory").reach();
  // 7 contents × 3 ages of snapshot × 2 for doubt, but an empty ledger's snapshot cannot be old.
  expect(states).toHaveLength(7 * 3 * 2 - 2);
  expect(visited(states).length).toBeGreaterThan(0.9 * states.length);
  expect(visited(transitions).length).toBeGreaterThan(0.6 * transitions.length);
  expect(new Set(visited(transitions).map(({ command }) => command))).toEqual(
    new Set(["append", "redeliver", "retract", "supersede", "snapshot", "crash", "reopen", "merge"]),
  );
});

test("the search finds the transitions that many runs take, and they find no other", () => {
  // `reach` throws if a run takes a step that the search, which merges states by their key, did not find.
  const { transitions } = ledgerTest("memory", 5).reach({ runs: 1000 });
  expect(visited(transitions).length).toBeGreaterThan(0.9 * transitions.length);
});

/** Our ledger in memory, with each outcome passed through `change`. */
const inMemory = (change) => ({
  async call(operation, input) {
    if (input.storage === "sqlite") return { unsupported: "It has no SQLite." };
    return { output: (await referenceSubject.call(operation, input)).output.map(change) };
  },
});

test("the exhibit reports the reach of the very runs that it judged", async () => {
  const { sound, summary, blocks } = await exhibit(
    inMemory((outcome) => outcome),
    3,
  );
  const relation = ledgerTest("memory");
  const { states, transitions } = relation.visited({ seed: 3 });
  expect(sound).toBe(true);
  expect(summary).toMatch(`visited ${states.length} of 40 states and ${transitions.length} of`);
  expect(blocks[0].table[2]).toEqual(["stateful.sqlite", "unsupported", "", "", ""]);
  expect(blocks.find(({ drawing }) => drawing).drawing.states).toHaveLength(7);
});

test("the exhibit is unsound for a ledger that loses events, and not for a lack", async () => {
  expect(
    (
      await exhibit(
        inMemory((outcome) => ({ ...outcome, ids: outcome.ids.slice(0, 9) })),
        1,
      )
    ).sound,
  ).toBe(false);
  expect(await exhibit(subjectOf({}), 1)).toMatchObject({ sound: true, blocks: [] });
});
