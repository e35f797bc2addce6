import { channelCurve } from "../channel-curve.ts";
import { frontierChart } from "../charts/curve.ts";
import { amount, between, ratio, signed } from "../format.ts";
import { html } from "../html.ts";
import { fold, key, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { named } from "../words.ts";
import { CURVE_KEY } from "./curves.ts";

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
    head: ["Budget", "Best split brings", "Gain on today’s mix", "One more unit brings"],
    rows: points.map(({ budget, outcome, currentOutcome, shadowPrice }) => [
      amount(budget),
      stacked(amount(outcome.mean), between(outcome)),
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
from ${amount(first.outcome.mean)} for a budget of ${amount(first.budget)}, to ${amount(last.outcome.mean)} for ${amount(last.budget)}.`,
    body: [key(CURVE_KEY), chart, fold("Show the numbers", numbers)],
  };
}
