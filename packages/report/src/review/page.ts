import { documentOf } from "../document.ts";
import { day } from "../format.ts";
import { html } from "../html.ts";
import type { Report } from "../report.ts";
import { wordsFor } from "../words.ts";
import { driversSection } from "./drivers.ts";
import { backtestSection, forecastSection } from "./forecast.ts";
import type { ReviewInput } from "./input.ts";
import { periodsSection } from "./periods.ts";

// The report's sections. An analysis from release 0.1.0 has nothing for them.
export const periods = ({ analysis: { returns }, words }: Report) =>
  returns && periodsSection(returns, words);
export const drivers = ({ analysis: { returns }, words }: Report) =>
  returns && driversSection(returns, words);
export const outlook = ({ analysis: { forecast, timeline }, words }: Report) =>
  forecast && forecastSection(forecast, words, timeline);

export function reviewPage(input: ReviewInput): string {
  const { title, data, diagnostics, defects = [], returns, forecast, backtest, history } = input;
  const words = wordsFor(input, input.kpi);
  const alerts = [
    defects.length > 0 &&
      `These numbers are deliberately wrong. They were made with defect flags on: ${defects.join(", ")}.`,
    !diagnostics.converged && "This fit did not converge. Do not act on its numbers.",
  ];
  return documentOf({
    title: defects.length > 0 ? `DELIBERATELY WRONG: ${title}` : title,
    opening: html`${alerts.map((text) => text && html`<p class="alert" role="alert"><b>${text}</b></p>`)}
<p class="masthead"><b>Marketing mix model</b> <span>Fitted to ${day(data.first)} to ${day(data.last)}</span></p>
<h1>${title}</h1>`,
    sections: [
      returns && periodsSection(returns, words),
      returns && driversSection(returns, words),
      forecast && forecastSection(forecast, words, history),
      backtest && backtestSection(backtest, words, history),
    ].flatMap((section) => section ?? []),
    footer:
      "Every range is a 90% interval. Money is in the currency of the data; k is a thousand, M a million and bn a billion.",
  });
}
