import { documentOf } from "../document.ts";
import { amount } from "../format.ts";
import { type Content, html } from "../html.ts";
import { named, prose, wordsFor } from "../words.ts";
import type { SchedulePageInput } from "./input.ts";
import { describeGain, describeProof, describeSpan, scheduleBody } from "./section.ts";

const HEADLINES = {
  act: "A",
  "test-first": "Test first: an unconfirmed",
  withheld: "Do not act on this: an unreliable",
};

export function schedulePage({
  plan,
  cadence,
  kpiUnit = "money",
  kpi,
  title,
  decision,
}: SchedulePageInput): string {
  const words = wordsFor({ data: { cadence, kpiUnit } }, kpi);
  const line = (term: string, text: Content) => html`<div><dt>${term}</dt><dd>${text}</dd></div>`;
  return documentOf({
    title: title ? `${title}: media schedule` : "Media schedule",
    opening: html`<p class="masthead"><b>Media schedule${title ? html`: ${named(title)}` : ""}</b></p>
<h1>${HEADLINES[decision.status]} schedule of ${amount(plan.budget)} for the ${describeSpan(plan, words)}</h1>
<dl class="brief">${[
      line("The verdict", prose(decision.reasons.join(" "))),
      line(
        "What it brings",
        html`Against today’s mix at the same spend, ${describeGain(plan.equalSpend, words, decision)}.`,
      ),
      plan.timing &&
        line(
          "Timing alone",
          html`Against the best plan that keeps the usual flighting, ${describeGain(plan.timing, words, decision)}.`,
        ),
      line("Is it the best?", describeProof(plan)),
    ]}</dl>`,
    sections: [
      {
        id: "schedule",
        label: "Schedule",
        title: "When to spend it",
        lead: `Each channel’s spend in each ${words.period}, on its own scale.`,
        body: scheduleBody(plan, words),
      },
    ],
    footer: "Money is in the currency of the data; k is a thousand, M a million and bn a billion.",
  });
}
