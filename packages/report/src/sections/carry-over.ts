import { percent, plural } from "@mmm/core";
import { BLUE, INK } from "../charts/colours.ts";
import { lagChart } from "../charts/lags.ts";
import { key, panels, type Section } from "../layout.ts";
import type { Report } from "../report.ts";
import { dataScope } from "../words.ts";
import { profiled } from "./order.ts";

export function carryOver({ analysis, words }: Report): Section | undefined {
  const { period } = words;
  const channels = profiled(analysis).map(({ profile }) => profile);
  if (channels.every(({ carryOver }) => carryOver.length < 2)) return undefined;
  const top = Math.max(...channels.map(({ carryOver }) => Math.max(...carryOver.map(({ q95 }) => q95))));
  const axis = `${period[0].toUpperCase()}${period.slice(1)}s after the spend`;
  const items = channels.map(({ name, carryOver }) => {
    let landed = 0;
    const lag = carryOver.findIndex(({ mean }) => {
      landed += mean;
      return landed >= 0.9;
    });
    return {
      name,
      caption: `${percent(carryOver[0].mean)} at once${lag > 0 ? `, 90% within ${plural(lag, `more ${period}`)}` : ""}`,
      chart: (width: number) => lagChart(`Carry-over of ${name}`, axis, carryOver, top, width),
    };
  });
  return {
    id: "carry-over",
    label: "Carry-over",
    title: "How long the effect lasts",
    scope: dataScope(analysis, words),
    lead: `Advertising keeps working after it runs. Bars show the share of the effect that lands in each ${period}.`,
    body: [
      key([
        { shape: "area", colour: BLUE, label: "Share of the effect" },
        { shape: "tick", colour: INK, label: "90% interval" },
      ]),
      panels(items),
    ],
  };
}
