import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadFit } from "@mmm/pipeline";
import { describe, expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";
import { contents, QUICK, simulated, simulatedForDefault } from "./simulated.ts";

const json = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

describe("mmm analyze", () => {
  test("leads with the decision, and writes files that agree with each other", async () => {
    const { config, out } = await simulatedForDefault();
    const { code, stdout } = await mmm("analyze", config, "--out", out, "--budget", "2e6", "--strict");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Decision: (ACT|TEST FIRST)\..*lan, for a budget of 2,000,000 /s);
    expect(stdout.trimEnd().split("\n").at(-1)).toBe(`Report: ${join(out, "report.html")}`);
    expect(readdirSync(out)).toEqual([
      ".mmm-manifest.json",
      "analysis.json",
      "draws",
      "fit.safetensors",
      "report.html",
      "tables",
      "tables.xlsx",
    ]);
    expect(readdirSync(join(out, "draws")).filter((name) => name.startsWith("chain-"))).toHaveLength(4);

    const analysis = json(out, "analysis.json");
    expect(analysis).toMatchObject({ format: 1, diagnostics: { converged: true }, plan: { budget: 2e6 } });
    expect(analysis).not.toHaveProperty("defects");
    expect(readFileSync(join(out, "tables/channels.csv"), "utf8")).toContain(",lag_shape_mean,");
    expect(loadFit(out).dataHash).toBe(analysis.provenance.dataHash);
    const { plan, decision } = analysis;
    expect(Object.keys(analysis).slice(0, 2)).toEqual(["format", "decision"]);
    expect(JSON.parse((await mmm("plan", out, "--json")).stdout)).toMatchObject({ plan, decision });
    expect(stdout.replace(/\s+/g, " ")).toContain(decision.reasons.join(" - "));

    // A plan from the folder is no surer than the checks that the folder holds.
    const failed = { ...analysis.checks[1], status: "fail" };
    writeFileSync(join(out, "analysis.json"), JSON.stringify({ ...analysis, checks: [failed] }));
    const replanned = await mmm("plan", out, "--budget", "3e6");
    expect(replanned.stdout).toMatch(/^Decision: WITHHELD.*\nUnreliable plan for/s);
    expect(replanned.stdout).not.toContain("chance of a gain");
    writeFileSync(join(out, "analysis.json"), '{"format": 1, "decis');
    expect(await mmm("plan", out)).toMatchObject({ code: 2, stderr: expect.stringContaining("is damaged") });
    // Four posterior sds: the truth is a draw from a range well inside the prior.
    for (const [c, { roi }] of json(join(config, ".."), "truth.json").channels.entries()) {
      expect(Math.abs(analysis.channels[c].roi.mean - roi)).toBeLessThan(4 * analysis.channels[c].roi.sd);
    }
  });

  test("never shows an unconverged fit as sound, and --strict fails on it", async () => {
    const { config, out } = await simulated();
    const { code, stdout, stderr } = await mmm(
      "analyze",
      config,
      "--out",
      out,
      "--strict",
      "--quiet",
      ...QUICK,
    );
    expect(code).toBe(1);
    expect(stdout).toMatch(/^NOT CONVERGED/);
    expect(stdout).toContain("Decision: WITHHELD");
    expect(stdout).not.toMatch(/has converged|Move |Expected gain|Chance of a gain/);
    expect(stderr).toContain("warning: The fit has not converged");
    expect(json(out, "analysis.json").diagnostics.converged).toBe(false);
  });

  test("guesses a config for a data file, and prints the guesses apart from the result", async () => {
    const { config, data, out } = await simulatedForDefault();
    const guessed = await mmm("analyze", data, "--out", out, "--json", ...QUICK);
    expect(guessed.stderr).toMatch(/no config.*tv_impressions/s);
    expect(guessed.stdout).toBe(readFileSync(join(out, "analysis.json"), "utf8"));
    const stated = await mmm("fit", config, "--out", scratch(), "--json", ...QUICK);
    expect(JSON.parse(guessed.stdout).channels).toEqual(JSON.parse(stated.stdout).channels);
  });

  test("stops where the columns are unclear", async () => {
    const { data, out } = await simulated();
    writeFileSync(data, readFileSync(data, "utf8").replace("revenue", "x"));
    const result = await mmm("analyze", data, "--out", out);
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("mmm init") });
    expect(existsSync(out)).toBe(false);
  });

  test("a second run drops the first one's extra files and keeps the user's; a failed one changes nothing", async () => {
    const regional = await simulated("--geos", "2");
    const { out } = regional;
    const [ledger, studies] = ["ledger.db", "studies.csv"].map((name) => join(scratch(), name));
    writeFileSync(studies, "id,channel,estimate,se\nfar-off,tv,30,0.5\n");
    await mmm("ledger", "import", studies, "--ledger", ledger);
    writeFileSync(regional.config, "plan: { byRegion: true }\n", { flag: "a" });
    const first = await mmm(
      "analyze",
      regional.config,
      "--out",
      out,
      "--ledger",
      ledger,
      ...QUICK,
      "--chains",
      "3",
    );
    expect(first.stdout).toContain("Ledger version 1");
    expect(first.stdout).toContain("Study far-off conflicts with the data");

    cpSync(studies, join(out, "studies.csv"));
    const before = contents(out);
    const { config } = await simulated();
    const impossible = join(config, "../impossible.yaml");
    writeFileSync(impossible, `${readFileSync(config, "utf8")}plan: { min: 1.1 }\n`);
    expect(await mmm("analyze", impossible, "--out", out, ...QUICK)).toMatchObject({ code: 2, stdout: "" });
    expect(contents(out)).toEqual(before);

    const fresh = scratch();
    for (const folder of [out, fresh]) await mmm("analyze", config, "--out", folder, ...QUICK);
    expect(contents(out)).toEqual({ ...contents(fresh), "studies.csv": before["studies.csv"] });
  });

  test.each([
    ["limits that cannot be met are", "plan: { min: 1.1 }\n"],
    ["profit with no money value is", "kpiUnit: count\nplan: { profit: true }\n"],
  ])("%s refused before any sampling", async (_, lines) => {
    const { config, out } = await simulated();
    writeFileSync(config, lines, { flag: "a" });
    // Were the fit to start first, it would refuse these draws.
    const { code, stderr } = await mmm("analyze", config, "--out", out, "--draws", "100000000");
    expect(code).toBe(2);
    expect(stderr).not.toContain("draws");
  });

  test("a KPI with no money value is shown as a cost per unit", async () => {
    const { config, out } = await simulated();
    writeFileSync(config, "kpiUnit: count\n", { flag: "a" });
    const { stdout } = await mmm("analyze", config, "--out", out, ...QUICK);
    expect(stdout).toContain("Cost per unit");
    expect(stdout).not.toMatch(/\bROI\b/);
  });
});

