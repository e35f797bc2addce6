import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { evidenceOf } from "@mmm/prior-store";
import { expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";
import { shapeOf } from "./shape.ts";

const example = (name) => readFileSync(new URL(`../../../examples/lift/${name}`, import.meta.url), "utf8");

/** The example in a scratch folder, with its config or its data edited. */
function setUp({ config = (text) => text, data = (text) => text } = {}) {
  const folder = scratch();
  const [path, out, ledger] = ["config.yaml", "out", "ledger.db"].map((name) => join(folder, name));
  writeFileSync(path, config(example("config.yaml")));
  writeFileSync(join(folder, "data.csv"), data(example("data.csv")));
  return { out, ledger, lift: (...args) => mmm("lift", path, "--out", out, ...args) };
}

test("it finds the example's true return, and writes format 1 and a chart", async () => {
  const { out, lift } = setUp();
  const { code, stdout } = await lift("--json");
  const result = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(result.study).toMatchObject({ id: "tv-2024-10-07", from: 0, to: 1, through: "2024-12-15" });
  expect(Math.abs(result.study.estimate - 2.5)).toBeLessThan(2 * result.study.se);
  expect(readFileSync(join(out, "lift.json"), "utf8")).toBe(stdout);
  expect(readFileSync(join(out, "lift.svg"), "utf8")).toMatch(/^<svg /);
  const fixture = fileURLToPath(new URL("./fixtures/lift-format-1.json", import.meta.url));
  await expect(`${JSON.stringify(shapeOf(result), null, 2)}\n`).toMatchFileSnapshot(fixture);
});

test("one experiment enters the ledger once, whichever method reads it", async () => {
  const { out, ledger, lift } = setUp({ config: (text) => `${text}ledger: ledger.db\n` });
  await lift();
  expect(existsSync(ledger)).toBe(false);
  expect((await lift("--add")).stderr).toContain('Added "tv-2024-10-07"');
  expect((await lift("--ledger", ledger)).stderr).toContain("already holds");
  expect(await lift("--add", "--method", "did")).toMatchObject({ code: 2, stdout: "" });
  expect(JSON.parse(readFileSync(join(out, "lift.json"), "utf8")).method).toBe("synthetic");
});

test("a regional hold-out enters the ledger against usual spend, apart from its twin against observed", async () => {
  const { ledger, lift } = setUp({ config: (text) => `${text}  regional: true\n` });
  const { study } = JSON.parse((await lift("--ledger", ledger, "--json")).stdout);
  expect(study).toMatchObject({ from: 0, to: 1, relativeTo: "usual" });
  expect((await mmm("ledger", "list", "--ledger", ledger)).stdout).toContain("against usual spend");
  const events = [study, { ...study, id: "twin", relativeTo: undefined }].map((each) => ({
    type: "study",
    ...each,
  }));
  const bases = evidenceOf(events, { lastDate: "2024-12-09" }).terms.map(
    ({ quantity }) => quantity.relativeTo,
  );
  expect(bases.sort()).toEqual(["usual", undefined]);
});

test("a failed check keeps the study out of the ledger, unless it is forced", async () => {
  const early = (_, date, revenue) => `${date},Austin,${3 * revenue}`;
  const { ledger, lift } = setUp({ data: (text) => text.replace(/(2024-0[89]-\d\d),Austin,(\d+)/g, early) });
  expect((await lift()).code).toBe(0);
  expect((await lift("--strict")).code).toBe(1);
  expect(await lift("--ledger", ledger)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(existsSync(ledger)).toBe(false);
  expect(await lift("--ledger", ledger, "--force")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Added"),
  });
});

test("regions may be numbers, and accents may be typed either way", async () => {
  const { lift } = setUp({
    config: (text) => text.replace("Austin, Boise", "501, Boise\u0301"),
    data: (text) => text.replaceAll("Austin", "501").replaceAll("Boise", "Bois\u00e9"),
  });
  expect(JSON.parse((await lift("--json")).stdout).test).toEqual(["501", "Boisé", "Denver", "Omaha"]);
});

test.each([
  ["no lift section", { config: (text) => text.split("lift:")[0] }, [], "no `lift` section"],
  ["a misspelt key", { config: (text) => text.replace("through", "trough") }, [], "`through`"],
  ["a misspelt region", { config: (text) => text.replace("Boise", "Bois") }, [], 'Did you mean "Boise"'],
  ["a missing week", { data: (text) => text.replace(/2024-03-04,Miami.*\n/, "") }, [], "2024-03-04"],
  ["--add with no ledger", {}, ["--add"], "--ledger"],
])("%s exits with 2 and writes nothing", async (_, edits, args, message) => {
  const { out, lift } = setUp(edits);
  expect(await lift(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(out)).toBe(false);
});
