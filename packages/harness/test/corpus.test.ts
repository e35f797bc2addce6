import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { describeResult, foundFailure, replayFailure } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import config from "../../../vitest.config.ts";
import { readCorpus } from "../src/judging/corpus.ts";
import { selectRelations } from "../src/judging/select.ts";

for (const { file, saved } of readCorpus(fileURLToPath(new URL("../../../corpus", import.meta.url)))) {
  const name = `corpus/${basename(file)}`;
  test(`${name} no longer fails`, async () => {
    const [relation] = await selectRelations([saved.relation]);
    const result = await replayFailure(relation, referenceSubject, saved);
    const told = describeResult(result, () => `corepack pnpm mmm verify --replay ${name}`);
    expect(foundFailure(result), told).toBe(false);
  });
}

test("this file runs first", async () => {
  const own = fileURLToPath(import.meta.url);
  const files = ["/a.test.ts", own, "/z.test.ts"].map((moduleId) => ({
    moduleId,
    project: { name: "", config: { sequence: {} } },
  }));
  const cache = { getFileTestResults: () => undefined, getFileStats: () => undefined };
  const sorted = await new config.test.sequence.sequencer({ cache, config: { root: "/" } }).sort(files);
  expect(sorted[0].moduleId).toBe(own);
});
