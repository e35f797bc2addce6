/// <reference path="./page/browser.d.ts" />
import { decide, plural } from "@mmm/core";
import { documentOf } from "./document.ts";
import { day } from "./format.ts";
import { html } from "./html.ts";
import type { Section } from "./layout.ts";
import script from "./page/main.browser";
import type { Report, ReportInput } from "./report.ts";
import { drivers, outlook, periods } from "./review/page.ts";
import { schedule } from "./schedule/section.ts";
import { alerts } from "./sections/alerts.ts";
import { audit } from "./sections/audit.ts";
import { carryOver } from "./sections/carry-over.ts";
import { checks } from "./sections/checks.ts";
import { contributions } from "./sections/contributions.ts";
import { curves } from "./sections/curves.ts";
import { decision } from "./sections/decision.ts";
import { experiments } from "./sections/experiments.ts";
import { fit } from "./sections/fit.ts";
import { frequency } from "./sections/frequency.ts";
import { frontier } from "./sections/frontier.ts";
import { overTime } from "./sections/over-time.ts";
import { plan } from "./sections/plan.ts";
import { priors } from "./sections/priors.ts";
import { regions } from "./sections/regions.ts";
import { returns } from "./sections/returns.ts";
import { sliders } from "./sections/sliders.ts";
import { studies } from "./sections/studies.ts";
import { named, wordsFor } from "./words.ts";

/** By their ids, in the order of the page. A section with nothing to show gives `undefined`. */
const SECTIONS: Readonly<Record<string, (report: Report) => Section | undefined>> = {
  plan,
  schedule,
  sliders,
  returns,
  priors,
  contributions,
  periods,
  "over-time": overTime,
  drivers,
  forecast: outlook,
  curves,
  frequency,
  "carry-over": carryOver,
  regions,
  fit,
  frontier,
  studies,
  experiments,
  checks,
  audit,
};

export function reportPage(input: ReportInput, only?: readonly string[]): string {
  const report = {
    ...input,
    words: wordsFor(input.analysis, input.kpi),
    decision: decide(input.analysis, input.audit),
  };
  const { data, defects = [], provenance } = input.analysis;
  const scope = [
    plural(data.periods, report.words.period),
    data.geos > 1 && ` in ${plural(data.geos, "region")}`,
    `, ${day(data.first)} to ${day(data.last)}`,
  ];
  const title = input.title ? `${input.title}: marketing mix report` : "Marketing mix report";
  return documentOf({
    title: defects.length > 0 ? `DELIBERATELY WRONG: ${title}` : title,
    opening: html`${alerts(report)}
<p class="masthead"><b>Marketing mix report${input.title ? html`: ${named(input.title)}` : ""}</b> <span>${scope}</span></p>
${decision(report)}`,
    sections: Object.entries(SECTIONS)
      .filter(([id]) => only?.includes(id) ?? true)
      .flatMap(([, section]) => section(report) ?? []),
    footer: html`Every range is a 90% interval: given the model and the data, the true value lies inside it with
probability 90%. Money is in the currency of the data; k is a thousand, M a million and bn a billion.
${report.words.money && "Revenue is the KPI in money: margins are not taken off unless the data already did so."}
Fitted with seed ${provenance.seed} and ${plural(provenance.chains, "chain")} of ${plural(provenance.draws, "draw")},
to data with the fingerprint ${provenance.dataHash.slice(0, 12)}.`,
    script,
  });
}
