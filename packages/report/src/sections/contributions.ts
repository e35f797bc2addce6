import { type Analysis, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { BLUE, GREY, SERIES } from "../charts/colours.ts";
import { stackChart } from "../charts/timeline.ts";
import { waterfall } from "../charts/waterfall.ts";
import { addingUp, amount, between, sharesAddingUp } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, type Section, SHOWN, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { sourcesOf } from "../sources.ts";
import { dataScope, named, outcomeAxis } from "../words.ts";
import { largestFirst } from "./order.ts";

/** Each channel's series, the largest first, with any past the limit added into one. */
function seriesOf({ timeline, organic }: Analysis, limit: number) {
  const firstOrganic = timeline.contributions.length - organic.length;
  const all = largestFirst(
    timeline.contributions.map(({ name, values }, c) => ({
      name: c < firstOrganic ? name : `${name} (organic)`,
      values,
    })),
    ({ values }) => sum(values),
  );
  const kept = all.length > limit ? limit - 1 : limit;
  const shown = all.slice(0, kept).map((series, c) => ({ ...series, colour: SERIES[c] ?? BLUE }));
  const rest = all.slice(kept);
  if (rest.length === 0) return shown;
  const values = timeline.dates.map((_, t) => sum(rest.map((series) => series.values[t])));
  return [...shown, { name: `${rest.length} others`, values, colour: GREY }];
}

function numbers(analysis: Analysis): Content {
  const sources = sourcesOf(analysis);
  const means = sources.map(({ contribution }) => contribution.mean);
  const { parts, total } = addingUp(means);
  const shares = sharesAddingUp(means);
  return table({
    label: "Contributions, by source",
    head: ["Source", "Contribution", "90% interval", "Share"],
    rows: sources.map(({ name, kind, contribution }, i) => [
      kind === "baseline" ? "Baseline" : [named(name), kind === "organic" && " (organic)"],
      parts[i],
      between(contribution),
      shares.parts[i],
    ]),
    total: ["Total", total, "", shares.total],
  });
}

export function contributions({ analysis, words }: Report): Section {
  const { baseline, channels, organic, timeline } = analysis;
  const [paid, unpaid] = [channels, organic].map((list) =>
    sum(list.map(({ contribution }) => contribution.mean)),
  );
  const total = baseline.contribution.mean + paid + unpaid;
  const layers = seriesOf(analysis, SERIES.length);
  const steps = [
    { name: "Baseline", value: baseline.contribution.mean, colour: GREY },
    ...seriesOf(analysis, SHOWN).map(({ name, values }) => ({ name, value: sum(values), colour: BLUE })),
  ];
  return {
    id: "contributions",
    label: "Contributions",
    title: "Where the results came from",
    scope: dataScope(analysis, words),
    lead: [
      html`Of ${amount(total)} in ${named(words.outcome)}, paid channels brought ${amount(paid)} (${percent(paid / total)})`,
      organic.length > 0 && ` and organic ones ${amount(unpaid)} (${percent(unpaid / total)})`,
      ". The rest is the baseline: what would have come anyway, with trend, seasons and other factors.",
    ],
    body: [
      waterfall("The baseline and each channel, adding up to the total", outcomeAxis(words), steps, "Total"),
      fold("Show the numbers", numbers(analysis)),
      html`<h3>What the channels brought each ${words.period}</h3>`,
      key(layers.map(({ name, colour }) => ({ shape: "area", colour, label: named(name) }))),
      stackChart(
        "Each channel’s contribution over time, stacked in the order of the key",
        timeline.dates,
        layers,
        `${outcomeAxis(words)} per ${words.period}`,
      ),
    ],
  };
}
