import { percent, plural, type RegionResult } from "@mmm/core";
import { BLUE, INK } from "../charts/colours.ts";
import { stripChart } from "../charts/strip.ts";
import { amount } from "../format.ts";
import { html } from "../html.ts";
import { key, notes, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { dataScope, named } from "../words.ts";
import { largestFirst } from "./order.ts";
import { yieldAxis, yieldCell, yieldName, yieldOf } from "./yield.ts";

/** As many channels as fit across a page. */
const COLUMNS = 6;

export function regions({ analysis, words }: Report): Section | undefined {
  if (analysis.regions.length === 0) return undefined;
  const all = largestFirst(analysis.regions, ({ kpiTotal }) => kpiTotal);
  const channels = largestFirst(analysis.channels, ({ spend }) => spend).slice(0, COLUMNS);
  const partOf = (region: RegionResult, name: string) =>
    region.channels.find((channel) => channel.name === name);
  const strips = channels.map(({ name, roi }) => ({
    name,
    overall: yieldOf(roi, words).value,
    members: all.flatMap((region) => {
      const part = partOf(region, name);
      return part?.roi
        ? [{ name: region.name, value: yieldOf(part.roi, words).value, weight: part.spend }]
        : [];
    }),
  }));
  const row = (region: RegionResult) => {
    const paid = region.channels.reduce((sum, { contribution }) => sum + contribution.mean, 0);
    return [
      named(region.name),
      stacked(amount(region.kpiTotal), region.kpiTotal > 0 && `${percent(paid / region.kpiTotal)} from paid`),
      ...channels.map(({ name }) => {
        const roi = partOf(region, name)?.roi;
        return roi ? yieldCell(roi, words) : html`<small>no spend</small>`;
      }),
    ];
  };
  const head = [
    "Region",
    html`Total ${named(words.outcome)}`,
    ...channels.map(({ name }) => stacked(named(name), yieldName(words))),
  ];
  const values = all.map((region) => [
    region.name,
    region.kpiTotal,
    ...channels.map(({ name }) => {
      const roi = partOf(region, name)?.roi;
      return roi && yieldOf(roi, words).value;
    }),
  ]);
  const cut = `These are the ${COLUMNS} channels that spent most. regions.csv has all ${analysis.channels.length}.`;
  return {
    id: "regions",
    label: "Regions",
    title: "How the regions differ",
    scope: dataScope(analysis, words),
    lead: `Each channel in each of ${plural(all.length, "region")}. A region with little evidence of its own borrows from the others, so read a difference beside its interval.`,
    body: [
      key([
        {
          shape: "dot",
          colour: BLUE,
          label: "A region, sized by its spend. The lowest and the highest are named",
        },
        { shape: "tick", colour: INK, label: "The whole market" },
      ]),
      stripChart(
        `${yieldName(words)} of each channel in each region. The table below has the numbers.`,
        yieldAxis(words),
        strips,
      ),
      table({ label: "The regions", head, rows: all.map(row), values }),
      notes(channels.length < analysis.channels.length ? [cut] : []),
    ],
  };
}
