import type { FrontierPoint } from "@mmm/core";
import { channelCurve } from "../channel-curve.ts";
import { frontierChart } from "../charts/curve.ts";
import { amount, between, ratio, signed } from "../format.ts";
import { html } from "../html.ts";
import { fold, key, type Section, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { named } from "../words.ts";
import { CURVE_KEY } from "./curves.ts";

/** Where more budget stops paying for itself, read from the frontier's own steps. */
function breakEven(points: readonly FrontierPoint[]): string {
  const net = points.map(({ budget, outcome }) => outcome.mean - budget);
  const best = net.indexOf(Math.max(...net));
  if (best === 0) return "Over this range, a larger budget adds less revenue than it costs.";
  const where = best === points.length - 1 ? "the top of this range" : `about ${amount(points[best].budget)}`;
  const caveat = points[best].extrapolated ? ", though that goes beyond any spend in the data" : "";
  return `Revenue less spend is highest at ${where}${caveat}.`;
}

export function frontier({ analysis: { plan }, response, words }: Report): Section | undefined {
  const points = plan.frontier;
  if (points.length < 2) return undefined;
  const today = { spend: 0, mean: 0 };
  for (const { name, spent } of plan.channels) {
    today.spend += spent;
    today.mean += channelCurve(response, name).at(spent).mean;
  }
  const untried = points.findIndex(({ extrapolated }) => extrapolated);
  const chart = frontierChart("What the best split of each budget brings. The table below has the numbers.", {
    points: points.map(({ budget, outcome }) => ({ spend: budget, ...outcome })),
    today,
    planned: { spend: plan.budget, mean: plan.outcome.mean },
    observedMax: untried < 0 ? Infinity : points[Math.max(untried - 1, 0)].budget,
  });
  const numbers = table({
    label: "The budget frontier",
    head: ["Budget", "Best split brings", "90% interval", "Gain on today’s mix", "One more unit brings"],
    rows: points.map(({ budget, outcome, currentOutcome, shadowPrice }) => [
      amount(budget),
      amount(outcome.mean),
      between(outcome),
      signed(outcome.mean - currentOutcome),
      ratio(shadowPrice),
    ]),
  });
  const [first, last] = [points[0], points[points.length - 1]];
  return {
    id: "frontier",
    label: "Budget",
    title: "What another budget would bring",
    lead: html`The ${named(words.outcome)} from paid channels when each budget is split as well as the limits allow:
from ${amount(first.outcome.mean)} for a budget of ${amount(first.budget)}, to ${amount(last.outcome.mean)} for ${amount(last.budget)}.
${words.money && breakEven(points)}`,
    body: [key(CURVE_KEY), chart, fold("Show the numbers", numbers)],
  };
}
