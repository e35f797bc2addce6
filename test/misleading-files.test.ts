// Simulated files on which the basic model gives a narrow, wrong answer. Each return here is the simulation's own.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { guessConfig, loadDataset, readConfig } from "../packages/dataset/src/index.ts";
import { channelResults, checksOfDraws } from "../packages/model/src/index.ts";
import { decodeFit, encodeFit, fitDataset, planFit } from "../packages/pipeline/src/index.ts";

const fits = new Map();
function fitted(file, model = "robust", changes = {}, draws = 200) {
  if (!fits.has(file + model)) fits.set(file + model, fit(file, model, changes, draws));
  return fits.get(file + model);
}

async function fit(file, model, changes, draws) {
  const path = fileURLToPath(new URL(`../packages/dataset/test/fixtures/exports/${file}`, import.meta.url));
  const config = {
    ...(file.endsWith(".yaml") ? await readConfig(path) : (await guessConfig(path)).config),
    model,
    ...changes,
  };
  return fitDataset(await loadDataset(config), config, { chains: 1, warmup: 150, draws, threads: 0 });
}

/** Within three posterior standard deviations, on the log scale, where a return is about Normal. */
function holds(fit, truths, key = "roi") {
  return Object.entries(truths).every(([channel, truth]) => {
    const { q05, median, q95 } = channelResults(fit).find(({ name }) => name === channel)[key];
    return Math.abs(Math.log(truth / median)) < (3 * Math.log(q95 / q05)) / (2 * 1.645);
  });
}

test.each([
  ["daily-weekday-pattern/data.csv", { search: 1, social: 3 }],
  ["always-on-before-first-row/data.csv", { tv: 3.5 }],
  ["always-on-before-first-row/config.yaml", { tv: 3.5 }],
  ["stock-out-weeks/data.csv", { search: 3 }],
])("%s misleads the basic model, and not the default", async (file, truths) => {
  expect(holds((await fitted(file)).fit, truths)).toBe(true);
  expect(holds((await fitted(file, "basic")).fit, truths)).toBe(false);
});

test("the weekday file's plan takes money from search, whose true return is the lower", async () => {
  const { channels } = planFit((await fitted("daily-weekday-pattern/data.csv")).fit).plan;
  const search = channels.find(({ name }) => name === "search");
  expect(search.planned).toBeLessThan(search.current);
});

test("the stock-out's weeks are set aside, and a check says so", async () => {
  const checks = await checksOfDraws((await fitted("stock-out-weeks/data.csv")).fit);
  // It ran from 2024-02-26 to 2024-03-18, and a spell takes in a week on each side.
  expect(checks.find(({ id }) => id === "events").finding).toContain("2024-02-19 to 2024-03-25");
});

test.each(["robust", "basic"])("the %s model allows for periods of 4 and 5 weeks", async (model) => {
  expect(holds((await fitted("retail-445-periods/data.csv", model)).fit, { tv: 1.5, search: 3 })).toBe(true);
});

test("a KPI that is negative at times raises no alarm about its unit or its baseline", async () => {
  const { fit, warnings } = await fitted("signed-kpi-false-fail/data.csv");
  expect(holds(fit, { tv: 1.5, search: 3, social: 2 })).toBe(true);
  expect(warnings.join()).not.toContain("kpiValue");
  expect((await checksOfDraws(fit)).find(({ id }) => id === "baseline").status).toBe("pass");
});

test("tv is credited with the brand searches that it brings, and a saved fit keeps that", async () => {
  const all = await fitted("tv-drives-search/data.csv");
  const { fit } = all;
  expect(holds(fit, { tv: 1.75 }, "totalRoi")).toBe(true);
  expect(holds(fit, { brand_search: 4 })).toBe(true);
  // The wrong answer was a return of 0.40 to 1.04.
  expect(channelResults(fit)[0].totalRoi.q05).toBeGreaterThan(1.04);
  const reloaded = decodeFit(Buffer.concat(encodeFit({ ...all, defects: [] }))).fit;
  expect(channelResults(reloaded)).toEqual(channelResults(fit));
});

test.each([
  [
    "data.csv",
    { channels: { tv: { spend: "tv_spend", national: true }, search: { spend: "search_spend" } } },
  ],
  ["config.yaml", {}],
])("national tv in %s is counted once, and the plan adds to it", async (file, changes) => {
  // At the limit, tv's marginal return leads by 0.006. With this many draws, that is over 3 of its standard errors.
  const { fit } = await fitted(`national-spend-repeated/${file}`, "basic", changes, 2000);
  // The clean file's 240 rows are each rounded to a unit.
  expect(Math.abs(channelResults(fit)[0].spend - 1_060_656)).toBeLessThan(120);
  expect(holds(fit, { tv: 2.5 })).toBe(true);
  const [tv] = planFit(fit).plan.channels;
  expect(tv.planned - tv.current).toBeCloseTo(262_895, -1);
});
