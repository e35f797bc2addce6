import type { ChannelResult, Diagnostics, ModelSpec } from "@mmm/core";
import {
  allOf,
  atLeast,
  atMost,
  identical,
  property,
  randomFrom,
  real,
  refusal,
  seeds,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { weekAfter } from "../model/markets.ts";
import type { Data } from "../model/types.ts";
import { mixingOf } from "../results/oracle/mixing.ts";
import { times } from "../sampler/targets.ts";
import { funnelOf, recipes } from "./funnels.ts";

const WEEKS = 104;
const SPEC: ModelSpec = { maxLag: 1, seasonality: 0, channels: [{ name: "search", drivenBy: ["tv"] }] };

/** Tv and search share a strong season and a trend. `share` of search's spend is induced, and the KPI has no season of its own. */
function seasonal(share: number, seed: number): Data {
  const { uniform, normal } = randomFrom(seed);
  const high = times(WEEKS, (t) => 1 + 0.5 * Math.sin((2 * Math.PI * 7 * t) / 365.25) + (0.5 * t) / WEEKS);
  const tv = high.map((level) => (uniform() < 0.6 * level - 0.2 ? 100 * level * (0.7 + 0.6 * uniform()) : 0));
  const own = high.map((level) => 60 * level + 2 * normal());
  const interest = tv.map((spend) => spend / (spend + 120));
  const search = own.map(
    (spend, t) => spend + (interest[t] * share * sum(own)) / (1 - share) / sum(interest),
  );
  const ones = times(WEEKS, () => 1);
  return {
    dates: times(WEEKS, (t) => weekAfter("2022-01-03", t)),
    cadence: "weekly",
    geos: ["national"],
    population: ones,
    kpi: search.map((spend, t) => 1000 + 200 * interest[t] + (600 * spend) / (spend + 100) + 10 * normal()),
    kpiValue: ones,
    channels: Object.entries({ tv, search }).map(([name, spend]) => ({ name, spend, exposure: spend })),
    organic: [],
    controls: [],
  };
}

const link = property({
  id: "funnel.link",
  claim:
    "A fit finds the share of a channel's spend that is induced, and none in a season and a trend that the two only share.",
  conditions:
    "The prior rules out a share of exactly 0, so up to 3% of the spend is allowed beyond the posterior's own error.",
  basis: "statistical",
  cost: "refit",
  operations: ["funnel.fit"],
  source: fc.record({ share: fc.oneof(fc.constant(0), real(0.1, 0.4)), seed: seeds() }),
  async check({ share, seed: market }, { call, seed }) {
    const [tv, search] = await call<ChannelResult[]>("funnel.fit", {
      data: seasonal(share, market),
      spec: SPEC,
      seed,
    });
    const { mean = Number.NaN, sd = 0 } = tv.drives?.[0].spend ?? {};
    return withinErrors(mean / search.spend, share, sd / search.spend, { slack: 0.03 });
  },
});

const calibrated = property({
  id: "funnel.calibrated",
  claim: "A precise hold-out of a driver decides its total return, and not its direct one.",
  conditions: "The study's standard error is 1% of its estimate, which is what the data alone gives.",
  basis: "statistical",
  cost: "refit",
  runs: 2,
  operations: ["funnel.fit"],
  source: seeds(),
  async check(market, { call, seed }) {
    const model = { data: seasonal(0.35, market), spec: SPEC, seed };
    const [alone] = await call<ChannelResult[]>("funnel.fit", model);
    const estimate = alone.totalRoi?.mean ?? Number.NaN;
    const quantity = { channel: "tv", estimand: "secant", from: 0, to: 1 };
    const evidence = [{ quantity, estimate, precision: (0.01 * estimate) ** -2 }];
    const [tv] = await call<ChannelResult[]>("funnel.fit", { ...model, evidence });
    return withinErrors(tv.totalRoi?.mean ?? Number.NaN, estimate, 0.01 * estimate);
  },
});

const streams = property({
  id: "funnel.own-streams",
  claim:
    "Each link has its own random numbers, which follow the fit's seed, and keeps each of its draws once. A fit's diagnostics are no better than those of the KPI or of any link.",
  conditions: "The two driven channels have the same data, so only their seeds tell their links apart.",
  basis: "theorem",
  cost: "refit",
  runs: 2,
  mustSucceed: true,
  operations: ["funnel.draws"],
  source: seeds(),
  async check(market, { call, seed }) {
    const plain = seasonal(0.3, market);
    const data = { ...plain, channels: [...plain.channels, { ...plain.channels[1], name: "twin" }] };
    const spec = { ...SPEC, channels: ["search", "twin"].map((name) => ({ name, drivenBy: ["tv"] })) };
    const run = (own: number) =>
      call<{ diagnostics: Diagnostics; parts: number[][][] }>("funnel.draws", { data, spec, seed: own });
    const [first, again, other] = [await run(seed), await run(seed), await run(seed + 1)];
    const visited = [first, other].flatMap(({ parts }) => parts.map(([sigma]) => [...new Set(sigma)]));
    return allOf({
      repeats: identical(again, first),
      apart: identical(new Set(visited.flat()).size, visited.flat().length),
      // A chain that stays put repeats a draw, but no chain has another's.
      chains: first.parts.map(([sigma]) =>
        identical(
          sigma.slice(0, 12).filter((own) => sigma.includes(own, 12)),
          [],
        ),
      ),
      diagnostics: [first, other].map(({ diagnostics, parts }) => {
        const mixing = parts.flat().map((draws) => mixingOf(draws, 2));
        const rounding = { rtol: 1e-7 };
        return mixing.map(({ rhat, ess, tailEss }) => [
          atLeast(diagnostics.maxRhat, rhat, rounding),
          atMost([diagnostics.minEss, diagnostics.minTailEss], [ess, tailEss], rounding),
        ]);
      }),
    });
  },
});

const circle = refusal({
  id: "funnel.circle",
  claim: "Channels that drive each other in a circle are refused.",
  basis: "theorem",
  operation: "funnel.fit",
  cost: "slow",
  source: recipes(),
  input(recipe) {
    const { data, spec } = funnelOf(recipe);
    return {
      data,
      spec: { ...spec, channels: [...(spec.channels ?? []), { name: "tv", drivenBy: ["search"] }] },
      seed: 1,
    };
  },
  mentions: () => ["circle", "tv", "search"],
});

export const fits = [link, calibrated, streams, circle];
