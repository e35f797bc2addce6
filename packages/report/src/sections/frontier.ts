import { type FrontierPoint, InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { planBudget } from "@mmm/optimizer";
import { channelCurve } from "../channel-curve.ts";
import { frontierChart } from "../charts/curve.ts";
import { amount, between, ratio, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, notes, type Section, stacked, table } from "../layout.ts";
import { limitsOf } from "../page/explore.ts";
import type { Report } from "../report.ts";
import { named, outcomeAxis, planScope } from "../words.ts";
import { CURVE_KEY } from "./curves.ts";

/** Where more budget stops paying for itself, read from the frontier's own steps. */
function breakEven(points: readonly FrontierPoint[]): string {
  const net = points.map(({ budget, outcome }) => outcome.mean - budget);
  const best = net.indexOf(Math.max(...net));
  if (best === 0) return "On this chart, a larger budget adds less revenue than it costs.";
  const where = best === points.length - 1 ? "the top of the range" : `about ${amount(points[best].budget)}`;
  const caveat = points[best].extrapolated ? ", though that takes some channel beyond the data" : "";
  return `On this chart, revenue less spend is highest at ${where}${caveat}.`;
}

/** Nothing, where the limits cannot be met at today's spend, or the curves were not drawn that far. */
function mostProfit({ response, request = {} }: Report): Content {
  try {
    const { budget } = planBudget(response, { ...limitsOf(request), profit: true }, { frontier: false });
    return html` With the limits kept around today’s spend, as <code>mmm plan --profit</code> keeps them, it is highest at ${amount(budget)}.`;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function frontier(report: Report): Section | undefined {
  const { analysis, response, words } = report;
  const { plan } = analysis;
  const points = plan.frontier;
  if (points.length < 2) return undefined;
  const chart = frontierChart("What the best split of each budget brings. The table below has the numbers.", {
    points: points.map(({ budget, outcome }) => ({ spend: budget, ...outcome })),
    today: {
      spend: sum(plan.channels.map(({ spent }) => spent)),
      mean: sum(plan.channels.map(({ name, spent }) => channelCurve(response, name).at(spent).mean)),
    },
    planned: { spend: plan.budget, mean: plan.outcome.mean },
    // Past this total, no split keeps every channel within the data.
    observedMax: sum(plan.channels.map(({ spent, observedMax }) => Math.max(spent, observedMax))),
    outcome: outcomeAxis(words),
  });
  const rise = (from: FrontierPoint, to: FrontierPoint) =>
    (to.outcome.mean - from.outcome.mean) / (to.budget - from.budget);
  const numbers = table({
    label: "The budget frontier",
    head: [
      "Budget",
      "Best split brings",
      "Gain on today’s mix at that budget",
      "Each unit up to the next budget brings",
    ],
    rows: points.map((point, i) => {
      const { budget, outcome, currentOutcome, extrapolated } = point;
      const gain = outcome.mean - currentOutcome;
      return [
        `${amount(budget)}${extrapolated ? " †" : ""}`,
        stacked(amount(outcome.mean), between(outcome)),
        Math.abs(gain) > 1e-6 * outcome.mean ? signed(gain) : "none",
        i + 1 < points.length ? ratio(rise(point, points[i + 1])) : "",
      ];
    }),
  });
  const beyond = `† The best split takes some channel’s busiest ${words.period} past any in the data.`;
  const [first, last] = [points[0], points[points.length - 1]];
  return {
    id: "frontier",
    label: "Budget",
    title: "What another budget would bring",
    scope: planScope(analysis, words),
    lead: html`The ${named(words.outcome)} from paid channels when each budget is split as well as the limits allow:
from ${amount(first.outcome.mean)} for a budget of ${amount(first.budget)}, to ${amount(last.outcome.mean)} for ${amount(last.budget)}.
Limits that are multiples of today’s mix grow and shrink with the budget.
${words.money && report.decision.status !== "withheld" && [report.decision.status === "test-first" && "What follows rests on the plan’s assumptions too. ", breakEven(points), mostProfit(report)]}`,
    body: [
      key(
        CURVE_KEY.map((it) =>
          it.shape === "dash" ? { ...it, label: "No split stays within the data" } : it,
        ),
      ),
      chart,
      fold("Show the numbers", [
        numbers,
        notes(points.some(({ extrapolated }) => extrapolated) ? [beyond] : []),
      ]),
    ],
  };
}
