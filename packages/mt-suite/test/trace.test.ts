import { runRelation, subjectOf } from "@mmm/metamorphic";
import { checkTraces } from "@mmm/mining";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import { exhibit } from "../src/exhibits/traces.ts";
import { relations } from "../src/trace/index.ts";
import { ledgerCalls, pipelineStages } from "../src/trace/recordings.ts";
import { testArea } from "./test-area.ts";

await testArea("trace");

const rulesOf = ({ model }) => model.rules.map(({ event, kind, other }) => `${event} ${kind} ${other}`);
const accepts = ({ model }, line) => checkTraces(model, [line.split(" ")]).length === 0;

test("the kept models hold what their relations claim, so mining them again cannot lose it", () => {
  expect(rulesOf(ledgerCalls)).toEqual(
    expect.arrayContaining([
      "commit always preceded by format",
      "outrun always followed by find",
      "failed never followed by acknowledge",
      "acknowledge never followed by stored",
    ]),
  );
  expect(accepts(ledgerCalls, "append format head find commit acknowledge")).toBe(false);
  expect(
    accepts(ledgerCalls, "append format head find commit outrun format head commit stored acknowledge"),
  ).toBe(false);
  expect(rulesOf(pipelineStages)).toEqual(
    expect.arrayContaining([
      "sample never followed by warning",
      "sample never followed by refuse",
      "evidence always followed by calibration",
    ]),
  );
  expect(accepts(pipelineStages, "refuse")).toBe(true);
});

test("a subject that gives no traces does not pass", async () => {
  expect((await runRelation(relations[0], subjectOf({ "trace.ledger": () => [] }))).verdict).toBe("violated");
});

test("the exhibit draws the kept models when they accept the new traces", async () => {
  const { sound, summary, blocks } = await exhibit(referenceSubject, 1);
  expect([sound, summary]).toEqual([true, expect.stringMatching(/accept (\d+) of \1 new/)]);
  const drawings = blocks.flatMap(({ drawing }) => drawing ?? []);
  expect(drawings.map(({ transitions }) => transitions)).toEqual([
    ledgerCalls.model.transitions,
    pipelineStages.model.transitions,
  ]);
});

test("the exhibit is unsound for a departure or a crash, and not for a lack", async () => {
  const hasty = await exhibit(subjectOf({ "trace.pipeline": () => ["plan", "done"] }), 1);
  expect(hasty.sound).toBe(false);
  expect(JSON.stringify(hasty.blocks)).toContain("is always preceded by");
  expect(hasty.blocks.find(({ drawing }) => drawing).drawing.mermaid).toContain("s0 --> s1: plan");
  expect((await exhibit(subjectOf({ "trace.ledger": (input) => input.missing.field }), 1)).sound).toBe(false);
  expect(await exhibit(subjectOf({}), 1)).toMatchObject({
    sound: true,
    summary: expect.stringContaining("none"),
  });
});
