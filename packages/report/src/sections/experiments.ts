import type { Estimate, Experiment } from "@mmm/core";
import { pow } from "@mmm/numerics";
import { chance, ratio, short, signed } from "../format.ts";
import { html } from "../html.ts";
import { fold, notes, type Section, SHOWN, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { describeDesign, named, planScope, prose } from "../words.ts";

const HEAD = ["Channel", "Best test", "Net", "Worth", "Cost", "Risk", "Power", "Detects"];

export function experiments({ analysis, decision, words }: Report): Section {
  const { information, plan } = analysis;
  const { evpi } = information;
  const { status, reasons, test } = decision;
  // The test that the verdict names comes first, in place of its channel's design in the ranking.
  const ranked = [
    ...(test ? [test] : []),
    ...information.ranked.filter(({ channel }) => channel !== test?.channel),
  ];
  // Digits far below the most that a test could be worth are only noise.
  const unit = pow(10, Math.floor(Math.log10(Math.max(evpi.value, 1e-2 * plan.outcome.mean) || 1) - 5));
  const money = (value: number) => short(unit * Math.round(value / unit));
  const error = ({ se }: Estimate) => `± ${money(se)}`;
  const row = ({ channel, design, evsi, cost, risk = cost, net, power, detectableEffect }: Experiment) => [
    [named(channel), channel === test?.channel && html` <small class="up">Named in the verdict</small>`],
    describeDesign(design, words),
    stacked(html`<b class="${net.value < 0 ? "down" : "up"}">${signed(net.value, money)}</b>`, error(net)),
    money(evsi.value),
    money(cost),
    money(risk),
    chance(power),
    detectableEffect === undefined ? "" : ratio(detectableEffect),
  ];
  const ranking = (label: string, some: readonly Experiment[]) =>
    table({ label, head: HEAD, rows: some.map(row), wordy: [1] });
  const rest = ranked.slice(SHOWN);
  const terms = [
    "A channel’s best test is the one that pays most, of those that are strong enough to trust. Tests that pay come first, and then the channels with most to learn. A net below zero means that the test is not worth running for this plan.",
    "Worth is what the plan is expected to gain from knowing the result (EVSI), and cost is what the test gives up, with any fee. Net is their difference, and ± is its standard error in the simulation.",
    "Risk is the cost with no credit for the chance that the test makes a profit. A test is advised only if its worth clearly exceeds that.",
    "Power is the chance of a statistically clear result. Detects is the smallest return per unit of spend that the test would find four times in five.",
  ];
  return {
    id: "experiments",
    label: "Next test",
    title: "What to test next",
    scope: planScope(analysis, words),
    lead: html`${status === "withheld" ? "No test is advised from this fit." : prose(reasons[reasons.length - 1])}
If the model is right, knowing every return would improve the plan by about ${money(evpi.value)} in
${named(words.outcome)} (EVPI, ${error(evpi)}), and no test by more. A test also checks the model, which is not counted here.`,
    body: [
      ranked.length > 0 && ranking("Experiments, the most valuable first", ranked.slice(0, SHOWN)),
      rest.length > 0 && fold(`Show ${rest.length} more`, ranking("Less valuable experiments", rest)),
      notes([...(ranked.length > 0 ? terms : []), ...information.notes.map(prose)]),
    ],
  };
}
