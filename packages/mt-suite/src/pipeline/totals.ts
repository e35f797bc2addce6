import type { Analysis } from "@mmm/core";
import { allOf, anchor, identical, isTrue, withinRoundoff } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { channelNames, type Market, markets, type Run, runOf } from "./markets.ts";

/** Sums of under 3,000 terms (48 rows by 60 draws), each a few operations from the data, err by less than 4,096u. */
const ROUNDING = { factor: 4096 };

export const readsTheData = anchor<Market, Analysis, Run>({
  id: "pipeline.data-totals",
  claim: "A fit reports the rows, the dates, the KPI in money and each channel's spend that the table holds.",
  basis: "theorem",
  cost: "refit",
  runs: 12,
  mustSucceed: true,
  operation: "pipeline.fit",
  source: markets,
  input: runOf,
  expect({ data, channels, provenance }, { periods, geos, cadence }, run) {
    const { rows, options } = run;
    const { kpiTotal, ...counts } = data;
    const spendOf = (name: string) => channels.find((channel) => channel.name === name)?.spend;
    const dates = { first: rows[0].date, last: rows[periods - 1].date };
    return allOf({
      counts: identical(counts, { rows: rows.length, periods, geos, cadence, kpiUnit: "money", ...dates }),
      kpiTotal: withinRoundoff(kpiTotal, sum(rows.map(({ orders, value }) => orders * value)), ROUNDING),
      spend: withinRoundoff(
        channelNames(run).map(spendOf),
        [sum(rows.map(({ a }) => a)), sum(rows.map(({ b }) => b))],
        ROUNDING,
      ),
      run: identical(
        [provenance.seed, provenance.chains, provenance.draws],
        [options.seed, options.chains, options.draws],
      ),
    });
  },
});

const numbersIn = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [value];

/** That the parts of an analysis add up to its totals. */
export function accountsOf(analysis: Analysis) {
  const { data, baseline, channels, organic, timeline, regions, plan } = analysis;
  const same = (a: unknown, b: unknown) => withinRoundoff(a, b, { ...ROUNDING, scale: data.kpiTotal });
  const parts = [baseline, ...channels, ...organic].map(({ contribution }) => contribution.mean);
  const regional = regions.map((region) => [
    region.baseline,
    ...[...region.channels, ...region.organic].map((it) => it.contribution),
  ]);
  return allOf({
    fitted: same(sum(parts), sum(timeline.fitted)),
    actual: same(sum(timeline.actual), data.kpiTotal),
    periods: same([timeline.baseline, ...timeline.contributions.map(({ values }) => values)].map(sum), parts),
    regions:
      data.geos > 1
        ? same(
            parts.map((_, i) => sum(regional.map((region) => region[i].mean))),
            parts,
          )
        : identical(regions, []),
    roi: same(
      channels.map(({ roi, spend }) => roi.mean * spend),
      parts.slice(1, 1 + channels.length),
    ),
    plan: same(sum(plan.channels.map(({ planned }) => planned)), plan.budget),
    finite: isTrue(
      numbersIn(analysis).every((it) => it !== null && (typeof it !== "number" || Number.isFinite(it))),
      "every number is finite",
    ),
  });
}

export const addsUp = anchor<Market, Analysis, Run>({
  id: "pipeline.adds-up",
  claim:
    "An analysis adds up: the baseline and the channels to the fit, periods and regions to each total, and the plan to its budget. Every number is finite.",
  basis: "theorem",
  cost: "refit",
  runs: 6,
  mustSucceed: true,
  operation: "pipeline.analyze",
  source: markets,
  input: runOf,
  expect: accountsOf,
});

export const admitsShortChains = anchor<Market, Analysis, Run>({
  id: "pipeline.unconverged",
  claim: "An analysis of 60 draws says that it has not converged, in its diagnostics and in its checks.",
  basis: "theorem",
  conditions: "Stan's estimator caps the ESS of n draws at n·log₁₀ n, which is under 400.",
  cost: "refit",
  operation: "pipeline.analyze",
  source: markets,
  input: runOf,
  expect: ({ diagnostics, checks }) => [
    identical(diagnostics.converged, false),
    isTrue(
      checks.some(({ id, status }) => id === "convergence" && status !== "pass"),
      "the convergence check does not pass",
    ),
  ],
});
