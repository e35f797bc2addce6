// The section on a schedule.
import type { Decision, EqualSpendGain, ScheduledPlan } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import type { Chart, Mark } from "../read/chart.ts";
import type { Part } from "../read/part.ts";
import { chance, change, count, date, iff, name, range, type Said, WORDS, when } from "../read/said.ts";
import { day, folded, type Terms } from "./context.ts";

/** What a schedule says of itself, and its charts and table. */
export function scheduled(
  { outcome, period, eachPeriod }: Terms,
  plan: ScheduledPlan,
  status: Decision["status"],
) {
  const { schedule, channels, draws, window } = plan;
  const brings = ({ gain, probabilityOfGain }: EqualSpendGain): Said => [
    ...[
      change(gain.mean),
      outcome,
      range(gain),
      when(status === "act", /chance/, chance(probabilityOfGain)),
      iff(status !== "act", /if the model/),
    ],
  ];
  const starts = schedule.map((own) => day(own.date));
  // The last period is drawn as long as the one before it.
  const edges = [...starts, 2 * starts[starts.length - 1] - starts[starts.length - 2]];
  const chartOf = (channel: string): Chart => {
    const [spend, current, max] = (["spend", "current", "max"] as const).map((key) =>
      schedule.map((own) => own[key][channel]),
    );
    const steps = (values: readonly number[], key: RegExp, dashed = false): Mark => ({
      ...{ form: "line", key, dashed },
      // A limit far above every amount would flatten them.
      at: values.flatMap((value, t) =>
        value > 3 * Math.max(...spend) ? [] : [edges[t], edges[t + 1]].map((x) => [x, value] as const),
      ),
    });
    const bars = spend.map(
      (value, t): Mark => ({
        form: "bar",
        at: [
          [edges[t], 0],
          [edges[t + 1], value],
        ],
        key: /schedule/,
      }),
    );
    return {
      label: [channel, eachPeriod],
      x: { scale: "days" },
      y: { title: /spend/i },
      marks: () => [...bars, steps(current, /today/i), steps(max, /most/, true)],
    };
  };
  // Large amounts are given to the unit, since they are to be booked.
  const booked = (value: number): Said =>
    plan.budget / schedule.length >= 1000 ? Math.round(value).toLocaleString("en-US") : value;
  const part: Part = {
    key: [/schedule/, /today/i, /most/],
    figcaption: channels.map((own) => [
      name(own.name),
      own.planned,
      own.current,
      own.extrapolated ? /beyond/ : /mix$/,
    ]),
    charts: channels.map((own) => chartOf(own.name)),
    summary: [...folded(channels.length), WORDS],
    tables: [
      {
        head: [/start/i, ...channels.map((own) => name(own.name)), /total/i],
        rows: schedule.map(({ spend, ...own }) => [
          date(own.date),
          ...[...channels.map((each) => spend[each.name]), sum(Object.values(spend))].map(booked),
        ]),
        total: [/total/i, ...[...channels.map(({ planned }) => planned), plan.budget].map(booked)],
      },
    ],
  };
  return {
    part,
    size: [plan.budget, count(window.periods, period), date(window.start)],
    brings: [/same spend/, brings(plan.equalSpend)],
    timing: plan.timing && [/flighting/, brings(plan.timing)],
    proof: [
      ...[iff(!plan.proved, /not proved/), plan.proved ? { value: 1e-4, percent: true } : plan.optimalityGap],
      draws.heldOut > 0 && [count(draws.search, "draw"), count(draws.heldOut, "other")],
    ],
  };
}
