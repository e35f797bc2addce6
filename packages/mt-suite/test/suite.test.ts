import { readFileSync } from "node:fs";
import { defects } from "@mmm/reference/defects";
import { expect, test } from "vitest";
import { theoremsPage } from "../../../campaigns/suite/pages.ts";
import { FALSE_ALARM, falseAlarmOf, loadRelations } from "../src/index.ts";

const relations = await loadRelations();

test("every relation that a flag names exists", () => {
  const ids = new Set(relations.map(({ id }) => id));
  expect(defects.flatMap(({ caughtBy }) => caughtBy).filter((id) => !ids.has(id))).toEqual([]);
});

test("every relation is named by a flag, which shows that it can fail", () => {
  const named = new Set(defects.flatMap(({ caughtBy }) => caughtBy));
  const idle = relations.map(({ id }) => id).filter((id) => !named.has(id));
  expect(idle, "Name each in a flag that violates it, and run `corepack pnpm campaign flags ID`.").toEqual(
    [],
  );
});

test("the relations together spend no more than the run's false-alarm budget", async () => {
  const shares = await Promise.all(relations.map(falseAlarmOf));
  expect(shares.reduce((sum, share) => sum + share)).toBeLessThanOrEqual(FALSE_ALARM * (1 + 1e-12));
});

test("docs/testing/theorems.md is up to date", () => {
  const page = readFileSync(new URL("../../../docs/testing/theorems.md", import.meta.url), "utf8");
  expect(page === theoremsPage(relations), "Run `corepack pnpm campaign docs`.").toBe(true);
});
