import type { Audit } from "@mmm/core";
import { barringChance, isTrue, property, real, shuffled, type Trial } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { moveTogether, oneOutlier } from "./flaws.ts";
import { BRIEF, dataOf, type Market, marketOf } from "./markets.ts";

const NAMES = ["fb", "fb_ads", "__proto__", "2", "télé"];

const MUST_HOLD = ["seed", "currency", "units", "row-order", "channel-order", "names", "more-spend"];

async function violations({ panel, spec, evidence, request }: Market, checks: string[], trial: Trial) {
  const options = { seed: trial.seed, effort: BRIEF, checks };
  const input = { data: dataOf(panel), spec, evidence, request, options };
  const { findings } = await trial.call<Audit>("audit.run", input);
  return findings.filter(({ status }) => status === "violated");
}

export const mustHold = property({
  id: "audit.must-hold",
  claim:
    "No must-hold of the audit is violated: currency, units, order, names and seed change nothing, and more spend never predicts less.",
  basis: "statistical",
  cost: "refit",
  runs: 2,
  operations: ["audit.run"],
  source: fc.record({ order: fc.nat(), count: fc.boolean(), cap: real(1.05, 1.2) }),
  async check({ order, count, cap }, trial) {
    const names = shuffled(NAMES, order).slice(0, 2);
    const market = marketOf({ names, periods: 40, geos: 1 }, trial.seed);
    const spent = market.panel.channels.map(({ spend }) => sum([...spend]));
    const quantity = { channel: names[1], estimand: "secant", from: 0, to: 1 } as const;
    const problem = {
      ...market,
      spec: { ...market.spec, ...(count && { kpiUnit: "count" as const }) },
      evidence: [{ quantity, estimate: market.effects[1].roi, precision: 10 }],
      request: { budget: sum(spent), limits: [{ channel: names[0], min: 0.9, maxSpend: cap * spent[0] }] },
    };
    const found = await violations(problem, MUST_HOLD, trial);
    const details = found.map(({ check, detail }) => `${check}: ${detail}`);
    return barringChance(isTrue(found.length === 0, "every must-hold holds", details));
  },
});

export const namesFlaws = property({
  id: "audit.names-flaws",
  claim: "The audit names two channels that move together, and a channel that one outlier carries.",
  conditions: "The data is otherwise sound, and shows each return clearly.",
  basis: "statistical",
  cost: "refit",
  runs: 2,
  operations: ["audit.run"],
  source: fc.constantFrom("separation", "outlier"),
  async check(check, trial) {
    const sound = marketOf({ names: ["tv", "search"], periods: 50, geos: 1 }, trial.seed);
    const { market, concerned } =
      check === "outlier" ? oneOutlier(sound) : moveTogether(sound, trial.seed + 1);
    const named = (await violations(market, [check], trial)).flatMap(({ channels }) => channels);
    return barringChance(
      concerned.map((name) => isTrue(named.includes(name), `the ${check} check names ${name}`, named)),
    );
  },
});
