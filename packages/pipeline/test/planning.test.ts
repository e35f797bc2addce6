import { addPeriods } from "@mmm/core";
import { responseDraws, simulate } from "@mmm/model";
import { describe, expect, test } from "vitest";
import { planFit } from "../src/planning.ts";

const { truth } = simulate({ seed: 4, periods: 104, channels: ["tv", "search", "radio"], geos: 3 });
const planned = (plan) => plan.channels.map((channel) => channel.planned);

describe("planning from a fit", () => {
  test("makes the curves reach any budget, its frontier and any scenario", () => {
    const usual = planFit(truth).plan;
    const { plan } = planFit(truth, {
      budget: 50 * usual.budget,
      scenario: [{ channel: "tv", multiple: 40 }],
    });
    expect(plan.frontier).toHaveLength(16);
    expect(plan.scenario.gain.mean).toBeGreaterThan(0);
    expect(plan.channels.every((channel) => channel.extrapolated)).toBe(true);
  });

  test("gives the same plan with a scenario as without", () => {
    const {
      scenario: _,
      notes,
      ...plan
    } = planFit(truth, { scenario: [{ channel: "tv", multiple: 99 }] }).plan;
    expect(planFit(truth).plan).toMatchObject(plan);
    expect(notes.at(-1)).toContain("scenario");
  });

  test("returns options that make the same curves again", () => {
    const { response, options } = planFit(truth, { byRegion: true, window: { start: "2023-06-01" } });
    expect(responseDraws(truth, options)).toEqual(response);
  });

  test("by region starts from the same mix, and can only do better", () => {
    const [national, regional] = [false, true].map((byRegion) => planFit(truth, { byRegion }).plan);
    const before = (plan) => plan.outcome.mean - plan.gain.mean;
    expect(before(regional) / before(national)).toBeCloseTo(1, 12);
    expect(regional.gain.mean).toBeGreaterThan(national.gain.mean);
    expect(regional.regions.map(({ name }) => name)).toEqual(truth.panel.geos);
  });

  test("takes money from a channel that becomes dearer, and says what it assumed", () => {
    const request = { min: 0, max: 3, window: { start: addPeriods(truth.panel.dates.at(-1), "weekly", 1) } };
    const usual = planFit(truth, request).plan;
    const dear = planFit(truth, {
      ...request,
      budget: usual.budget,
      costs: [{ channel: "tv", multiple: 30 }],
    }).plan;
    expect(planned(dear)[0]).toBeLessThan(planned(usual)[0]);
    expect(dear.notes.slice(0, 2)).toEqual([
      expect.stringContaining("same season"),
      expect.stringContaining('"tv" 30 times'),
    ]);
  });

  test("refuses the most profit for a KPI with no money value", () => {
    const counted = { ...truth, spec: { ...truth.spec, kpiUnit: "count" } };
    expect(() => planFit(counted, { profit: true })).toThrow(/money value/);
  });
});
