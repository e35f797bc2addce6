import { type Decision, type EqualSpendGain, plural, type ScheduledPlan } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, between, chance, day, fixed, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, notes, panels, type Section, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { named, prose, type Words } from "../words.ts";
import { SCHEDULE_KEY, scheduleChart } from "./chart.ts";

export const describeSpan = ({ window }: ScheduledPlan, { period }: Words): string =>
  `${plural(window.periods, period)} from ${day(window.start)}`;

/** A chance is stated only where the verdict is to act: otherwise it is the model's, and the model is in doubt. */
export function describeGain(
  { gain, probabilityOfGain }: EqualSpendGain,
  words: Words,
  { status }: Decision,
): Content {
  const ending =
    status === "act"
      ? `, and the chance of a gain is ${chance(probabilityOfGain)}`
      : ", if the model is right";
  return html`<b>${signed(gain.mean)}</b> in ${named(words.outcome)} (90% interval ${between(gain)})${ending}`;
}

export function describeProof({ proved, optimalityGap, draws }: ScheduledPlan): string {
  const proof = proved
    ? "The schedule is proved best: no other within the limits is better by more than 0.01%."
    : `The schedule is the best that was found, and is not proved best. No other within the limits is better by more than ${amount(optimalityGap)}.`;
  return draws.heldOut > 0
    ? `${proof} It was chosen on ${plural(draws.search, "draw")}, and its gains come from ${plural(draws.heldOut, "other")}.`
    : proof;
}

export function scheduleBody(plan: ScheduledPlan, words: Words, remarks: readonly Content[] = []): Content {
  const { channels, schedule } = plan;
  const charts = channels.map(({ name, current, planned, extrapolated }) => ({
    name,
    caption: `${amount(planned)}, against ${amount(current)} in today’s mix${extrapolated ? ". It goes beyond any spend in the data" : ""}`,
    chart: (width: number) =>
      scheduleChart(
        `Spend on ${name} in each ${words.period}. The table below has the numbers.`,
        schedule,
        name,
        width,
      ),
  }));
  const shown = plan.budget / schedule.length >= 1000 ? fixed : amount;
  const numbers = table({
    label: "The schedule",
    head: ["Starting", ...channels.map(({ name }) => named(name)), "Total"],
    rows: schedule.map(({ date, spend }) => {
      const amounts = channels.map(({ name }) => spend[name]);
      return [day(date), ...[...amounts, sum(amounts)].map((own) => shown(own))];
    }),
    total: ["Total", ...channels.map(({ planned }) => shown(planned)), shown(plan.budget)],
  });
  return [
    key(SCHEDULE_KEY),
    panels(charts),
    fold("Show the numbers", numbers),
    notes([...remarks, ...plan.notes.map(prose)]),
  ];
}

export function schedule({ analysis: { schedule: plan }, words, decision }: Report): Section | undefined {
  if (!plan) return undefined;
  const timing =
    plan.timing &&
    html`Timing alone, against the best plan that keeps the usual flighting, brings ${describeGain(plan.timing, words, decision)}.`;
  return {
    id: "schedule",
    label: "Schedule",
    title: "When to spend it",
    lead: html`${amount(plan.budget)} over the ${describeSpan(plan, words)}. Against today’s mix at the same spend, it brings ${describeGain(plan.equalSpend, words, decision)}.`,
    body: scheduleBody(plan, words, [...(timing ? [timing] : []), describeProof(plan)]),
  };
}
