// A removal or a rename fails these tests, and an addition does not. `corepack pnpm campaign release` made the lists.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandsOf, exportedBy } from "./names.ts";
import { outputsOf } from "./outputs.ts";
import { entryPoints, fixture, programOf } from "./program.ts";

const entries = entryPoints();
const released = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), "utf8"));
const missing = (before, today) => before.filter((name) => !today.includes(name));

test.each(Object.entries(released("exports")))(
  "mmm-reference/%s exports all that it did in 0.1.0",
  (entry, names) => {
    expect([...entries.keys()]).toContain(entry);
    expect(missing(names, exportedBy(entries.get(entry), entries))).toEqual([]);
  },
);

test("every command and option of 0.1.0 is still there", async () => {
  expect(missing(released("commands"), await commandsOf(programOf(entries)))).toEqual([]);
});

test("every JSON output has the fields, flags, relations and checks that it had in 0.1.0", async () => {
  const today = await outputsOf(programOf(entries));
  const lost = Object.entries(released("outputs")).flatMap(([output, fields]) =>
    missing(fields, today[output]).map((field) => `${output}: ${field}`),
  );
  expect(lost).toEqual([]);
});
