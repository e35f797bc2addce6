import { loadRelations } from "@mmm/mt-suite";
import { expect, test } from "vitest";
import { selected, shardOf } from "../src/index.ts";

test("globs choose by id, by area or by pattern", () => {
  const items = ["a.one", "a.one-more", "ab.one", "b.two"].map((id) => ({ id }));
  const chosen = (...globs) => selected(items, globs, "relation").map(({ id }) => id);
  expect(chosen("a")).toEqual(["a.one", "a.one-more"]);
  expect(chosen("*.one")).toEqual(["a.one", "ab.one"]);
  expect(chosen("b.two", "a*n*m*")).toEqual(["a.one-more", "b.two"]);
  for (const glob of ["a.on", "a.one*one", "a?one"])
    expect(() => chosen("*", glob)).toThrow("The nearest are a.one");
});

test("the shards hold each relation once, and share out the refits", async () => {
  const relations = await loadRelations();
  const shards = [1, 2, 3].map((index) => shardOf(relations, { index, count: 3 }));
  const ids = (some) => some.map(({ id }) => id).sort();
  expect(ids(shards.flat())).toEqual(ids(relations));
  const refits = shards.map((some) => some.filter(({ cost }) => cost === "refit").length);
  expect(Math.max(...refits) - Math.min(...refits)).toBeLessThanOrEqual(1);
});
