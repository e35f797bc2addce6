import { runRelation } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import { selectRelations } from "../src/index.ts";
import { lendAudit } from "../src/judging/lend-audit.ts";

const [relation] = await selectRelations(["audit.names-flaws"]);
const operations = ["audit.fit", "audit.plan"];
const verdictOf = async (program) => (await runRelation(relation, lendAudit(program), { runs: 1 })).verdict;

test("a program that only fits and plans is judged by the audit's relations", async () => {
  const called = new Set();
  const call = (name, input) => called.add(name) && referenceSubject.call(name, input);
  expect(await verdictOf({ operations, call })).toBe("held");
  expect([...called]).toEqual(operations);
});

test.for([
  [["audit.fit"], { output: null }, "unsupported"],
  [operations, { unsupported: "Not regions." }, "unsupported"],
  [operations, { timedOut: "Too slow." }, "inconclusive"],
])("offering %j and replying %j is %s", async ([operations, reply, verdict]) => {
  expect(await verdictOf({ operations, call: () => reply })).toBe(verdict);
});
