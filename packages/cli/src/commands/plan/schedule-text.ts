import { type Decision, type EqualSpendGain, plural, type ScheduledPlan } from "@mmm/core";
import { amount, chance, interval, signed, wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";

/** What a schedule adds to its plan's text: each period's spend, what the timing brings, and whether it is the best. */
export function scheduleText(plan: ScheduledPlan, status: Decision["status"]): string {
  const gainText = (label: string, { gain, probabilityOfGain }: EqualSpendGain) =>
    status === "act"
      ? `${label}: ${signed(gain.mean)} (90% interval ${interval(gain)}); the chance of a gain is ${chance(probabilityOfGain)}.`
      : `${label}, if the model is right: ${signed(gain.mean)} (90% interval ${interval(gain)}).`;
  const { channels, schedule, timing, draws } = plan;
  const amounts = (values: readonly number[]) => [...values, values.reduce((a, b) => a + b)].map(amount);
  const lines = [
    plan.goal !== "budget" && gainText("Against the current mix at the same spend", plan.equalSpend),
    timing
      ? gainText("Timing alone, against the best plan with the usual flighting at the same spend", timing)
      : "No plan that keeps the usual flighting meets these limits, so timing has no gain of its own to report.",
    plan.proved
      ? "The schedule is proved best: no other within the limits is better by more than 0.01%."
      : `The schedule is the best found, and is not proved best. No other within the limits is better by more than ${amount(plan.optimalityGap)}.`,
    draws.heldOut > 0 &&
      `It was chosen on ${plural(draws.search, "draw")}, and its figures come from ${plural(draws.heldOut, "other")}.`,
  ];
  return [
    table([
      ["period", ...channels.map(({ name }) => name), "total"],
      ...schedule.map(({ date, spend }) => [date, ...amounts(channels.map(({ name }) => spend[name]))]),
      ["total", ...amounts(channels.map(({ planned }) => planned))],
    ]),
    lines.flatMap((line) => (line ? wrap(line, "  ") : [])).join("\n"),
  ].join("\n\n");
}
