import type { Analysis, Comparison } from "@mmm/core";
import { allOf, anchor, close, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { defaultModel, marketOf, recipes } from "../model/markets.ts";
import { markets, runOf } from "../pipeline/markets.ts";
import { certain, cut } from "./runs.ts";

const KINDS = ["restated-rows", "dropped-rows", "settings", "new-rows", "studies", "sampling"];

export const differences = anchor({
  id: "compare.differences",
  claim:
    "A comparison names each kind of difference between two runs' inputs, and no other. The order of the regions is none.",
  basis: "theorem",
  cost: "slow",
  runs: 20,
  operation: "compare.draws",
  source: fc.record({
    recipe: recipes({ ...defaultModel, channels: fc.constant(1) }),
    kinds: fc.subarray(KINDS),
  }),
  input: ({ recipe, kinds }) => {
    const { model, truth } = marketOf(recipe);
    const has = (kind: string) => kinds.includes(kind);
    const { data, spec } = model;
    const kpi = data.kpi.map((units, row) => (has("restated-rows") && row === 4 ? 1.000001 * units : units));
    const quantity = { channel: "tv", estimand: "secant", from: 0, to: 1 } as const;
    const study = (estimate: number) => [{ quantity, estimate, precision: 4 }];
    const earlier = {
      spec,
      evidence: study(2),
      data: cut(data, 0, recipe.periods - Number(has("new-rows"))),
    };
    const later = {
      data: cut({ ...data, kpi }, Number(has("dropped-rows")), recipe.periods, [...data.geos].reverse()),
      spec: { ...spec, maxLag: spec.maxLag + Number(has("settings")) },
      evidence: study(has("studies") ? 3 : 2),
    };
    return { runs: [certain(earlier, truth), { ...certain(later, truth), seed: has("sampling") ? 2 : 1 }] };
  },
  expect: ({ pairs: [pair] }: Comparison, { kinds }) =>
    identical(
      pair.differences.map(({ kind }) => kind),
      kinds,
    ),
});

export const explained = property({
  id: "compare.explained",
  claim:
    "What an explanation credits to restated rows, settings and new rows is what a user would find by making those changes in turn.",
  basis: "theorem",
  cost: "refit",
  runs: 3,
  operations: ["compare.explain", "pipeline.fit"],
  source: markets.map((market) => ({ ...market, geos: 1, organic: false })),
  async check(market, { call }) {
    const base = runOf(market);
    // A refit has the default warm-up.
    const last = {
      ...base,
      config: { ...base.config, model: "basic" },
      options: { ...base.options, warmup: undefined },
    };
    const settled = {
      ...last,
      rows: last.rows.filter(({ date }) => date < last.rows[market.periods - 2].date),
    };
    const restated = { ...settled, config: { ...last.config, maxLag: 1 } };
    const first = {
      ...restated,
      rows: restated.rows.map((row, i) => (i % 3 ? row : { ...row, orders: 0.9 * row.orders })),
    };
    const { channels, pairs } = (await call("compare.explain", { runs: [first, last] })) as Comparison;
    const between: Pick<Analysis, "channels">[] = [];
    for (const run of [restated, settled]) between.push((await call("pipeline.fit", run)) as Analysis);
    return channels.map(({ roi: [from, to] }, c) => {
      const means = [from, ...between.map((fit) => fit.channels[c].roi), to].map(
        (roi) => roi?.mean ?? Number.NaN,
      );
      const parts = pairs[0].explanation?.channels[c].parts ?? [];
      return allOf({
        causes: identical(
          parts.map(({ cause }) => cause),
          ["restated-rows", "settings", "new-rows"],
        ),
        // One seed gives the same draws, whose means are summed in two ways.
        changes: close(
          parts.map(({ change }) => change),
          means.slice(1).map((mean, i) => mean - means[i]),
          { atol: 1e-12 * Math.max(...means) },
        ),
      });
    });
  },
});
