import type { Analysis, Fit, Study } from "@mmm/core";
import { allOf, anchor, atLeast, close, identical, isTrue, property, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, dayOf } from "../calendar.ts";
import { channelNames, markets, runOf } from "./markets.ts";

/** A product, a quotient and a power of exact inputs: a few units of roundoff, with room to spare. */
const ROUNDING = { rtol: 1e-12 };

export const settingsArrive = anchor({
  id: "pipeline.settings",
  claim:
    "An analysis keeps the config's limits and fee, and a budget given to the run replaces the config's goal.",
  basis: "theorem",
  cost: "refit",
  mustSucceed: true,
  operation: "pipeline.analyze",
  source: fc.record({
    market: markets,
    max: real(1.05, 1.25),
    budget: real(3000, 5000),
    fee: real(1e4, 1e5),
    profit: fc.boolean(),
  }),
  input({ market, max, budget, fee, profit }) {
    const { rows, config, options } = runOf(market);
    const plan = profit ? { max, profit } : { max, budget: 2000 };
    return {
      rows,
      config: { ...config, plan, experiments: { ...config.experiments, fee } },
      options: { ...options, budget },
    };
  },
  expect: ({ plan, information }: Analysis, { max, budget, fee }) =>
    allOf({
      budget: close(plan.budget, budget, ROUNDING),
      limits: plan.channels.map((channel) => close(channel.max, max * channel.current, ROUNDING)),
      fee: atLeast(
        information.experiments.map(({ cost }) => cost),
        fee,
      ),
    }),
});

export const studiesArrive = property({
  id: "pipeline.evidence",
  claim:
    "A ledger's study enters the fit once, aged by the config's retention to the as-of date. A study of an unknown channel gets a warning.",
  basis: "theorem",
  cost: "refit",
  mustSucceed: true,
  operations: ["pipeline.fit", "pipeline.load"],
  source: fc.record({ market: markets, estimate: real(0.5, 3), se: real(0.1, 1), retention: real(0.3, 0.7) }),
  async check({ market, estimate, se, retention }, { call }) {
    const { rows, config, options } = runOf(market);
    const [start, end] = [rows[2].date, rows[8].date];
    const asOf = addDays(rows[market.periods - 1].date, 100);
    const [channel] = channelNames({ rows, config, options });
    const study: Study = {
      id: "known",
      channel,
      estimand: "secant",
      estimate,
      se,
      start,
      end,
      from: 0,
      to: 1,
      credibility: 1,
    };
    const studies = [study, { ...study, id: "stray", channel: "podcasts" }];
    const run = { rows, config: { ...config, retention }, studies, options: { ...options, asOf } };
    const { saved, warnings } = await call<{ saved: string; warnings: string[] }>("pipeline.fit", run);
    const { evidence } = (await call<{ fit: Fit }>("pipeline.load", { saved })).fit;
    const precision = retention ** ((dayOf(asOf) - dayOf(end)) / 365.25) / se ** 2;
    return allOf({
      channel: identical(
        evidence.map(({ quantity }) => quantity.channel),
        [channel],
      ),
      weight: close(
        evidence.map((term) => [term.estimate, term.precision]),
        [[estimate, precision]],
        ROUNDING,
      ),
      warning: isTrue(
        warnings.some((warning) => warning.includes("podcasts")),
        "a warning names the unknown channel",
        warnings,
      ),
    });
  },
});
