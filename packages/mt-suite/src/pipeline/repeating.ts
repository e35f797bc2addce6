import type { Analysis } from "@mmm/core";
import { identical, isTrue, property, real, relation, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { type Market, markets, type Run, runOf } from "./markets.ts";

export const sameSeed = property({
  id: "pipeline.same-seed",
  claim:
    "The same table and seed give the same fit to the last bit, and another seed gives another. Seed 0 is a seed like any other.",
  basis: "theorem",
  cost: "refit",
  operations: ["pipeline.fit"],
  source: markets,
  async check(market, { call }) {
    const run = runOf(market);
    const fit = (seed: number) =>
      call<Analysis>("pipeline.fit", { ...run, options: { ...run.options, seed } });
    const [first, other, again] = [await fit(0), await fit(market.seed), await fit(0)];
    return [
      identical(again, first),
      isTrue(other.channels[0].roi.mean !== first.channels[0].roi.mean, "another seed gives other draws"),
    ];
  },
});

export const rowOrder = relation<Market, Analysis, number, Run>({
  id: "pipeline.row-order",
  claim: "The rows in any order give the same analysis to the last bit, checks and experiments included.",
  basis: "theorem",
  cost: "refit",
  operation: "pipeline.analyze",
  source: markets,
  input: runOf,
  change: fc.nat(),
  followUp: (run, seed) => ({ ...run, rows: shuffled(run.rows, seed) }),
  expect: (before, after) => identical(after, before),
});

export const reloaded = property({
  id: "pipeline.reload",
  claim: "A fit that is saved and reloaded gives the numbers and the plan of an analysis made in one go.",
  basis: "theorem",
  cost: "refit",
  mustSucceed: true,
  operations: ["pipeline.analyze", "pipeline.fit", "pipeline.reload"],
  source: fc.record({ market: markets, max: real(1.05, 1.25), budget: real(3000, 5000) }),
  async check({ market, max, budget }, { call }) {
    const plain = runOf(market);
    const run = {
      ...plain,
      config: { ...plain.config, plan: { max } },
      options: { ...plain.options, budget },
    };
    const { provenance, data, diagnostics, channels, plan } = await call<Analysis>("pipeline.analyze", run);
    const { saved } = await call<{ saved: string }>("pipeline.fit", run);
    return identical(await call("pipeline.reload", { saved }), {
      provenance,
      data,
      diagnostics,
      channels,
      plan,
    });
  },
});
