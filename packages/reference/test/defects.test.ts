import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { defects, findDefect } from "../src/defects/index.ts";

test("no two flags have the same id", () => {
  const ids = defects.map(({ id }) => id);
  expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([]);
});

test.for(defects.map(({ id }) => id))("each edit of %s matches once, and leaves valid source", (id) => {
  const { caughtBy, edits } = findDefect(id);
  expect(id).toMatch(/^[a-z]+\.[\w.-]+$/);
  expect(caughtBy).not.toEqual([]);
  expect(edits).not.toEqual([]);
  const sources = new Map();
  for (const { file, find, replace } of edits) {
    const source = sources.get(file) ?? readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
    const pieces = source.split(find);
    expect(pieces.length - 1, `matches in ${file} of: ${find}`).toBe(1);
    expect(replace).not.toBe(find);
    sources.set(file, pieces.join(replace));
  }
  for (const source of sources.values()) transformSync(source, { loader: "ts" });
});

test("an unknown flag is refused, with the nearest ones", () => {
  const [{ id }] = defects;
  expect(() => findDefect(`${id}s`)).toThrow(`The nearest are ${id},`);
});
