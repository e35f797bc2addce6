// What the audit's refits owe the default model.
import { addPeriods, periodStart } from "@mmm/core";
import { buildDataset, inspectDataset, parseConfig } from "@mmm/dataset";
import { channelProfiles, channelResults, fitModel, responseDraws } from "@mmm/model";
import { createRandom, sum } from "@mmm/numerics";
import { expect, test } from "vitest";
import { effectOf, estimatedEffect } from "../../audit/src/effect.ts";
import { runAudit } from "../../audit/src/index.ts";
import * as equivalents from "../../audit/src/must/equivalents.ts";
import { keepPeriods, keepRegions } from "../../audit/src/problem.ts";
import { tableOf } from "../../audit/src/table.ts";
import { createDensity } from "../../model/src/density/density.ts";
import { createProblem } from "../../model/src/density/problem.ts";
import { createDesign } from "../../model/src/design.ts";
import { measureScales } from "../../model/src/scales.ts";
import { carryTo } from "../src/audit/carry-to.ts";
import { auditee, refitResult } from "../src/index.ts";

const [LEAD, PERIODS] = [5, 40];
const TOKEN = { chains: 1, warmup: 10, draws: 4, threads: 0 };
const read = ({ rows, config }) => buildDataset(rows, parseConfig(config));
const weeks = (t) => addPeriods("2023-01-02", "weekly", t);

/** Regions of the given sizes, with spend before the first KPI. */
function problemOf(sizes, settings = {}, { dateOf = weeks, shock = (_) => 0 } = {}) {
  const random = createRandom(1);
  const rows = sizes.flatMap((size, g) =>
    Array.from({ length: LEAD + PERIODS }, (_, t) => {
      const [tv, search, sends] = [0, 1, 2].map(() => size * 50 * Math.exp(0.6 * random.normal()));
      const brought = 30 * Math.sqrt(size * tv) + 20 * Math.sqrt(size * search);
      const sales = t < LEAD ? "" : size * (1000 + 15 * random.normal() + shock(t - LEAD)) + brought;
      const radio = 10 + (t % 4);
      return { date: dateOf(t), geo: `r${g}`, size, sales, tv, views: tv * (90 + t), search, sends, radio };
    }),
  );
  const config = {
    date: "date",
    ...(sizes.length > 1 && { geo: "geo" }),
    kpi: "sales",
    seasonality: 0,
    channels: { tv: { spend: "tv", exposure: "views" }, search: { spend: "search" } },
    ...settings,
  };
  const { panel, spec } = read({ rows, config });
  return { panel, spec, evidence: [], request: {} };
}

