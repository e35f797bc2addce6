// What the expectations of several sections share.
import type { Decision, Summary } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { DRAWS, summaryOf } from "../curves.ts";
import type { Line } from "../made-up/plan.ts";
import type { MadeUp } from "../made-up/report.ts";
import { periodOf, type Story, times } from "../made-up/story.ts";
import { change, count, date, dates, growth, has, iff, name, range, type Said } from "../read/said.ts";

export function termsOf(story: Story, kpi = "KPI units") {
  const { money } = story;
  const period = periodOf(story);
  return {
    ...{ story, money, period },
    /** What the channels bring. */
    outcome: name(money ? "revenue" : kpi),
    outcomeAxis: has(money ? /^revenue/i : new RegExp(kpi)),
    eachPeriod: has(new RegExp(`\\b${period}\\b`)),
    /** A return is shown as such in money, and otherwise as the cost of a unit. */
    yieldName: has(money ? /\bROI\b/ : /cost/i),
  };
}

export type Terms = ReturnType<typeof termsOf>;

export function contextOf({ story, lines, input }: MadeUp, decision: Decision) {
  const terms = termsOf(story, input.kpi);
  const { data, plan } = input.analysis;
  const scope = (...said: Said[]) => [said];
  return {
    ...{ ...terms, ...input, ...input.analysis, lines, decision, status: decision.status },
    dataScope: scope(/all/i, count(data.periods, terms.period), dates({ start: data.first, end: data.last })),
    // A window within the data stands for a stretch like it.
    planScope: scope(
      /plan/,
      count(plan.window.periods, terms.period),
      iff(plan.window.start <= data.last, / like /),
      date(plan.window.start),
      date(plan.window.end),
    ),
  };
}

export type Context = ReturnType<typeof contextOf>;

export const total = <T>(items: readonly T[], amount: (item: T) => number) => sum(items.map(amount));
export const falling = <T>(items: readonly T[], size: (item: T) => number) =>
  items.toSorted((a, b) => size(b) - size(a));
export const day = (iso: string) => Date.parse(iso) / 86_400_000;

/** Items in the order of their channels' spend over all the data, the largest first. */
export const bySpend = <T extends { name: string }>(
  { channels }: Pick<Context, "channels">,
  items: readonly T[],
) =>
  falling(channels, ({ spend }) => spend).flatMap((channel) =>
    items.filter((own) => own.name === channel.name),
  );

/** The quantiles of a cost are those of the return, inverted. Its mean is not, so the median stands for it. */
export const yieldOf = ({ money }: Terms, { mean, median, q05, q95 }: Summary) =>
  money ? { mean, q05, q95 } : { mean: 1 / median, q05: 1 / q95, q95: 1 / q05 };

export const yieldCell = (terms: Terms, summary: Summary): Said => [
  yieldOf(terms, summary).mean,
  range(yieldOf(terms, summary)),
];

type Move = { readonly current: number; readonly planned: number };

/** A millionth is rounding in the planner. */
export const moveOf = ({ current, planned }: Move) =>
  Math.abs(planned - current) > 1e-6 * current ? planned - current : 0;

export function moveCell(line: Move): Said {
  const move = moveOf(line);
  return move === 0
    ? /^none$/
    : [move > 0 ? /^‹up›/ : /^‹down›/, change(move), line.current > 0 ? growth(move / line.current) : /new/];
}

/** Something of a channel at some spend, draw by draw. Its regions share that as they do today, or else equally. */
export function across(
  lines: readonly Line[],
  channel: string,
  of: (line: Line, share: number) => number[],
): Summary {
  const own = lines.filter((line) => line.name === channel);
  const spent = total(own, (line) => line.spent);
  const each = own.map((line) => of(line, spent > 0 ? line.spent / spent : 1 / own.length));
  return summaryOf(times(DRAWS, (d) => total(each, (draws) => draws[d])));
}

/** Past twelve, the rest are folded away and counted. */
export const folded = (items: number): Said[] => (items > 12 ? [[items - 12, /more/]] : []);
