// The demand that a channel follows is what no one chose. Volume that a driver induces is not that, and a demand term
// that held it would take the driver's total effect away from it.
import type { Panel, Scales } from "@mmm/core";
import { periodDaysOf } from "../calendar.ts";
import { demandSignal, signalScales } from "../media/demand-signal.ts";
import { headsOf } from "../scales.ts";
import { meanInduced } from "./cascade.ts";
import { type Linked, linksOf } from "./link.ts";
import { rowsIn } from "./stage.ts";

/** The mean volume that some drivers induce in a channel, in each row. */
function inducedIn(model: Linked, driven: number, drivers: readonly number[]): Float64Array {
  const { channels, dates } = model.panel;
  const dark = new Map(drivers.map((c) => [c, channels[c].exposure.map((value) => -value)]));
  const lost = meanInduced(model, dark, { first: 0, last: dates.length - 1 }, driven, "volume");
  return lost.map((value) => 0 - value);
}

/** The scales of `panel`, where each driven channel's demand term leaves out what is induced. The links' data may last longer. */
export function withoutInduced(scales: Scales, panel: Panel, linked: Linked): Scales {
  const periods = linked.panel.dates.length;
  const media = scales.media.map((medium, c) => {
    const link = linksOf(linked).find(({ driven }) => driven === c);
    if (!link || !medium.exposure) return medium;
    const heads = headsOf(linked.panel, scales).exposure;
    const scaled = (column: Float64Array) => column.map((value, row) => value / heads[row] / medium.unit);
    const induced = scaled(inducedIn(linked, c, link.drivers));
    const left = scaled(linked.panel.channels[c].exposure).map((value, row) => value - induced[row]);
    const own = rowsIn(demandSignal(left, medium.exposure.shift), periods, {
      first: 0,
      last: panel.dates.length - 1,
    });
    return {
      ...medium,
      exposure: {
        ...medium.exposure,
        ...signalScales(own, panel.dates.length, periodDaysOf(panel)),
        induced: { periods, values: [...induced] },
      },
    };
  });
  return { ...scales, media };
}
