// The page of a batch.
import type { Batch, BudgetSplit, RunResult } from "@mmm/core";
import type { Part } from "../read/part.ts";
import {
  chance,
  change,
  column,
  count,
  gain,
  has,
  iff,
  name,
  range,
  type Said,
  when,
  wholeShare,
} from "../read/said.ts";
import { BADGES, dataCell, type Parts } from "./comparison.ts";
import { falling, total } from "./context.ts";
import { intervals } from "./marks.ts";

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
