// Schedules against an independent solver, which works on the suite's own arithmetic, on small concave problems.
// Usage: pnpm campaign schedule [--count N] [--seed N]
import { parseArgs } from "node:util";
import type { ScheduledPlan } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { referenceSubject } from "@mmm/reference/operations";
import fc from "fast-check";
import type { Option } from "../packages/mt-suite/src/model/markets.ts";
import { between, type Case, caseOf, recipes } from "../packages/mt-suite/src/schedule/cases.ts";
import { channelWorth, spendOf, totalIn, worthOf } from "../packages/mt-suite/src/schedule/worth.ts";
import { barrierMaximum } from "./schedule/barrier.ts";

const TARGET = 1e-3;
const { values } = parseArgs({
  options: { count: { type: "string", default: "200" }, seed: { type: "string", default: "100000" } },
});

/** A variable for each open period of a channel, or one for a channel that keeps its flighting. */
function independentBest(own: Case): number {
  const variables = own.witness.flatMap((amounts, c) =>
    c === own.flighted
      ? [{ c, start: sum(amounts), shares: amounts.map((amount) => amount / sum(amounts)) }]
      : amounts.flatMap((start, t) =>
          start > 0 ? { c, start, shares: amounts.map((_, each) => Number(each === t)) } : [],
        ),
  );
  const inequalities = own.limits.flatMap(({ cells, min, max }) => {
    const weights = variables.map(({ c, shares }) =>
      sum(cells.map(([channel, t]) => (channel === c ? shares[t] : 0))),
    );
    // A dark period has no variable, and a maximum of the whole budget limits nothing.
    if (sum(weights) === 0) return [];
    return [
      { weights: weights.map((weight) => -weight), most: -min },
      ...(max < own.budget ? [{ weights, most: max }] : []),
    ];
  });
  const worth = channelWorth(own);
  const terms = own.names.map((_, c) => {
    const members = [...variables.keys()].filter((j) => variables[j].c === c);
    const spend = (x: readonly number[]) =>
      own.dates.map((_, t) => sum(members.map((j) => x[j] * variables[j].shares[t])));
    return { own: members, value: (x: readonly number[]) => worth(c, spend(x)) };
  });
  return barrierMaximum(
    terms,
    inequalities,
    variables.map(({ start }) => start),
  );
}

const concave = recipes({
  channels: between(2, 3),
  length: between(3, 6),
  options: fc.subarray<Option>(["delay"]),
  open: fc.constant(true),
});
const results: { lead: number; broken: boolean; proved: boolean; pastGap: boolean }[] = [];
for (const recipe of fc.sample(concave, {
  numRuns: Number(values.count),
  seed: Number(values.seed),
  unbiased: true,
})) {
  const own = caseOf(recipe);
  const reply = await referenceSubject.call("schedule.plan", own.input);
  if (!("output" in reply)) throw new Error(`${JSON.stringify(recipe)}: ${JSON.stringify(reply)}`);
  const plan = reply.output as ScheduledPlan;
  const spend = spendOf(plan, own);
  const [ours, theirs] = [worthOf(own)(spend), independentBest(own)];
  const excesses = own.limits.flatMap((limit) => [
    totalIn(limit, spend) - limit.max,
    limit.min - totalIn(limit, spend),
  ]);
  results.push({
    lead: theirs / ours - 1,
    broken: Math.max(Math.abs(sum(spend.map(sum)) - own.budget), ...excesses) > 1e-9 * own.budget,
    proved: plan.proved,
    pastGap: theirs > ours * (1 + 1e-9) + plan.optimalityGap,
  });
}

const leads = results.map(({ lead }) => lead);
const [broken, proved, pastGap] = (["broken", "proved", "pastGap"] as const).map(
  (key) => results.filter((each) => each[key]).length,
);
console.log(
  `${results.length} concave problems: ${proved} proved best, ${broken} with a limit broken, ${pastGap} beaten by more than their gap\n` +
    `the independent solver's lead: from ${Math.min(...leads).toExponential(1)} to ${Math.max(...leads).toExponential(1)} (target: under ${TARGET})`,
);
if (broken + pastGap > 0 || !leads.every((lead) => lead < TARGET)) process.exitCode = 1;