const EVERYTHING = {
  population: "size",
  channels: {
    tv: { spend: "tv", exposure: "views", maxLag: 3, hill: "fixed" },
    search: { spend: "search", followsDemand: true, roi: [1, 4] },
    radio: { spend: "radio", national: true },
  },
  organic: { email: { exposure: "sends" } },
  holidays: [{ name: "Sale", date: "2023-07-16" }],
  parts: { floor: false },
};
/** To 10 digits: a national channel is added up and split again. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, it) => (typeof it === "number" ? Number(it.toPrecision(10)) : it)));
const retail = { dates: ["2020-02-02"], cadence: "monthly", days: [28, 35, 28] };

test.each([
  ["weeks", {}, weeks],
  ["weeks, under the basic model", { model: "basic" }, weeks],
  ["a retail calendar", {}, (t) => periodStart(retail, t)],
])("a refit's table of %s reads back as the same data and model", (_, settings, dateOf) => {
  const whole = problemOf([1, 2, 3], { ...EVERYTHING, ...settings }, { dateOf });
  expect(whole.panel.history.periods).toBe(LEAD);
  const shorter = keepPeriods(whole, [...Array(24).keys()]);
  for (const problem of [whole, shorter, keepRegions(whole, ["r0", "r2"])]) {
    const { panel, spec } = read(tableOf(problem));
    expect(spec).toEqual(whole.spec);
    expect(rounded(panel)).toEqual(rounded(problem.panel));
  }
});

test.each([
  ["with populations", EVERYTHING],
  ["without", {}],
])("each must-hold restates the very same model, %s", (_, settings) => {
  const problem = problemOf([1, 3], settings);
  function designFor(table) {
    const { panel, spec } = read(table);
    const { y, shared, media } = createDesign(panel, spec, measureScales(panel, spec));
    const own = media.map(({ exposure, before, prior, demand }) => ({ exposure, before, prior, demand }));
    // Standardised values are of order 1, and a change of units moves them by about 1e-15.
    const toNine = (_, it) => (typeof it === "number" ? Math.round(it * 1e9) + 0 : it);
    return JSON.parse(
      JSON.stringify({ y, shared, media: own.sort((a, b) => a.exposure[0] - b.exposure[0]) }, toNine),
    );
  }
  const first = designFor(tableOf(problem));
  for (const [name, restate] of Object.entries(equivalents)) {
    const restated = restate(problem, 1);
    expect(designFor(restated.table ?? tableOf(restated.problem)), name).toEqual(first);
  }
});

test.each([[["r0", "r1"]], [["r1"]]])(
  "a region that was left out of %j responds at its own size",
  async (kept) => {
    // With no populations, the model sizes the regions. The last is a copy of the second, 8 times as large.
    const whole = problemOf([1, 2, 16]);
    const { panel } = whole;
    const media = panel.channels.flatMap(({ spend, exposure }) => [spend, exposure]);
    const columns = [panel.kpi, ...media].map((column) => [column, PERIODS]);
    for (const [column, length] of [
      ...columns,
      ...panel.history.exposure.map(({ values }) => [values, LEAD]),
    ])
      column.set(
        column.slice(length, 2 * length).map((value) => 8 * value),
        2 * length,
      );
    const fit = await fitModel(keepRegions(whole, kept).panel, whole.spec, TOKEN);
    const { curves } = responseDraws(carryTo(fit, panel), { byRegion: true });
    const [small, large] = ["r1", "r2"].map((geo) =>
      curves.find((it) => it.channel === "tv" && it.geo === geo),
    );
    // In this draw, the missing region borrows the coefficient of r1. Its knots are the same multiples of its spend.
    const atKnot = ({ values, knots }) => values[kept.indexOf("r1") * knots.length + 5];
    expect(atKnot(large) / atKnot(small)).toBeCloseTo(8, 9);
  },
);

test("a planted effect has the carry-over of the fit", async () => {
  const problem = problemOf([1], { channels: { tv: { spend: "tv", maxLag: 6 } } });
  const fit = await fitModel(problem.panel, problem.spec, TOKEN);
  const [tv] = fit.posterior.channels;
  for (const [name, value] of Object.entries({ decay: 0.8, lagShape: 1.7, slope: 1, half: 1e12 }))
    tv[name].fill(value);
  // One burst, on a curve that is straight to 1e-12.
  const burst = problem.panel.kpi.map((_, t) => Number(t === 0));
  const panel = { ...problem.panel, channels: [{ name: "tv", spend: burst, exposure: burst }] };
  const effect = effectOf({ ...problem, panel }, 0, estimatedEffect(channelResults(fit)[0]));
  for (const [lag, { mean }] of channelProfiles(fit)[0].carryOver.entries())
    expect(effect[lag] / sum(effect)).toBeCloseTo(mean, 9);
});

test("an outlier that carries a channel of the basic model is no fragility of the default", async () => {
  const { spend } = problemOf([1]).panel.channels[1];
  const shock = (t) => (spend[t] === Math.max(...spend) ? 700 : 0);
  const effort = { chains: 2, warmup: 200, draws: 400 };
  const outcomes = [];
  for (const model of ["basic", "robust"]) {
    const problem = problemOf([1], { model, maxLag: 2 }, { shock });
    const fit = await fitModel(problem.panel, problem.spec, { ...effort, threads: 0 });
    const first = refitResult(fit, responseDraws(fit));
    const { findings } = await runAudit(problem, auditee({ threads: 0 }), {
      effort,
      fit: first,
      checks: ["outlier"],
    });
    outcomes.push(findings.find(({ check }) => check === "outlier").status);
  }
  expect(outcomes).toEqual(["violated", "held"]);
});

test.each([
  [{}, weeks],
  [
    { maxLag: 4, channels: { tv: { spend: "tv", adstock: "delayed", roi: [1, 2], followsDemand: false } } },
    weeks,
  ],
  [{ holidays: EVERYTHING.holidays, parts: { shapes: false } }, (t) => addPeriods("2023-07-01", "daily", t)],
  [{ model: "basic" }, weeks],
])("with %j, an inspection counts the parameters that a national fit has", (settings, dateOf) => {
  const { panel, spec } = problemOf([1], settings, { dateOf });
  const { dimension, design } = createDensity(
    createProblem({ panel, spec, evidence: [], scales: measureScales(panel, spec) }),
  );
  const { model } = inspectDataset({ panel, spec, constant: [], notes: [] });
  expect(model.parameters).toBe(dimension + 1 + design.terms.length);
});
