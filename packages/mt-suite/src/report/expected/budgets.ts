// The sections on other budgets: each channel's curve, and the frontier.
import type { Summary } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { DRAWS, moneyAt } from "../curves.ts";
import type { Chart } from "../read/chart.ts";
import type { Part } from "../read/part.ts";
import { change, count, estimate, iff, name, WORDS, when } from "../read/said.ts";
import { across, bySpend, type Context, falling, folded, moveOf, total } from "./context.ts";
import { band, line } from "./marks.ts";

interface Curve {
  readonly spends: readonly number[];
  readonly brought: readonly Summary[];
  readonly today: readonly [number, number];
  readonly planned: readonly [number, number];
  /** The line is dashed from here on. */
  readonly edge: number;
}

const CURVE_KEY = [/^Today/, /^Plan/, /interval/];

function curveMarks({ spends, brought, today, planned, edge }: Curve): Chart["marks"] {
  const points = spends.map((spend, i) => [spend, brought[i].mean]);
  const next = spends.findIndex((spend) => spend >= edge);
  if (next > 0 && spends[next] > edge) {
    const [[x0, y0], [x1, y1]] = points.slice(next - 1);
    points.splice(next, 0, [edge, y0 + ((edge - x0) * (y1 - y0)) / (x1 - x0)]);
  }
  const part = (isIn: (spend: number) => boolean, dashed: boolean) => {
    const own = points.filter(([spend]) => isIn(spend));
    return line(
      own.map(([x]) => x),
      own.map(([, y]) => y),
      dashed ? /data/ : undefined,
      dashed,
    );
  };
  return () => [
    ...[
      band(spends, brought, /interval/),
      part((spend) => spend <= edge, false),
      part((spend) => spend >= edge, true),
    ],
    { form: "ring", at: [today], key: /^Today/ },
    { form: "dot", at: [planned], key: /^Plan/ },
  ];
}

export const broughtBy = ({ lines }: Pick<Context, "lines">, channel: string, spend: number) =>
  across(lines, channel, (own, share) => moneyAt(own, share * spend));

/** `grids` has the amounts of spend at which curves.csv gives each curve. */
export function curves(context: Context, grids: (channel: string) => number[]): Part {
  const { plan, period, outcome, outcomeAxis, planScope } = context;
  const lines = bySpend(context, plan.channels).map((own) => ({
    ...own,
    today: broughtBy(context, own.name, own.spent).mean,
  }));
  return {
    scope: planScope,
    p: [[outcome, count(plan.window.periods, period), /own scale/]],
    key: [...CURVE_KEY, /Beyond/],
    summary: folded(lines.length),
    figcaption: lines.map((own) => [name(own.name), own.spent > 0 ? [own.spent, own.today] : /No spend/]),
    charts: lines.map((own) => {
      const spends = grids(own.name);
      const brought = spends.map((spend) => broughtBy(context, own.name, spend));
      return {
        ...{ label: own.name, x: { title: /spend/i }, y: { title: outcomeAxis } },
        marks: curveMarks({
          spends,
          brought,
          today: [own.spent, own.today],
          planned: [own.planned, own.outcome],
          edge: own.observedMax,
        }),
      };
    }),
  };
}

/** Each curve is a parabola, so it is spent on until its mean slope is 1, within its limits. */
function mostProfitable({ lines, request: { min, max } = { min: 0.7, max: 1.3 } }: Context): number {
  return total(lines, ({ spent, draws }) => {
    const best =
      (total(draws, ({ slope }) => slope) - DRAWS) / total(draws, ({ slope, peak }) => slope / peak);
    return Math.min(Math.max(best, min * spent), max * spent);
  });
}

export function frontier(context: Context): Part | undefined {
  const { plan, status, money, outcome, outcomeAxis, planScope, eachPeriod } = context;
  const points = plan.frontier;
  if (points.length < 2) return undefined;
  const [first, last] = [points[0], points[points.length - 1]];
  const [best] = falling(points, (own) => own.outcome.mean - own.budget);
  const peak =
    best === first
      ? /less revenue than it costs/
      : [/highest/, best === last ? /top/ : best.budget, iff(best.extrapolated, /beyond the data/)];
  const advice =
    money && status !== "withheld"
      ? [
          peak,
          when(!Object.hasOwn(context.request ?? {}, "limits"), /--profit/, {
            value: mostProfitable(context),
            atol: 1e-4 * plan.budget,
          }),
        ]
      : iff(false, /chart/);
  const marks = curveMarks({
    ...{
      spends: points.map(({ budget }) => budget),
      brought: points.map((own) => own.outcome),
      planned: [plan.budget, plan.outcome.mean],
    },
    today: [
      total(plan.channels, ({ spent }) => spent),
      sum(plan.channels.map((own) => broughtBy(context, own.name, own.spent).mean)),
    ],
    edge: total(plan.channels, ({ spent, observedMax }) => Math.max(spent, observedMax)),
  });
  const rows = points.map(({ budget, outcome, currentOutcome, extrapolated }, i) => [
    [budget, extrapolated ? /^ †$/ : /^$/],
    estimate(outcome),
    moveOf({ current: currentOutcome, planned: outcome.mean }) === 0
      ? /^none$/
      : change(outcome.mean - currentOutcome),
    i + 1 < points.length && (points[i + 1].outcome.mean - outcome.mean) / (points[i + 1].budget - budget),
  ]);
  return {
    scope: planScope,
    p: [
      [
        outcome,
        first.outcome.mean,
        first.budget,
        last.outcome.mean,
        last.budget,
        iff(money && status === "test-first", /assumptions/),
        advice,
      ],
    ],
    key: [...CURVE_KEY, /No split/],
    charts: [{ label: WORDS, wide: true, x: { title: /budget/i }, y: { title: outcomeAxis }, marks }],
    summary: [WORDS],
    tables: [{ head: [/budget/i, /best/i, /gain/i, /each unit/i], rows }],
    note: [points.some(({ extrapolated }) => extrapolated) && [/^†/, eachPeriod]],
  };
}
