import { subjectOf } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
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
  const listings = shown.blocks.flatMap(({ code }) => code ?? []);
  expect(Math.max(...listings.map((code) => code.split("\n").length))).toBeLessThanOrEqual(15);
  expect(listings.join("\n")).toContain("0 ≤ output.evsi.value ≤ output.evpi.value");
});

test("an optimiser that leaves a little unspent is not credited with the theorem", async () => {
  const thrifty = (output) => ({
    ...output,
    spend: output.spend.map((amount) => Math.floor(amount * 1e3) / 1e3),
  });
  const shown = await exhibit(only("budget.allocate", thrifty), 1);
  expect(verdicts(shown)).toEqual(["not found", ...Array(4).fill("unsupported")]);
  expect(shown.sound).toBe(false);
});

test("a subject that crashes is unsound, and one that offers nothing is not", async () => {
  const broken = subjectOf({ "store.moments": (log) => log.missing.field });
  expect((await exhibit(broken, 1)).sound).toBe(false);
  expect(await exhibit(subjectOf({}), 1)).toMatchObject({
    sound: true,
    summary: expect.stringContaining("none"),
  });
});
