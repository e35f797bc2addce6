import { type Analysis, type Design, percent, plural } from "@mmm/core";
import { day } from "./format.ts";
import { type Content, type Html, html } from "./html.ts";

/** The words that depend on what the data measures. */
export interface Words {
  /** Whether the KPI has a money value, so that a return of 1 breaks even. */
  readonly money: boolean;
  /** What the channels bring: "revenue", or the name of a KPI that is counted. */
  readonly outcome: string;
  readonly period: "day" | "week" | "month";
}

export function wordsFor(
  { data }: { readonly data: Pick<Analysis["data"], "cadence" | "kpiUnit"> },
  kpi = "KPI units",
): Words {
  const money = data.kpiUnit === "money";
  const period = ({ daily: "day", weekly: "week", monthly: "month" } as const)[data.cadence];
  return { money, outcome: money ? "revenue" : kpi, period };
}

/** What the channels bring, as the title of an axis. */
export const outcomeAxis = ({ money, outcome }: Words): string =>
  money ? "Revenue" : `Results (${outcome.replace(/\s+/g, " ")})`;

/** A user's name, isolated so that right-to-left text cannot reorder the numbers beside it. */
export const named = (name: string): Html => html`<bdi>${name}</bdi>`;

/** A message that was written for a terminal, with what it puts between backticks as code. */
export function prose(text: string): Content {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));
}

/** "a, b and c", or "a, b and 4 others" past the limit. */
export function listed(items: readonly Content[], limit = 3): Html {
  const shown =
    items.length > limit ? [...items.slice(0, limit - 1), `${items.length - limit + 1} others`] : items;
  const joint = (i: number) => (i === 0 ? "" : i === shown.length - 1 ? " and " : ", ");
  return html`${shown.map((item, i) => [joint(i), item])}`;
}

/** The plan's window. One that lies in the past stands for a stretch like it. */
export function planScope({ plan: { window }, data }: Analysis, { period }: Words): string {
  const [length, dates] = [plural(window.periods, period), `${day(window.start)} to ${day(window.end)}`];
  return `The plan’s period: ${window.start > data.last ? `the ${length} from ${dates}` : `${length} like ${dates}`}`;
}

export function dataScope({ data }: Analysis, { period }: Words): string {
  return `All the data: ${plural(data.periods, period)}, ${day(data.first)} to ${day(data.last)}`;
}

/** "Pause in 20% of the market for 8 weeks". */
export function describeDesign({ change, share, periods }: Design, { period }: Words): string {
  const action = change === -1 ? "Pause" : `${change < 0 ? "Cut" : "Raise"} by ${percent(Math.abs(change))}`;
  return `${action} in ${percent(share)} of the market for ${plural(periods, period)}`;
}
