import { plural } from "@mmm/core";
import { channelCurve, curveGrid } from "../channel-curve.ts";
import { BLUE, INK, PALE_BLUE } from "../charts/colours.ts";
import { responseChart } from "../charts/curve.ts";
import { amount } from "../format.ts";
import { html } from "../html.ts";
import { type KeyEntry, key, panels, type Section } from "../layout.ts";
import type { Report } from "../report.ts";
import { named, outcomeAxis, planScope } from "../words.ts";
import { plannedChannels } from "./order.ts";

export const CURVE_KEY: readonly KeyEntry[] = [
  { shape: "ring", colour: INK, label: "Today" },
  { shape: "dot", colour: BLUE, label: "Plan" },
  { shape: "area", colour: PALE_BLUE, label: "90% interval" },
  { shape: "dash", colour: BLUE, label: "Beyond any spend in the data" },
];

export function curves({ analysis, response, words }: Report): Section {
  const { plan } = analysis;
  const items = plannedChannels(analysis).map((channel) => {
    const { name, spent, planned, outcome, observedMax } = channel;
    const curve = channelCurve(response, name);
    const points = curveGrid(channel, curve.reach).map((spend) => ({ spend, ...curve.at(spend) }));
    const today = { spend: spent, mean: curve.at(spent).mean };
    const drawn = {
      points,
      today,
      planned: { spend: planned, mean: outcome },
      observedMax,
      outcome: outcomeAxis(words),
    };
    return {
      name,
      caption: spent > 0 ? `Today ${amount(spent)} brings ${amount(today.mean)}` : "No spend in this period",
      chart: (width: number) => responseChart(`Response curve of ${name}`, drawn, width),
    };
  });
  return {
    id: "curves",
    label: "Response",
    title: "What more spend would bring",
    scope: planScope(analysis, words),
    lead: html`Each curve shows ${named(words.outcome)} against spend over the plan’s ${plural(plan.window.periods, words.period)}.
Where it flattens, more money buys little. A channel is beyond the data once its busiest ${words.period} would pass any seen. Each chart has its own scale.`,
    body: [key(CURVE_KEY), panels(items)],
  };
}
