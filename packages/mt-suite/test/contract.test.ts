import { subjectOf, unbiased } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import { relations } from "../src/contract/index.ts";
import { exhibit } from "../src/exhibits/contracts.ts";
import { testArea } from "./test-area.ts";

await testArea("contract");

test.each(relations.filter(({ id }) => id.endsWith("-loop")))(
  "the cases of $id often make several passes",
  async ({ source, operations: [operation] }) => {
    let several = 0;
    for (const args of unbiased(source, 30)) {
      const { output } = await referenceSubject.call(operation, args);
      if (output.some(({ passes }) => passes.length > 1)) several++;
    }
    expect(several).toBeGreaterThan(6);
  },
);

const sorting = (call) => ({ operations: ["contract.sort"], call });

test("the exhibit counts what held, and what the subject lacks", async () => {
  const shown = await exhibit(sorting(referenceSubject.call), 1);
  expect(shown.sound).toBe(true);
  expect(shown.summary).toBe(
    "1 of 1 contracts on functions and loops held, over 200 calls; 7 more are unsupported.",
  );
  expect(await exhibit(subjectOf({}), 1)).toMatchObject({
    sound: true,
    summary: expect.stringContaining("none"),
  });
});

test("the exhibit is unsound, and names the clause, if a contract is broken", async () => {
  const shown = await exhibit(
    sorting(async (operation, args) => {
      const { output } = await referenceSubject.call(operation, args);
      output.args[0].edges.reverse();
      return { output };
    }),
    1,
  );
  expect(shown.sound).toBe(false);
  expect(shown.blocks.at(-1).code).toContain("the input is not changed");
});
