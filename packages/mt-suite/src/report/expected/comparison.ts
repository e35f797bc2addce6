// The page of a comparison.
import type { ComparedRun, Comparison, DataSummary, RunPair } from "@mmm/core";
import type { Part } from "../read/part.ts";
import {
  chance,
  change,
  choice,
  count,
  date,
  dates,
  estimate,
  iff,
  name,
  type Said,
  WORDS,
} from "../read/said.ts";
import { moveOf, total } from "./context.ts";
import { forecastChart } from "./forecast.ts";
import { intervals } from "./marks.ts";

/** The opening of a page, under the id `decision`, and then its sections. */
export type Parts = Readonly<Record<string, Part | undefined | false>>;

export const BADGES = {
  act: /^‹pass›Act/,
  "test-first": /^‹warn›Test/,
  withheld: /^‹fail›.*withheld/,
  failed: /^‹fail›Failed/,
  held: /^‹plain›Held/,
};

export const dataCell = ({ rows, first, last }: DataSummary): Said => [
  count(rows, "row"),
  date(first),
  date(last),
];

/** `new-rows` reads "New rows". */
const inWords = (kind: string) => new RegExp(`^${kind[0].toUpperCase()}${kind.slice(1).replace("-", " ")}$`);

function pairPart({ runs, channels }: Comparison, pair: RunPair, r: number): Part {
  const { run, differences, explanation, advice, accuracy, forecast } = pair;
  const [first, money] = [runs[0].name, runs[0].data.kpiUnit === "money"];
  const lines = pair.returns.flatMap((own) =>
    channels.flatMap(({ name, roi: { 0: before, [r]: after } }) =>
      name === own.name && before && after ? { ...own, before, after } : [],
    ),
  );
  const series = [
    { form: "dot", key: name(first), intervals: lines.map(({ before }) => before) },
    { form: "diamond", key: name(run), intervals: lines.map(({ after }) => after) },
  ] as const;
  const observed = {
    dates: forecast?.periods.map((own) => own.date) ?? [],
    actual: forecast?.periods.map((own) => own.actual) ?? [],
  };
  const drawn = forecast && forecast.periods.length > 1 ? forecastChart([forecast.periods], observed) : {};
  const [causes] = explanation?.channels ?? [];
  return {
    h2: [[run, first]],
    h3: [
      /differs/,
      /returns/i,
      explanation && /moved/,
      advice && [/plans/, dates(advice.window)],
      accuracy && /accuracy/i,
      forecast && /forecast/,
    ],
    p: [
      /seed/,
      differences.length === 0 && /^Nothing/,
      pair.finding,
      explanation?.finding,
      advice?.finding,
      accuracy?.finding,
      forecast?.finding,
    ],
    key: [name(first), name(run), ...(drawn.key ?? [])],
    charts: [
      intervals(
        WORDS,
        [iff(money, /revenue/i), /per unit of spend/],
        lines.map((own) => own.name),
        series,
        money,
      ),
      ...(drawn.charts ?? []),
    ],
    summary: [WORDS],
    tables: [
      differences.length > 0 && {
        head: [/kind/i, /difference/i],
        wordy: [1],
        rows: differences.map(({ kind, what }) => [inWords(kind), what]),
      },
      {
        head: [/channel/i, name(first), name(run), /^change$/i, /error/, /changed/i],
        rows: lines.map((own) => [
          name(own.name),
          estimate(own.before),
          estimate(own.after),
          change(own.mean.change),
          own.mean.mcse,
          own.changed ? /^yes/i : /^no/i,
        ]),
      },
      causes && {
        head: [/channel/i, ...causes.parts.map(({ cause }) => inWords(cause))],
        rows: (explanation?.channels ?? []).map((own) => [
          name(own.name),
          ...own.parts.map((part) => [change(part.change), iff(!part.beyondError, /within/)]),
        ]),
      },
      advice && {
        head: [/channel/i, /current/i, name(first), name(run), /difference/i],
        rows: advice.channels.map(({ current, planned: [before, after], ...own }) => [
          ...[name(own.name), current, before, after],
          moveOf({ current: before, planned: after }) === 0 ? /^none$/ : change(after - before),
        ]),
      },
    ],
    note: [...(forecast?.assumptions ?? []), ...pair.notes],
  };
}

function extraSpend({ budget, channels }: NonNullable<ComparedRun["plan"]>): Said {
  const extra = moveOf({ current: total(channels, ({ current }) => current), planned: budget });
  return extra === 0 ? iff(false, /in spend/) : [change(extra), /in spend/];
}

export function comparisonParts(comparison: Comparison): Parts {
  const { runs, channels, pairs, warnings } = comparison;
  const changed = channels.filter((own) => own.changed).length;
  const advice = pairs.some((own) => own.advice?.changed)
    ? "changed"
    : pairs.every((own) => own.advice)
      ? runs.every((own) => own.decision?.status === "act")
        ? "stands"
        : "agree"
      : "unknown";
  const decision: Part = {
    alert: warnings,
    p: [count(runs.length, "run")],
    h1: [
      [
        changed > 0 ? [changed, count(channels.length, "return")] : /^No return/,
        choice(advice, {
          changed: /advice changed/,
          stands: /advice stands/,
          agree: /plans agree/,
          unknown: /returns? changed\.$/,
        }),
      ],
    ],
    tables: [
      {
        head: [/run/i, /data/i, /budget/, /verdict/i, /gain/, /chance/i],
        rows: runs.map(({ data, plan, decision, ...own }) => [
          ...[name(own.name), dataCell(data), plan && [plan.budget, dates(plan.window)]],
          decision && BADGES[decision.status],
          plan && [estimate(plan.gain), extraSpend(plan)],
          plan && (decision?.status === "act" ? chance(plan.probabilityOfGain) : /^not stated$/),
        ]),
      },
    ],
  };
  return {
    decision,
    ...Object.fromEntries(pairs.map((pair, i) => [`run-${i + 2}`, pairPart(comparison, pair, i + 1)])),
  };
}
