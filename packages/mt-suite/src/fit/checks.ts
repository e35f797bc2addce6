import type { Check } from "@mmm/core";
import { anchor, barringChance, identical, isTrue, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { wordsAgree } from "../model/findings.ts";
import { defaultModel, marketOf, recipes } from "../model/markets.ts";
import type { Data } from "../model/types.ts";
import { SHORT } from "./posterior.ts";

const PERIODS = 80;
const markets = recipes({
  ...defaultModel,
  periods: fc.constant(PERIODS),
  channels: fc.constant(2),
  geos: fc.constant(1),
  maxLag: fc.integer({ min: 1, max: 3 }),
});

const withKpi = (data: Data, change: (kpi: number, t: number) => number): Data => ({
  ...data,
  kpi: data.kpi.map(change),
});

/** The first channel never spends under 20, and the KPI is three times the spend above that. So it is never negative. */
function overCredited(data: Data): Data {
  const spend = data.dates.map((_, t) => 22 + 2 * Math.sin(t * t));
  const channels = data.channels.with(0, { ...data.channels[0], spend, exposure: spend });
  const kpi = spend.map((own, t) => 3 * (own - 20) + 0.3 * (1 + Math.cos(7 * t)));
  return { ...data, channels, kpi, kpiValue: spend.map(() => 1) };
}

/** Each flaw is planted far past its check's threshold. */
function notices(
  id: string,
  flaw: string,
  plant: (data: Data) => Data,
  named: readonly string[] = [],
  geos = 1,
) {
  return anchor({
    id: `fit.check-${id}`,
    claim: `The check "${id}" notices ${flaw}, and every check's figures are finite.`,
    basis: "statistical",
    cost: "refit",
    runs: geos > 1 ? 2 : undefined,
    operation: "fit.checks",
    source: markets,
    input: (recipe, seed) => {
      const { model } = marketOf({ ...recipe, geos }, 0.1, randomFrom(seed));
      return { ...model, data: plant(model.data), ...SHORT, draws: 200, seed };
    },
    expect: (checks: Check[], _, { spec }) => {
      const check = checks.find((each) => each.id === id);
      const unfinite = checks
        .flatMap(({ figures }) => figures)
        .filter(({ value }) => !Number.isFinite(value));
      return [
        barringChance([
          isTrue(check !== undefined && check.status !== "pass", "the check does not pass", check),
          named.map((name) =>
            isTrue(check?.finding.includes(name) === true, `the finding names ${name}`, check),
          ),
        ]),
        identical(unfinite, []),
        wordsAgree(checks, spec),
      ];
    },
  });
}

const copyOfFirst = ({ channels: [first, second], ...data }: Data): Data => ({
  ...data,
  channels: [first, second, { ...first, name: "twin" }],
});

const tinyChannel = (data: Data): Data => {
  const spend = data.kpi.map((_, t) => 1e-6 * (1 + (t % 3)));
  return { ...data, channels: [...data.channels, { name: "flyers", spend, exposure: spend }] };
};

const sharedShocks = (data: Data) =>
  withKpi(data, (kpi, row) => kpi + 2 * data.population[row] * Math.sin((row % PERIODS) ** 2));

export const checks = [
  notices("convergence", "two channels that cannot be told apart", copyOfFirst, ["tell tv and twin apart"]),
  notices("holdout", "a KPI that falls to zero in the last weeks", (data) =>
    withKpi(data, (kpi, t) => (t < PERIODS - 7 ? kpi : 0)),
  ),
  notices("loo", "one wild row", (data) => withKpi(data, (kpi, t) => kpi + (t === 30 ? 60 : 0)), [
    "2023-07-31",
  ]),
  notices("coverage", "shocks that hit every region at once", sharedShocks, ["miss together"], 5),
  notices("autocorrelation", "a slow wave that the model lacks", (data) =>
    withKpi(data, (kpi, t) => kpi + 2 * Math.sin(t / 2.5)),
  ),
  notices("baseline", "a KPI smaller than the channels' contribution", overCredited),
  notices("prior", "a channel too small for the data to see", tinyChannel, ["flyers"]),
];
