import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildDataset, loadDataset, parseConfig, readConfig } from "@mmm/dataset";
import { simulate } from "@mmm/model";
import { simulateMarket, trueReturns } from "@mmm/mt-suite/markets";
import { expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";
import { contents } from "./simulated.ts";

test.each([
  {},
  { geos: 12, periods: 30, controls: 0 },
  { cadence: "monthly", channels: ["__proto__", "télé 1", "true", "2024"], seed: 0 },
  { cadence: "daily", periods: 100, channels: 9, noise: 0.1, confounding: 0.5 },
])("the files of %j read back as exactly what was simulated", async (options) => {
  const out = scratch();
  const given = Object.entries(options).map(([key, value]) => `--${key}=${value}`);
  const { stdout } = await mmm("simulate", "--out", out, "--json", ...given);
  const { panel, spec, truth } = simulate(options);
  const read = await loadDataset(await readConfig(join(out, "config.yaml")));
  // A config is an object, which lists a name such as 2024 first.
  const sorted = (it) => ({ ...it, channels: it.channels.toSorted((a, b) => (a.name < b.name ? -1 : 1)) });
  expect(sorted(read.panel)).toEqual(sorted(panel));
  expect(read.spec).toMatchObject(spec);
  expect(read.spec).not.toHaveProperty("model");
  expect(stdout).toBe(readFileSync(join(out, "truth.json"), "utf8"));
  expect(JSON.parse(stdout).channels.map(({ roi }) => roi)).toEqual(
    truth.posterior.channels.map(({ roi }) => roi[0]),
  );
});

test("the demo is what the command in its config makes", async () => {
  const demo = fileURLToPath(new URL("../../../examples/demo", import.meta.url));
  const [, options] = /mmm simulate (.*)/.exec(readFileSync(join(demo, "basic.yaml"), "utf8"));
  const out = scratch();
  await mmm("simulate", ...options.split(" "), "--out", out);
  const text = (folder, name) => readFileSync(join(folder, name), "utf8");
  expect(text(out, "data.csv")).toBe(text(demo, "data.csv"));
  expect(text(out, "config.yaml")).toBe(text(demo, "basic.yaml"));
  const { model, maxLag, seasonality, ...columns } = await readConfig(join(demo, "basic.yaml"));
  expect(await readConfig(join(demo, "config.yaml"))).toEqual(columns);
  // Sums of 156 terms may differ in their last bits from one engine, or one order of adding, to another.
  const rounded = (folder) => JSON.parse(text(folder, "truth.json"), (_, it) => it?.toPrecision?.(9) ?? it);
  expect(rounded(out)).toEqual(rounded(demo));
});

test("it replaces an earlier simulation, and never a user's own files", async () => {
  const [own, earlier] = [scratch(), scratch()];
  writeFileSync(join(own, "data.csv"), "mine");
  const before = contents(own);
  expect((await mmm("simulate", "--out", own)).code).toBe(2);
  expect(contents(own)).toEqual(before);
  await mmm("simulate", "--out", earlier);
  expect((await mmm("simulate", "--out", earlier, "--seed", "2")).code).toBe(0);
});

test.each(["tv,TV", "=1+1", "0", "2.5", "tv,,radio"])("--channels %s is refused", async (channels) => {
  const result = await mmm("simulate", "--out", scratch(), "--channels", channels);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("channels") });
});

test.each([
  { kind: "earlier-rows+outage", periods: 60, seed: 3 },
  {
    kind: "shared-shocks",
    cadence: "monthly",
    channels: ["__proto__", "télé 1"],
    geos: 3,
    controls: 3,
    noise: 0.1,
  },
  { kind: "weekdays", periods: 90, channels: 2, confounding: 0.5 },
])("--market writes %j as the simulator made it", async (recipe) => {
  const out = scratch();
  const given = Object.entries(recipe).map(([key, value]) => `--${key.replace("kind", "market")}=${value}`);
  const { stdout } = await mmm("simulate", "--out", out, "--json", ...given);
  const market = simulateMarket(recipe);
  const read = await loadDataset(await readConfig(join(out, "config.yaml")));
  expect(read.panel).toEqual(buildDataset(market.rows, parseConfig(market.config)).panel);
  expect(read.panel.dates).toHaveLength(recipe.periods ?? 36);
  expect(stdout).toBe(readFileSync(join(out, "truth.json"), "utf8"));
  const { channels, regions, kinds } = JSON.parse(stdout);
  expect(channels.map(({ roi }) => roi)).toEqual(trueReturns(market).map(({ roi }) => roi));
  expect(regions).toHaveLength(recipe.geos ?? 0);
  expect(kinds.includes("follows-demand")).toBe("confounding" in recipe);
});

test("an unknown --market is refused with the list of kinds", async () => {
  const result = await mmm("simulate", "--out", scratch(), "--market", "drfit");
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("drift, step") });
});
