import type { Decision, ScheduledPlan } from "@mmm/core";
import { allOf, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { caseOf } from "../results/cases/project.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { endOf, repeatedBy, startOf } from "../results/oracle/periods.ts";
import { readerOf } from "../results/shown/reader.ts";
import { withInterval } from "../results/shown/terminal.ts";
import { times } from "../sampler/targets.ts";
import { has, plain } from "./projects.ts";

const PERIODS = 5;

function readSchedule(text: string, plan: ScheduledPlan, { status }: Decision) {
  const { channels, schedule, timing, equalSpend, draws } = plan;
  const read = readerOf("mmm plan --schedule", text);
  const withTotal = (amounts: readonly number[]) => [...amounts, sum(amounts)];
  read.table(`period ${channels.map(({ name }) => name).join(" ")} total`, [
    ...schedule.map(({ date, spend }) => [date, withTotal(channels.map(({ name }) => spend[name]))] as const),
    ["total", withTotal(channels.map(({ planned }) => planned))],
  ]);
  const gains = {
    "Timing alone": timing,
    "current mix at the same spend": plan.goal !== "budget" && equalSpend,
  };
  for (const [words, own] of Object.entries(gains)) {
    const chance = status === "act" ? "; the chance of a gain is #" : ".";
    if (own)
      read.says(
        `${words}…: # (90% interval # to #)${chance}`,
        withInterval(own.gain),
        status === "act" && own.probabilityOfGain,
      );
  }
  if (!plan.proved) read.says("better by more than #", plan.optimalityGap);
  read.says("chosen on # draws, and its figures come from #", draws.search, draws.heldOut);
  return [read.comparisons, has(text, "is proved best", plan.proved)];
}

export const scheduleRules = property({
  ...COMMANDS,
  id: "commands.schedule-rules",
  claim:
    "Each way to type a rule for some periods gives the schedule that the config's own rule gives, on top of the config's others. Its text has that schedule's figures.",
  basis: "theorem",
  runs: 5,
  source: plain({ channels: fc.constant(3), geos: fc.constant(1), calendar: fc.constant("monthly") }),
  async check(recipe, { call, seed }) {
    const { project, model } = caseOf(recipe, seed, { draws: 6 });
    const { data } = model;
    const { between, below, oneOf } = diceFor(recipe, "command");
    const known = data.dates.length;
    const dates = times(PERIODS, (t) => startOf(data, known + t));
    const [tv, search, radio] = data.channels.map(
      ({ spend }) => sum(dates.map((_, t) => spend[repeatedBy(data, known + t)])) / PERIODS,
    );
    const all = tv + search + radio;
    const [committed, least, most, fixed] = [0.1 * tv, 0.2 * search, 2 * search, radio].map(
      (money) => money * between(0.9, 1.1),
    );
    const dark = oneOf(
      [`tv@..${dates[0]}`, { end: dates[0] }] as const,
      [`tv@${dates[4]}..`, { start: dates[4] }] as const,
    );
    const saved = [{ channel: "radio", start: dates[0], end: dates[0], minSpend: 0.3 * radio }];
    const periods = [
      ...saved,
      { channel: "search", start: dates[1], end: dates[3], minSpend: least, maxSpend: most },
      { channel: "radio", start: dates[2], end: dates[2], minSpend: fixed, maxSpend: fixed },
      { start: dates[0], end: dates[1], maxSpend: 0.95 * all },
      { minSpend: 0.5 * all },
      { channel: "tv", start: dates[1], end: dates[2], minSpend: committed },
      { channel: "tv", ...dark[1], maxSpend: 0 },
    ];
    const typed = {
      perPeriod: [
        `search@${dates[1]}..${dates[3]}=${least}..${most}`,
        `radio@${dates[2]}=${fixed}`,
        `${dates[0]}..${dates[1]}=..${0.95 * all}`,
        `total=${0.5 * all}..`,
      ],
      commit: `tv@${dates[1]}..${dates[2]}=${committed}`,
      dark: dark[0],
    };
    const plan = {
      window: { start: dates[0], end: endOf(data, known + PERIODS - 1) },
      ...(below(2) === 0 && { profit: true }),
    };
    const alone = below(2) === 0;
    const run = (rules: readonly object[], options: Parameters<typeof argsOf>[0]) =>
      call<Ran>("results.commands", {
        ...project,
        config: { ...project.config, plan: { ...plan, schedule: { periods: rules, alone } } },
        commands: [["plan", "./fit", ...argsOf(options)]],
      });
    const [first, second] = [
      await run(periods, { schedule: true, json: true }),
      await run(saved, { ...typed, out: "./next" }),
    ];
    const ended = [first, second].map(({ printed }) => obeys(printed[0], {}));
    const stated = jsonOf<{ plan?: ScheduledPlan; decision: Decision }>(first.printed[0].stdout);
    if (!stated.plan) return ended;
    return allOf({
      ended,
      same: identical(jsonOf(second.files["next/plan.json"]), stated),
      text: readSchedule(second.printed[0].stdout, stated.plan, stated.decision),
    });
  },
});
