import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulate } from "@mmm/model";
import { encodeFit, planFit } from "@mmm/pipeline";
import { describe, expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";

const { truth } = simulate({ seed: 2, periods: 60, channels: ["tv", "search", "a+b@c=d"], geos: 2 });
const [north] = truth.panel.geos;
const sound = { converged: true, maxRhat: 1, minEss: 500, minTailEss: 500, divergences: 0 };

/** A folder with the true parameters as its saved fit. */
function saved(plan = {}, { diagnostics = sound, defects = [] } = {}) {
  const folder = join(scratch(), "out");
  mkdirSync(folder);
  const bytes = encodeFit({ fit: { ...truth, diagnostics }, plan, config: {}, defects });
  writeFileSync(join(folder, "fit.safetensors"), Buffer.concat(bytes));
  return folder;
}

async function planOf(folder, ...options) {
  const { code, stdout, stderr } = await mmm("plan", folder, "--json", ...options);
  expect([code, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout).plan;
}

const expected = (request) => JSON.parse(JSON.stringify(planFit(truth, request).plan));
const search = (limits) => ({ limits: [{ channel: "search", ...limits }] });
const both = { name: "both", channels: ["tv", "search"] };

describe("mmm plan", () => {
  test.each([
    [{}, [], {}],
    [{ budget: 5e5, max: 2 }, [], { budget: 5e5, max: 2 }],
    [{ budget: 5e5, max: 2 }, ["--profit"], { profit: true, max: 2 }],
    [{ profit: true }, ["--budget", "7e5"], { budget: 7e5 }],
    [{}, ["--marginal-roi", "1.2", "--min", "0", "--max", "3x"], { marginalRoi: 1.2, min: 0, max: 3 }],
    [{ cautious: 0.1 }, ["--target", "1", "--cautious", "1"], { target: 1 }],
    [search({ min: 0.9, max: 1 }), ["--limit", "search=..9e9"], search({ min: 0.9, maxSpend: 9e9 })],
    [{}, ["--limit", "a+b@c=d=1x"], { limits: [{ channel: "a+b@c=d", min: 1, max: 1 }] }],
    [{}, ["--limit", "tv+search=0.9x.."], { groups: [{ ...both, name: "tv+search", min: 0.9 }] }],
    [
      { groups: [{ ...both, min: 1, max: 1 }] },
      ["--limit", "both=..1.1x"],
      { groups: [{ ...both, min: 1, max: 1.1 }] },
    ],
    [
      {},
      ["--by-region", "--limit", `@${north}=1x`, "--limit", `search@${north}=0..2x`],
      {
        byRegion: true,
        ...search({ geo: north, minSpend: 0, max: 2 }),
        groups: [{ name: `@${north}`, geos: [north], min: 1, max: 1 }],
      },
    ],
    [
      { scenario: [{ channel: "search", spend: 1 }] },
      ["--scenario", "tv=5000", "--scenario", "a+b@c=d=0.5x"],
      {
        scenario: [
          { channel: "tv", spend: 5000 },
          { channel: "a+b@c=d", multiple: 0.5 },
        ],
      },
    ],
    [
      {
        costs: [
          { channel: "tv", multiple: 3 },
          { channel: "search", multiple: 2 },
        ],
      },
      ["--from", "2025-03-03", "--to", "2025-05-26", "--cost", "tv=1.1"],
      {
        window: { start: "2025-03-03", end: "2025-05-26" },
        costs: [
          { channel: "tv", multiple: 1.1 },
          { channel: "search", multiple: 2 },
        ],
      },
    ],
  ])("over %j reads %j", async (config, options, request) => {
    expect(await planOf(saved(config), ...options)).toEqual(expected(request));
  });

  test.each([
    [["--budget", "1", "--profit"], "--budget and --profit"],
    [["--limit", "tv"], "tv=0.5x..2x"],
    [["--limit", "tv=.."], "Write a range"],
    [["--limit", "tv=1...5"], "Write a range"],
    [["--limit", "tv=1,500"], "plain number"],
    [["--limit", "tv=-1.."], "negative"],
    [["--limit", "serch=1x"], 'Did you mean "search"'],
    [["--limit", "tv+serch=1x"], 'Did you mean "search"'],
    [["--limit", `tv@${north}=1x`], "Plan by region"],
    [["--limit", "tv=..1"], "min 0.7 and max 1.3"],
    [["--max", "0.9"], "maximums add up"],
    [["--cautious", "0"], "cautious share"],
    [["--cost", "tvs=2"], "tvs"],
  ])("refuses %j", async (options, message) => {
    const { code, stdout, stderr } = await mmm("plan", saved(), ...options);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });

  test.each([
    [["--scenario", "tv=0.8"], "write 0.8x"],
    [["--limit", "tv=0.5..2", "--max", "9"], "write 2x"],
  ])("warns that %j is money", async (options, message) => {
    expect(await mmm("plan", saved(), ...options)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(message),
    });
  });

  test("never shows an unconverged or a defective fit as sound", async () => {
    const folder = saved(
      {},
      { diagnostics: { ...sound, converged: false, maxRhat: 1.2 }, defects: ["store.no-dedup"] },
    );
    const { code, stdout, stderr } = await mmm("plan", folder, "--quiet");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^DEFECTIVE.*\nNOT CONVERGED.*\nDecision: WITHHELD.*\nUnreliable plan for/s);
    expect(stderr).toMatch(/store\.no-dedup.*deliberately wrong.*not converged \(R-hat 1\.200/s);
    expect((await mmm("plan", folder, "--strict")).code).toBe(1);
    expect((await mmm("plan", saved(), "--strict")).code).toBe(0);
  });

  const everything = ["--by-region", "--cautious", "0.5", "--limit", "tv+search=..1x", "--scenario", "tv=9x"];

  test("prints every part of a plan", async () => {
    const { stdout } = await mmm("plan", saved(), ...everything, "--frontier");
    for (const part of [
      "fixed budget",
      "tv+search",
      north,
      "worst 50%",
      "binding limit",
      "+800%  beyond the data",
      "Net of that",
      "best outcome",
    ]) {
      expect(stdout).toContain(part);
    }
  });

  test("still prints every field of format 1", async () => {
    const fields = (value, path = "") =>
      typeof value === "object"
        ? Object.entries(value).flatMap(([key, part]) =>
            fields(part, `${path}.${Array.isArray(value) ? "*" : key}`),
          )
        : [`${path}: ${typeof value}`];
    const fixture = JSON.parse(readFileSync(new URL("./fixtures/plan-1.json", import.meta.url), "utf8"));
    const output = JSON.parse((await mmm("plan", saved(), ...everything, "--json")).stdout);
    expect(output.format).toBe(fixture.format);
    expect(fields(output)).toEqual(expect.arrayContaining([...new Set(fields(fixture))]));
  });
});
