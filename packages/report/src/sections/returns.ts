import type { ChannelResult } from "@mmm/core";
import { BLUE, INK, ORANGE } from "../charts/colours.ts";
import { intervalChart } from "../charts/intervals.ts";
import { addingUp, amount, between, ratio } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { listed, named, type Words } from "../words.ts";
import { largestFirst } from "./order.ts";
import { yieldAxis, yieldCell, yieldName, yieldOf } from "./yield.ts";

function finding(channels: readonly ChannelResult[], words: Words): Content {
  const [best] = channels;
  if (!words.money) {
    return html`${named(best.name)} brought ${named(words.outcome)} at the lowest cost, about ${ratio(yieldOf(best.roi, words).value)}
each. The marginal cost is what one more would cost at today’s spend, and it is what decides the plan.`;
  }
  const names = (test: (channel: ChannelResult) => boolean) =>
    channels.filter(test).map(({ name }) => named(name));
  const paying = names(({ roi }) => roi.q05 > 1);
  const losing = names(({ roi }) => roi.q95 < 1);
  return [
    paying.length > 0 && html`Spend on ${listed(paying, 4)} very likely brought in more than it cost. `,
    losing.length > 0 && html`Spend on ${listed(losing, 4)} very likely brought in less than it cost. `,
    paying.length + losing.length === 0 && "No channel is clearly above or below break-even. ",
    "ROI is the revenue from the average unit spent. Marginal ROI is the revenue from the next unit, and it is what decides the plan.",
  ];
}

export function returns({ analysis, words }: Report): Section {
  const channels = largestFirst(analysis.channels, ({ roi }) => (words.money ? roi.mean : roi.median));
  const average = yieldName(words);
  const marginal = words.money ? "Marginal ROI" : "Marginal cost";
  const spend = addingUp(channels.map((channel) => channel.spend));
  const chart = intervalChart({
    label: `${average} and ${marginal.replace("M", "m")} of each channel, with 90% intervals. The table below has the numbers.`,
    axis: yieldAxis(words),
    names: channels.map(({ name }) => name),
    series: [
      { intervals: channels.map(({ roi }) => yieldOf(roi, words)), colour: BLUE, shape: "dot" },
      {
        intervals: channels.map(({ marginalRoi }) => yieldOf(marginalRoi, words)),
        colour: ORANGE,
        shape: "diamond",
      },
    ],
    format: ratio,
    reference: words.money ? 1 : undefined,
  });
  const numbers = table({
    label: "Returns, by channel",
    head: ["Channel", "Spend", "Contribution", average, marginal],
    rows: channels.map(({ name, contribution, roi, marginalRoi }, c) => [
      named(name),
      spend.parts[c],
      stacked(amount(contribution.mean), between(contribution)),
      yieldCell(roi, words),
      yieldCell(marginalRoi, words),
    ]),
    total: ["Total", spend.total, amount(channels.reduce((sum, c) => sum + c.contribution.mean, 0)), "", ""],
  });
  return {
    id: "returns",
    label: words.money ? "Returns" : "Costs",
    title: words.money ? "What each channel returns" : "What a result costs in each channel",
    lead: finding(channels, words),
    body: [
      key([
        { shape: "dot", colour: BLUE, label: average },
        { shape: "diamond", colour: ORANGE, label: marginal },
        ...(words.money ? [{ shape: "dash", colour: INK, label: "Break-even" } as const] : []),
      ]),
      chart,
      fold("Show the numbers", numbers),
    ],
  };
}
