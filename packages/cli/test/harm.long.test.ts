import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadFit } from "@mmm/pipeline";
import { findDefect } from "@mmm/reference/defects";
import { expect, test } from "vitest";
import { harmText } from "../src/commands/analyze/harm-text.ts";
import { mmm } from "./mmm.ts";
import { QUICK, simulated } from "./simulated.ts";

const FLAG = "pipeline.config-goal-wins";

test("--defect sets the defective answer beside the sound one, and marks all that it writes", async () => {
  const { config, out } = await simulated();
  writeFileSync(config, "plan: { budget: 3000000 }\n", { flag: "a" });
  const { code, stdout } = await mmm(
    "analyze",
    config,
    "--budget",
    "2e6",
    "--defect",
    FLAG,
    "--out",
    out,
    "--json",
    ...QUICK,
  );
  expect(code).toBe(0);
  const { sound, harm, ...defective } = JSON.parse(stdout);
  expect([sound.plan.budget, defective.plan.budget].map(Math.round)).toEqual([2e6, 3e6]);
  expect(harm.changed).toEqual(["plan", "support", "information"]);
  expect(harm.moved).toBeGreaterThan(999_999);

  expect(readdirSync(out)).toEqual([
    ".mmm-manifest.json",
    "DEFECTIVE.txt",
    "analysis.json",
    "fit.safetensors",
    "report.html",
  ]);
  expect(JSON.parse(readFileSync(join(out, "analysis.json"), "utf8"))).toEqual({
    ...defective,
    defects: [FLAG],
  });
  expect(loadFit(out).defects).toEqual([FLAG]);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain(FLAG);

  const text = harmText([findDefect(FLAG)], sound, defective, harm);
  expect(text).toMatch(/^DEFECTIVE/);
  expect(text).toMatch(/ROI of tv +(\S+) +\1\n/);
  expect(text).toMatch(/Planned for tv .*\+\d+\.\d%/);
});

test("a defective run does not replace sound results", async () => {
  const { config, out } = await simulated();
  mkdirSync(out);
  writeFileSync(join(out, "analysis.json"), "{}");
  const result = await mmm("analyze", config, "--defect", FLAG, "--out", out);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("holds sound results") });
});

test("an unknown flag is refused with the nearest ones", async () => {
  const result = await mmm("analyze", "config.yaml", "--defect", "pipeline.config-goal-win");
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(FLAG) });
});
