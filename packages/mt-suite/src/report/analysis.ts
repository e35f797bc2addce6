import type { Analysis, Summary } from "@mmm/core";
import { randomFrom } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { periodStart } from "../calendar.ts";
import { DRAWS, type Parabola, parabola, tableOf } from "./curves.ts";
import { informationOf, LIMITS, planOf, WINDOW } from "./plan.ts";
import type { Recipe } from "./recipe.ts";

/** Skewed, so that a median taken for a mean shows. */
const around = (mean: number): Summary => ({
  mean,
  sd: 0.25 * mean,
  q05: 0.65 * mean,
  median: 0.95 * mean,
  q95: 1.45 * mean,
});

const parameter = (mean: number) => ({ ...around(mean), ess: 1000, rhat: 1 });

export function parabolasOf({ names, scale, seed }: Recipe): Parabola[] {
  const random = randomFrom(seed);
  return names.map((name) => parabola(name, scale * (0.3 + random.uniform()), random));
}

/** A made-up analysis whose parts agree with one another, as a real one's do. */
export function analysisOf(recipe: Recipe): Analysis {
  const { names, periods, scale, converged } = recipe;
  const random = randomFrom(recipe.seed);
  const parabolas = parabolasOf(recipe);
  const dates = Array.from({ length: periods }, (_, t) => periodStart(WINDOW.start, "weekly", t));
  const series = (total: number) => dates.map(() => (total * (0.5 + random.uniform())) / periods);
  const baseline = series(10 * scale * names.length);
  const contributions = [...names, ...recipe.organic].map((name) => ({
    name,
    values: series(scale * (0.5 + 3 * random.uniform())),
  }));
  const fitted = baseline.map((level, t) => level + sum(contributions.map(({ values }) => values[t])));
  const actual = fitted.map((value) => value * (1 + 0.02 * random.normal()));
  const totals = contributions.map(({ values }) => sum(values));
  const shape = { decay: parameter(0.4), half: parameter(1.2) };
  const channels = parabolas.map(({ name, spent }, c) => {
    const spend = 1.5 * spent;
    const roi = totals[c] / spend;
    return {
      name,
      spend,
      contribution: around(totals[c]),
      roi: parameter(roi),
      marginalRoi: around(roi / 2),
      ...shape,
    };
  });
  const organic = recipe.organic.map((name, c) => ({
    name,
    contribution: around(totals[names.length + c]),
    ...shape,
  }));
  const sizes = recipe.regions.map(() => 0.2 + random.uniform());
  const regions = recipe.regions.map((name, g) => {
    const share = sizes[g] / sum(sizes);
    const part = (whole: Summary) => around(share * whole.mean);
    return {
      name,
      kpiTotal: share * sum(actual),
      baseline: around(share * sum(baseline)),
      channels: channels.map((c) => ({
        name: c.name,
        spend: share * c.spend,
        contribution: part(c.contribution),
        roi: c.roi,
      })),
      organic: organic.map((c) => ({ name: c.name, contribution: part(c.contribution) })),
    };
  });
  const [first] = names;
  const study = {
    id: first,
    channel: first,
    estimand: "secant",
    from: 0,
    to: 1,
    estimate: 2,
    se: 0.3,
    credibility: 1,
    note: first,
  } as const;
  const plan = planOf(parabolas);
  return {
    format: 1,
    provenance: { dataHash: "0".repeat(64), seed: 1, chains: 4, draws: 1000 },
    data: {
      rows: periods * (regions.length || 1),
      periods,
      geos: regions.length || 1,
      first: dates[0],
      last: dates[periods - 1],
      kpiTotal: sum(actual),
      cadence: "weekly",
      kpiUnit: recipe.money ? "money" : "count",
    },
    diagnostics: {
      converged,
      maxRhat: converged ? 1.002 : 1.3,
      minEss: 900,
      minTailEss: 800,
      divergences: 0,
    },
    channels,
    organic,
    baseline: { contribution: around(sum(baseline)) },
    regions,
    timeline: {
      dates,
      actual,
      fitted,
      low: fitted.map((v) => 0.97 * v),
      high: fitted.map((v) => 1.03 * v),
      baseline,
      contributions,
    },
    residualSd: 0.02 * fitted[0],
    profiles: channels.map(({ name, roi }) => {
      const atOnce = 0.4 + 0.25 * random.uniform();
      return {
        name,
        prior: { mu: 0.2, sigma: 0.9 },
        density: [0.5, 1, 2].map((multiple, i) => ({
          roi: multiple * roi.mean,
          prior: 0.3,
          posterior: i === 1 ? 1.2 : 0.1,
        })),
        carryOver: [around(atOnce), around(1 - atOnce)],
      };
    }),
    plan,
    support: {
      chance: plan.probabilityOfGain,
      channels: names.map((channel) => ({ channel, priorShare: 0.1, z: 5 })),
    },
    information: informationOf(parabolas),
    checks: [
      {
        id: "prior",
        title: "The prior",
        status: "warn",
        finding: first,
        advice: first,
        channels: [first],
        figures: [],
      },
    ],
    calibration: {
      ledgerVersion: 1,
      asOf: WINDOW.end,
      studies: [
        { study, weight: 1, prediction: around(1.8), conflictsWithData: false, conflictsWith: [], notes: [] },
      ],
      leftOut: [{ id: first, reason: `${first} came too late.` }],
    },
    warnings: [`A warning about ${first}.`],
  };
}

/** All that a page is made from. */
export function pageInputOf(recipe: Recipe) {
  const response = { draws: DRAWS, window: WINDOW, curves: parabolasOf(recipe).map(tableOf) };
  return {
    analysis: analysisOf(recipe),
    response,
    request: LIMITS,
    title: recipe.names[0],
    kpi: recipe.names[0],
  };
}
