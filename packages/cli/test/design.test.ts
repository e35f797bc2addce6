import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";
import { shapeOf } from "./shape.ts";

const data = readFileSync(new URL("../../../examples/lift/data.csv", import.meta.url), "utf8");
const CONFIG = "data: data.csv\ndate: week\ngeo: city\nkpi: revenue\nchannels:\n  tv: { spend: tv_spend }\n";

/** The example's history up to its hold-out of four cities, which ran for eight weeks from 2024-10-07. */
function setUp({ config = "", edit = (text) => text } = {}) {
  const folder = scratch();
  const [path, out] = ["config.yaml", "out"].map((name) => join(folder, name));
  writeFileSync(path, `${CONFIG}end: 2024-10-06\n${config}`);
  writeFileSync(join(folder, "data.csv"), edit(data));
  const design = (...args) => mmm("design", path, "--out", out, "--method", "did", ...args);
  return { out, design, read: (name) => readFileSync(join(out, name), "utf8") };
}

test("the config that it writes reads the test out, with a gap in an excluded region", async () => {
  const { out, design, read } = setUp({
    config: "ledger: postgres://ann:secret@localhost/studies\n",
    edit: (text) => text.replace(/2024-03-04,Miami.*\n/, "").replaceAll("Miami", '"Miami, FL"'),
  });
  const limits = ["--share", "0.01", "--periods", "8", "--change", "-1", "--exclude", "Miami\\, FL"];
  const { code, stdout } = await design("--include", "Austin,Boise,Denver,Omaha", ...limits, "--json");
  const result = JSON.parse(stdout);
  expect([code, read("design.json")]).toEqual([0, stdout]);
  expect(result).toMatchObject({ periods: 8, change: -1, power: expect.closeTo(0.8, 2) });
  expect(result.lift).toMatchObject({ start: "2024-10-07", end: "2024-12-01", through: "2024-12-15" });
  expect(read("lift.yaml")).not.toContain("secret");
  const fixture = fileURLToPath(new URL("./fixtures/design-format-1.json", import.meta.url));
  await expect(`${JSON.stringify(shapeOf(result), null, 2)}\n`).toMatchFileSnapshot(fixture);

  const readout = JSON.parse((await mmm("lift", join(out, "lift.yaml"), "--out", out, "--json")).stdout);
  expect([readout.test, readout.controls, readout.method]).toEqual([result.test, result.control, "did"]);
  // The example's true return is 2.5.
  expect(Math.abs(readout.study.estimate - 2.5)).toBeLessThan(2 * readout.study.se);
});

test("names stay text in the tables, and a test too weak for its effect is warned of", async () => {
  const { design, read } = setUp({
    config: "experiments: { designs: { shares: [0.2], periods: [4], changes: [0.5] } }\n",
    edit: (text) => text.replaceAll("Austin", "=1+1"),
  });
  const { stdout, stderr } = await design("--effect", "0.05");
  expect(stdout).toMatch(/^Raise tv by 50% in \d regions? for 4 weeks, 2024-10-07 to 2024-11-03\./);
  expect(stderr).toContain("detects a return of 0.05 with a chance of only");
  expect(read("tables/regions.csv")).toContain("\r\n'=1+1,");
});

test.each([
  [["--include", "Boise", "--exclude", "Boise"], "in both"],
  [["--exclude", "Bois"], 'Did you mean "Boise"'],
  [["--channel", "radio"], '"tv"'],
  [["--periods", "12"], "needs 56"],
  [["--max-cost", "10"], "over the cap"],
])("%j exits with 2 and writes nothing", async (args, message) => {
  const { out, design } = setUp();
  expect(await design(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(out)).toBe(false);
});
