import { expect, test } from "vitest";
import { analyze } from "../src/index.ts";

const rows = Array.from({ length: 60 }, (_, i, t = i % 30, people = i < 30 ? 1 : 3) => {
  const [tv, search] = [400 + ((t * 131) % 700), people * (50 + ((i * 37) % 90))];
  const date = new Date(Date.UTC(2024, 0, 1 + 7 * t));
  return {
    date,
    geo: i < 30 ? "a" : "b",
    people,
    tv,
    search,
    sales: people * (5000 + tv / 2 + ((i * 17) % 60)) + 3 * search,
  };
});
function run(national, plan = {}) {
  const channels = { tv: { spend: "tv", national }, search: { spend: "search" } };
  const config = {
    date: "date",
    geo: "geo",
    population: "people",
    kpi: "sales",
    seasonality: 0,
    channels,
    plan: { byRegion: true, ...plan },
  };
  return analyze(rows, config, { chains: 1, warmup: 40, draws: 40 });
}

test("spend that every region repeats stops the analysis with a question", async () => {
  await expect(run(undefined)).rejects.toThrow(/identical spend.*`national: true`/);
});

test("a plan by region gives a national channel one spend", async () => {
  const { plan } = await run(true);
  expect(plan.regions.map(({ channels }) => channels.map(({ name }) => name))).toEqual([
    ["search"],
    ["search"],
  ]);
  expect(plan.channels[0].spent).toBeCloseTo(
    rows.slice(0, 30).reduce((total, { tv }) => total + tv, 0),
    6,
  );
  await expect(run(true, { limits: [{ channel: "tv", geo: "a", max: 1 }] })).rejects.toThrow(
    /that channel is national/,
  );
});
