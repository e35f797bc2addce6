import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listOf, real, subjectOf } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { exhibit } from "../src/exhibits/invariants.ts";

const verdicts = ({ blocks }) => blocks[0].table.slice(1).map((row) => row[1]);

/** Our implementation with one operation alone, whose outputs pass through `change`. */
const only = (operation, change) => ({
  operations: [operation],
  call: async (name, input) => ({ output: change((await referenceSubject.call(name, input)).output) }),
});

test("mining rediscovers the theorems, each within 15 lines", async () => {
  const shown = await exhibit(referenceSubject, 1);
  expect(verdicts(shown)).toEqual(Array(5).fill(expect.stringMatching(/^line /)));
  expect(shown.sound).toBe(true);
  const listings = shown.blocks
    .flatMap(({ code }) => code ?? [])
    .filter((code) => !code.startsWith("import"));
  expect(Math.max(...listings.map((code) => code.split("\n").length))).toBeLessThanOrEqual(15);
  expect(listings.join("\n")).toContain("0 ≤ output.evsi.value ≤ output.evpi.value");
});

const thrifty = (output) => ({
  ...output,
  spend: output.spend.map((amount) => Math.floor(amount * 1e3) / 1e3),
});

/** Saves a module, as it is, where this package's dependencies are found. */
function pasted(code) {
  const cache = join(import.meta.dirname, "../node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "pasted-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "pasted.mjs"), code);
  return import(pathToFileURL(join(folder, "pasted.mjs")).href);
}

test("the printed property runs as it stands, passes our optimiser and fails a thrifty one", async () => {
  const { blocks } = await exhibit(
    only("budget.allocate", (output) => output),
    1,
  );
  const { properties } = await pasted(blocks.find(({ code }) => code?.startsWith("import")).code);
  const channel = fc.record({ scale: real(1, 5), power: real(0.2, 0.9) });
  const inputs = fc.record({ channels: listOf(channel, 1, 3), budget: real(1, 9) });
  const run = async (input) => (await referenceSubject.call("budget.allocate", input)).output;
  const check = (run) => fc.check(properties(inputs, run)["input.budget = sum(output.spend[])"], { seed: 1 });
  expect(await check(run)).toMatchObject({ failed: false, numRuns: 100 });
  const { failed, errorInstance } = await check(async (input) => thrifty(await run(input)));
  expect([failed, errorInstance.message]).toEqual([true, "Property failed by returning false"]);
});

test("an optimiser that leaves a little unspent is not credited with the theorem", async () => {
  const shown = await exhibit(only("budget.allocate", thrifty), 1);
  expect(verdicts(shown)).toEqual(["not found", ...Array(4).fill("unsupported")]);
  expect(shown.sound).toBe(false);
});

test("a subject that crashes or hangs is unsound, and one that offers nothing is not", async () => {
  const broken = subjectOf({ "store.moments": (log) => log.missing.field });
  expect((await exhibit(broken, 1)).sound).toBe(false);
  expect((await exhibit({ call: () => ({ timedOut: "No answer came." }) }, 1)).sound).toBe(false);
  expect(await exhibit(subjectOf({}), 1)).toMatchObject({
    sound: true,
    summary: expect.stringContaining("none"),
  });
});
