import { percent, plural } from "@mmm/core";
import { BLUE, GREY, INK, PALE_BLUE } from "../charts/colours.ts";
import { fitChart } from "../charts/timeline.ts";
import { fixed } from "../format.ts";
import { key, notes, type Section } from "../layout.ts";
import type { Report } from "../report.ts";
import { dataScope, outcomeAxis } from "../words.ts";

const TOGETHER =
  "The band is too narrow for the market as a whole. The regions’ errors move together more than the model allows, so other ranges on this page may be too narrow as well.";

export function fit({ analysis, words }: Report): Section {
  const [{ timeline, data }, { period }] = [analysis, words];
  const { actual, fitted, low, high } = timeline;
  // Errors are summed before dividing, so a period with a KPI of zero does no harm.
  const missed = actual.reduce((sum, value, t) => sum + Math.abs(value - fitted[t]), 0);
  const size = actual.reduce((sum, value) => sum + Math.abs(value), 0);
  const inside = actual.filter((value, t) => value >= low[t] && value <= high[t]).length;
  return {
    id: "fit",
    label: "Fit",
    title: "How well the model follows the past",
    scope: dataScope(analysis, words),
    lead: `On average it misses a ${period}’s result by ${percent(missed / size)}, and ${fixed(inside)} of ${plural(actual.length, period)} fall inside its 90% band. A close fit is needed, but does not by itself show that credit went to the right channel.`,
    body: [
      key([
        { shape: "dot", colour: INK, label: "Actual" },
        { shape: "line", colour: BLUE, label: "Fitted" },
        { shape: "area", colour: PALE_BLUE, label: "90% band" },
        { shape: "dash", colour: GREY, label: "Baseline" },
      ]),
      fitChart("Actual against fitted results over time", timeline, `${outcomeAxis(words)} per ${period}`),
      notes(data.geos > 1 && inside < 0.75 * actual.length ? [TOGETHER] : []),
    ],
  };
}
