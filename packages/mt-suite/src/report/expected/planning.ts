// The sections on the plan, on other budgets, and on the next experiment.
import type { Experiment, PlannedChannel, Summary } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { DRAWS, moneyAt } from "../curves.ts";
import type { Chart } from "../read/chart.ts";
import type { Part, Table } from "../read/part.ts";
import {
  chance,
  change,
  choice,
  column,
  count,
  estimate,
  gain,
  has,
  iff,
  name,
  type Said,
  share,
  WORDS,
  when,
} from "../read/said.ts";
import { across, bySpend, type Context, falling, folded, moveCell, moveOf, total } from "./context.ts";
import { band, line } from "./marks.ts";

const COMPARED = [/today/i, /^plan/i, /change/i];

const sums = (lines: readonly PlannedChannel[]) => ({
  current: total(lines, (own) => own.current),
  planned: total(lines, (own) => own.planned),
});

function channelTable({ plan, decision }: Context): Table {
  const lines = falling(plan.channels, moveOf);
  const [current, planned] = [
    column(lines.map((own) => own.current)),
    column(lines.map((own) => own.planned)),
  ];
  const widest = Math.max(...lines.map((own) => Math.abs(moveOf(own))));
  const limitOf = ({ planned, min, max }: PlannedChannel) =>
    min === max
      ? "fixed"
      : Math.abs(planned - max) <= 1e-6 * max
        ? "upper"
        : planned === min
          ? "lower"
          : "none";
  return {
    head: [/channel/i, ...COMPARED, []],
    rows: lines.map((own, c) => [
      [
        ...[
          name(own.name),
          iff(
            decision.moves.some(({ channel, basis }) => channel === own.name && basis === "assumption"),
            /assumption/,
          ),
        ],
        choice(limitOf(own), {
          fixed: /Fixed/,
          upper: /upper/,
          lower: /lower/,
          none: /⟧(?:$| ‹(?!.*(?:Fixed|limit)))/,
        }),
        ...[iff(own.extrapolated, /Beyond/), iff(own.extrapolated && plan.regions.length > 0, /region/)],
      ],
      ...[current.parts[c], planned.parts[c], moveCell(own)],
      // The largest move's bar fills its half of the cell.
      [
        moveOf(own) !== 0 && (moveOf(own) > 0 ? /‹up›/ : /‹down›/),
        { value: Math.abs(moveOf(own)) / (2 * widest) || 0, percent: true, atol: 0.0005 },
      ],
    ]),
    total: [/total/i, current.total, planned.total, moveCell(sums(lines)), []],
  };
}

function regionTable({ plan }: Context): Table {
  const shown = falling(plan.channels, ({ planned }) => planned).slice(0, 4);
  const regions = plan.regions.map((own) => ({
    name: own.name,
    ...sums(own.channels),
    parts: shown.flatMap(({ name }) => own.channels.filter((part) => part.name === name)),
  }));
  const lines = falling(regions, moveOf);
  const [current, planned] = [
    column(lines.map((own) => own.current)),
    column(lines.map((own) => own.planned)),
  ];
  return {
    head: [/region/i, ...COMPARED, ...shown.map((own) => name(own.name))],
    rows: lines.map((own, g) => [
      name(own.name),
      current.parts[g],
      planned.parts[g],
      ...[own, ...own.parts].map(moveCell),
    ]),
    total: [/total/i, current.total, planned.total, [], ...shown.map(moveCell)],
    values: lines.map((own) => [own.name, own.current, own.planned, ...[own, ...own.parts].map(moveOf)]),
  };
}

function scenarioText({ plan: { scenario, channels }, status, money, outcome }: Context): Said {
  if (!scenario) return false;
  const extra = moveOf({ current: sums(channels).current, planned: scenario.budget });
  const brings = (summary: Summary, probability: number) => [
    gain(summary),
    when(status === "act", /chance/, chance(probability)),
  ];
  return [
    ...[
      scenario.budget,
      extra === 0 ? /as today/ : [Math.abs(extra), extra > 0 ? /^ more/ : /^ less/],
      outcome,
    ],
    ...[
      brings(scenario.gain, scenario.probabilityOfGain),
      when(extra !== 0 && money, /Net/, brings(scenario.netGain, scenario.probabilityOfNetGain)),
    ],
  ];
}