describe("mmm fit", () => {
  test("saves the fit alone, the same bytes for the same seed", async () => {
    const { config } = await simulated();
    const [a, b, c] = [scratch(), scratch(), scratch()];
    const { code, stdout } = await mmm("fit", config, "--out", a, "--json", "--seed", "7", ...QUICK);
    await mmm("fit", config, "--out", b, "--seed", "7", ...QUICK);
    await mmm("fit", config, "--out", c, "--seed", "8", ...QUICK);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ data: { rows: 60 }, diagnostics: { converged: false } });
    expect(Object.keys(contents(a))).toEqual(["fit.safetensors"]);
    expect(contents(b)).toEqual(contents(a));
    expect(contents(c)).not.toEqual(contents(a));
  });

  test("says when it leaves an older report beside the new fit, and when an option has no effect", async () => {
    const { config } = await simulated();
    const out = scratch();
    writeFileSync(join(out, "analysis.json"), "{}");
    const { stderr } = await mmm("fit", config, "--out", out, "--as-of", "2024-01-01", ...QUICK);
    expect(stderr).toMatch(/no ledger.*from an earlier fit/s);
  });

  test.each([
    [[], false],
    [["analysis.json"], true],
  ])("over a defective fit and %j, the notice stays: %s", async (others, stays) => {
    const { config } = await simulated();
    const out = scratch();
    for (const name of ["DEFECTIVE.txt", ...others]) writeFileSync(join(out, name), "");
    await mmm("fit", config, "--out", out, ...QUICK);
    expect(existsSync(join(out, "DEFECTIVE.txt"))).toBe(stays);
  });

  test.each([
    [["--data", "absent.csv"], "absent.csv"],
    [["--ledger", "absent.db"], "absent.db"],
    [["--draws", "100000000"], "draws"],
  ])("%j is bad input, and nothing is written", async (extra, named) => {
    const { config, out } = await simulated();
    const result = await mmm("fit", config, "--out", out, ...extra);
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(named) });
    expect(existsSync(out)).toBe(false);
  });
});
