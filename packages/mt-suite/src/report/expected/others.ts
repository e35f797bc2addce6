// The pages of a comparison and of a batch.
import type { Batch, BudgetSplit, ComparedRun, Comparison, DataSummary, RunPair, RunResult } from "@mmm/core";
import type { Part } from "../read/part.ts";
import {
  chance,
  change,
  choice,
  column,
  count,
  date,
  dates,
  estimate,
  gain,
  has,
  iff,
  name,
  range,
  type Said,
  WORDS,
  when,
  wholeShare,
} from "../read/said.ts";
import { falling, moveOf, total } from "./context.ts";
import { intervals } from "./marks.ts";
import { forecastChart } from "./review.ts";

/** The opening of a page, under the id `decision`, and then its sections. */
export type Parts = Readonly<Record<string, Part | undefined | false>>;

const dataCell = ({ rows, first, last }: DataSummary): Said => [count(rows, "row"), date(first), date(last)];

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

const BADGES = {
  act: /^‹pass›Act/,
  "test-first": /^‹warn›Test/,
  withheld: /^‹fail›.*withheld/,
  failed: /^‹fail›Failed/,
  held: /^‹plain›Held/,
};

function splitPart({ brands, status, kpiUnit, ...split }: BudgetSplit): Part {
  const [current, planned] = [
    column(brands.map((own) => own.current)),
    column(brands.map((own) => own.planned)),
  ];
  const growth = (own: { current: number; planned: number }) =>
    own.current > 0 && { ...wholeShare(own.planned / own.current - 1), signed: true };
  const lines = brands.flatMap((brand) => brand.channels.map((own) => ({ ...own, brand: brand.name })));
  const compared = [/current/i, /planned/i, /change/i];
  return {
    h2: [split.budget],
    p: [
      [
        ...[
          iff(status !== "act", /test first/),
          change(split.gain.mean),
          kpiUnit === "money" ? /revenue/ : /KPI/,
          range(split.gain),
        ],
        ...[when(status === "act", /chance/, chance(split.probabilityOfGain)), split.shadowPrice],
        iff(kpiUnit === "money" && split.shadowPrice < 0.995, /less than it costs/),
      ],
    ],
    tables: [
      {
        ...{
          head: [/brand/i, ...compared, /verdict/i],
          total: [/total/i, current.total, planned.total, [], []],
        },
        rows: brands.map((own, i) => [
          name(own.name),
          current.parts[i],
          planned.parts[i],
          growth(own),
          BADGES[own.decision?.status ?? "held"],
        ]),
        values: brands.map((own) => [
          own.name,
          own.current,
          own.planned,
          own.planned / own.current,
          own.decision?.status,
        ]),
      },
      {
        ...{
          head: [/brand/i, /channel/i, ...compared, [/marginal/i, iff(kpiUnit === "money", /ROI/)]],
          wordy: [1],
        },
        rows: lines.map((own) => [
          name(own.brand),
          name(own.name),
          own.current,
          own.planned,
          growth(own),
          own.marginalRoi,
        ]),
        values: lines.map((own) => [
          own.brand,
          own.name,
          own.current,
          own.planned,
          own.planned / own.current,
          own.marginalRoi,
        ]),
      },
    ],
    summary: [/channel/, /reasons/],
    note: [
      ...brands.map((own) => own.held !== undefined && [name(own.name), /keeps/, own.held]),
      ...split.notes,
      ...brands.map(({ decision, ...own }) => decision && [name(own.name), decision.reasons.join(" ")]),
    ],
  };
}

const outcomeOf = ({ data, kpi }: RunResult) => (data.kpiUnit === "money" ? "revenue" : kpi);

/** Returns are set side by side only for one channel and one kind of outcome. */
function returnsPart(sound: readonly { name: string; result: RunResult }[]): Part {
  const lines = sound.flatMap(({ name: brand, result }) =>
    result.channels.map((own) => ({ ...own, brand, outcome: outcomeOf(result) })),
  );
  const keys = [...new Set(lines.map((own) => `${own.name} ${own.outcome}`))];
  const grouped = keys.map((key) =>
    falling(
      lines.filter((own) => `${own.name} ${own.outcome}` === key),
      ({ roi }) => roi.mean,
    ),
  );
  const groups = falling(grouped, (group) => total(group, ({ spend }) => spend));
  const folds = groups.map(({ length }) => length > 12 && count(length, "brand"));
  return {
    p: [/withheld/],
    key: [/interval/],
    h3: groups.map(([own]) => name(own.name)),
    summary: [...folds.slice(0, 12), groups.length > 12 && [groups.length - 12, /more/], ...folds.slice(12)],
    charts: groups.map((group) => {
      const [{ name, outcome }] = group;
      const series = [{ form: "dot", intervals: group.map(({ roi }) => roi) }] as const;
      return intervals(
        name,
        has(new RegExp(`^${outcome} per`, "i")),
        group.map(({ brand }) => brand),
        series,
        outcome === "revenue",
      );
    }),
  };
}

export function batchParts({ runs, split, problems }: Batch): Parts {
  const all = runs.map((run) => ({ ...run, verdict: run.result?.decision.status ?? ("failed" as const) }));
  const sound = all.flatMap(({ name, result, verdict }) =>
    result && verdict !== "withheld" ? { name, result } : [],
  );
  const unsound = all.filter((run) => !sound.some(({ name }) => name === run.name));
  const tally = Object.entries({
    act: /^ to act/,
    "test-first": /^ to test/,
    withheld: /^ \w+ advice withheld/,
    failed: /^ failed/,
  }).map(([verdict, words]) => {
    const { length } = all.filter((run) => run.verdict === verdict);
    return length > 0 && [length, words];
  });
  const shown = (run: (typeof all)[number]) => (unsound.includes(run) ? undefined : run.result);
  return {
    decision: {
      alert: [problems.length > 0 && problems.join(" ")],
      p: [/brand/],
      h1: [[count(runs.length, "brand"), tally]],
    },
    split: split && splitPart(split),
    brands: {
      p: [/own plan/],
      tables: [
        {
          ...{ head: [/brand/i, /verdict/i, /data/i, /budget/, /gain/], wordy: [1] },
          rows: all.map((run) => {
            const [{ result }, own] = [run, shown(run)];
            const [value, interval] = own ? (gain(own.plan.gain) as Said[]) : [];
            return [
              name(run.name),
              BADGES[run.verdict],
              result && dataCell(result.data),
              result?.plan.budget,
              own && [value, name(outcomeOf(own)), interval],
            ];
          }),
          values: all.map((run) => [
            run.name,
            run.verdict,
            run.result?.data.rows,
            run.result?.plan.budget,
            shown(run)?.plan.gain.mean,
          ]),
        },
      ],
    },
    returns: sound.length > 0 && returnsPart(sound),
    trouble: unsound.length > 0 && {
      ...{ p: [/failed/], h3: unsound.map((run) => name(run.name)) },
      note: unsound.flatMap((run) => run.result?.decision.reasons ?? run.problems),
    },
  };
}