export function plan(context: Context): Part {
  const { plan, status, money, outcome, planScope } = context;
  const {
    cautious,
    targetRoi,
    binding: [limit],
    regions,
    groups,
    scenario,
    channels,
  } = plan;
  const goal = cautious
    ? /cautious/
    : targetRoi
      ? money
        ? [/average return/, targetRoi]
        : [/average cost/, 1 / targetRoi]
      : choice(plan.goal, {
          budget: /this budget/,
          profit: /after spend/,
          target: /smallest/,
          marginalRoi: /last unit/,
        });
  return {
    h2: [choice(status, { act: /^The plan$/, "test-first": /unconfirmed/, withheld: /unreliable/ })],
    scope: planScope,
    p: [[goal, /limits/], scenarioText(context)],
    h3: [regions.length > 0 && /region/, groups.length > 0 && /groups/, scenario && /scenario/],
    note: [
      [/One more unit/, plan.shadowPrice, outcome, iff(plan.frontier.length > 1, /chart/)],
      limit && [
        limit.side === "max" ? /upper/ : /lower/,
        name(limit.name),
        limit.geo !== undefined && name(limit.geo),
        1,
        limit.worth,
        outcome,
      ],
      cautious && [share(cautious.share), change(cautious.worstGain), cautious.cost],
      ...plan.notes,
      regions.length > 0 && channels.length > 4 && [4, /plan-regions\.csv/, channels.length],
    ],
    tables: [
      channelTable(context),
      regions.length > 0 && regionTable(context),
      groups.length > 0 && {
        head: [/group/i, /today/i, /plan/i, /limits/i],
        rows: groups.map((own) => [name(own.name), own.current, own.planned, [own.min, own.max]]),
      },
      scenario && {
        head: [/channel/i, /today/i, /scenario/i, /change/i],
        rows: scenario.channels.map(({ current, spend, ...own }) => [
          [name(own.name), iff(own.extrapolated, /Beyond/)],
          current,
          spend,
          moveCell({ current, planned: spend }),
        ]),
      },
    ],
  };
}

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

export function experiments({
  information: { evpi, ranked, notes },
  decision: { test, reasons },
  status,
  plan,
  outcome,
  period,
  planScope,
}: Context): Part {
  // Digits under a hundred thousandth of what a test could be worth are left off.
  const money = (value: number) => ({ value, atol: 1e-5 * Math.max(evpi.value, 0.01 * plan.outcome.mean) });
  const all = [...(test ? [test] : []), ...ranked.filter(({ channel }) => channel !== test?.channel)];
  const row = (own: Experiment): Said[] => {
    const { change: size, share: part, periods } = own.design;
    return [
      [name(own.channel), iff(own === test, /verdict/)],
      [
        size === -1 ? /^Pause/ : [size < 0 ? /^Cut/ : /^Raise/, share(Math.abs(size))],
        share(part),
        count(periods, period),
      ],
      [
        own.net.value < 0 ? /^‹down›/ : /^‹up›/,
        { ...money(own.net.value), signed: true },
        /±/,
        money(own.net.se),
      ],
      ...[own.evsi.value, own.cost, own.risk ?? own.cost].map(money),
      ...[chance(own.power), own.detectableEffect],
    ];
  };
  const head = [/channel/i, /test/i, /net/i, /worth/i, /cost/i, /risk/i, /power/i, /detect/i];
  return {
    scope: planScope,
    p: [
      [
        status === "withheld" ? /^No test/ : reasons[reasons.length - 1],
        money(evpi.value),
        outcome,
        /EVPI, ±/,
        money(evpi.se),
      ],
    ],
    tables: [all.slice(0, 12), all.slice(12)].map(
      (some) => some.length > 0 && { head, wordy: [1], rows: some.map(row) },
    ),
    summary: folded(all.length),
    // Each column's term is explained.
    note: [
      ...(all.length > 0
        ? [has(/best test.*come first/), has(/Worth.*cost.*Net/), has(/Risk/), has(/Power.*Detects/)]
        : []),
      ...notes,
    ],
  };
}
