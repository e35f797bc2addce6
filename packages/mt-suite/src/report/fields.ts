// Every cell of every CSV table, against the field that its column names.
import type { Analysis, Backtest, Batch, Comparison } from "@mmm/core";
import { allOf, close, type Expectation, identical, isTrue, property } from "@mmm/metamorphic";
import { analysisTables, planTables, readTables } from "../results/shown/tables.ts";
import { broughtBy } from "./expected/budgets.ts";
import { batchOf, comparisonOf } from "./made-up/others.ts";
import { type MadeUp, reportOf } from "./made-up/report.ts";
import { backtestOf } from "./made-up/review.ts";
import { stories } from "./made-up/story.ts";
import { columnsOf, readCsv, type Tables } from "./read-csv.ts";

type Expected = Parameters<typeof readTables>[2];

function analysisRows(analysis: Analysis, backtest?: Backtest): Expected {
  const { channels, profiles, plan, schedule } = analysis;
  return {
    ...analysisTables(analysis),
    "best-frequency": channels.flatMap(({ name, bestFrequency: best, frequencyMove }) =>
      frequencyMove ? { channel: name, best, ...frequencyMove } : [],
    ),
    "frequency-curves": profiles.flatMap(({ name, byFrequency = [] }) =>
      byFrequency.map((own) => ({ channel: name, ...own })),
    ),
    "effect-over-time": profiles.flatMap(({ name, overTime = [] }) =>
      overTime.map((own) => ({ channel: name, ...own })),
    ),
    "plan-frequencies": plan.frequencies,
    schedule: schedule?.schedule.flatMap(({ date, ...amounts }) =>
      schedule.channels.map(({ name }) => ({
        date,
        channel: name,
        ...Object.fromEntries(
          Object.entries(amounts).map(([key, own]) => [key, Reflect.get(Object(own), name)]),
        ),
      })),
    ),
    "schedule-totals": schedule && planTables(schedule).plan,
    backtest: backtest?.folds.flatMap(({ start, converged, periods }) =>
      periods.map((own) => ({ ...own, foldStart: start, converged })),
    ),
  };
}

export function comparisonRows({ runs, channels, pairs }: Comparison): Expected {
  return {
    "compare-returns": runs.flatMap((run, r) =>
      channels.flatMap(({ name, roi }) => {
        const { mean, sds, changed } = pairs[r - 1]?.returns.find((own) => own.name === name) ?? {};
        return roi[r]
          ? {
              run: run.name,
              channel: name,
              roi: roi[r],
              change: mean?.change,
              changeMcse: mean?.mcse,
              changeInSds: sds,
              changed,
            }
          : [];
      }),
    ),
    "compare-plans": runs.flatMap(
      ({ name, plan }) =>
        plan?.channels.map((own) => ({ ...own, ...plan.window, run: name, channel: own.name })) ?? [],
    ),
    "compare-differences": pairs.flatMap(({ run, differences }) =>
      differences.map((own) => ({ run, ...own })),
    ),
    "compare-advice": pairs.flatMap(
      ({ run, advice }) =>
        advice?.channels.map(({ name, current, planned: [plannedFirst, planned] }) => ({
          run,
          channel: name,
          current,
          plannedFirst,
          planned,
          changed: advice.changed,
        })) ?? [],
    ),
    "compare-accuracy": pairs.flatMap(({ run, accuracy: own }) =>
      own ? { ...own, run, elpdFirst: own.elpd[0], elpd: own.elpd[1], unreliableRows: own.unreliable } : [],
    ),
    "compare-forecast": pairs.flatMap(
      ({ run, forecast }) =>
        forecast?.periods.map((own) => ({ ...own, run, forecastBy: forecast.run })) ?? [],
    ),
    "compare-causes": pairs.flatMap(
      ({ run, explanation }) =>
        explanation?.channels.flatMap(({ name, parts }) =>
          parts.map((own) => ({ ...own, run, channel: name, changeMcse: own.mcse })),
        ) ?? [],
    ),
  };
}

function batchRows({ runs, split }: Batch): Expected {
  const about = ({ name, result }: Batch["runs"][number]) => ({
    run: name,
    verdict: result?.decision.status,
    kpiUnit: result?.data.kpiUnit,
  });
  return {
    "batch-runs": runs.map((run) => ({
      ...run,
      ...about(run),
      ...run.result?.plan,
      converged: run.result?.converged,
      problems: run.problems.join(" "),
    })),
    "batch-returns": runs.flatMap(
      (run) => run.result?.channels.map((own) => ({ ...own, ...about(run), channel: own.name })) ?? [],
    ),
    "batch-split": (split?.brands ?? []).flatMap(({ name: run, decision, channels, ...brand }): object[] =>
      decision
        ? channels.map((own) => ({ ...own, run, verdict: decision.status, channel: own.name }))
        : [{ ...brand, run, verdict: "held" }],
    ),
  };
}

/** The tables are these, and each cell is its field. A table with no rows is there only if `isKept` says so. */
function holds(tables: Tables, expected: Expected, isKept: (name: string) => boolean): Expectation {
  const names = Object.entries(expected).flatMap(([name, rows]) =>
    rows?.length || isKept(name) ? `${name}.csv` : [],
  );
  const headers = tables.map(({ text }) => readCsv(text)[0]);
  return allOf({
    files: identical(tables.map(({ name }) => name).sort(), names.sort()),
    cells: readTables(Object.fromEntries(tables.map(({ name, text }) => [`./${name}`, text])), ".", expected),
    form: tables.map(({ name, text }, i) =>
      isTrue(
        /^\ufeff.*\r\n$/s.test(text) &&
          headers[i].every((column) => /^[a-z][a-z\d_]*$/.test(column)) &&
          readCsv(text).every((row) => row.length === new Set(headers[i]).size),
        `${name} has a byte order mark, distinct names for its columns and whole rows`,
      ),
    ),
  });
}

const snake = (key: string) => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** A measure that only some analyses have gets its columns exactly when a row has it. */
function hasColumns(tables: Tables, expected: Expected, file: string, keys: readonly string[]): Expectation {
  const [header = []] = readCsv(tables.find(({ name }) => name === `${file}.csv`)?.text ?? "");
  const rows = expected[file] ?? [];
  const found = keys.filter((key) => header.includes(snake(key)) || header.includes(`${snake(key)}_mean`));
  return allOf({
    [`the columns of ${file}`]: identical(
      found,
      keys.filter((key) => rows.some((row) => Reflect.get(row, key) !== undefined)),
    ),
  });
}

function curvesHold(tables: Tables, made: MadeUp): Expectation {
  const { numbers, texts } = columnsOf(tables, "curves.csv");
  const [spends, channels, beyond] = [numbers("spend"), texts("channel"), texts("extrapolated")];
  const cells = ["mean", "sd", "q05", "median", "q95"].map(
    (key) => [key, numbers(`outcome_${key}`)] as const,
  );
  return made.input.analysis.plan.channels.map(({ name, spent, planned, observedMax }) => {
    const rows = [...spends.keys()].filter((row) => channels[row] === name);
    const grid = rows.map((row) => spends[row]);
    const top = grid[grid.length - 1];
    const isFine = grid.every(
      (spend, i) => i === 0 || (spend > grid[i - 1] && spend - grid[i - 1] < top / 8),
    );
    return allOf({
      grid: isTrue(
        grid[0] === 0 &&
          isFine &&
          top >= Math.max(2 * spent, 1.1 * planned) &&
          top <= (Math.max(2.5 * spent, 1.5 * planned) || observedMax),
        "it rises by small steps from 0 to twice today's spend, and past the plan's",
        grid,
      ),
      marks: isTrue(
        [spent, planned, observedMax].every((spend) => spend > top || grid.includes(spend)),
        "it holds today, the plan and the edge of the data",
      ),
      outcome: rows.map((row) =>
        close(
          Object.fromEntries(cells.map(([key, own]) => [key, own[row]])),
          broughtBy(made, name, spends[row]),
          { atol: 1e-12 * top, rtol: 1e-9 },
        ),
      ),
      beyond: identical(
        rows.map((row) => beyond[row]),
        grid.map((spend) => `${spend > observedMax}`),
      ),
    });
  });
}

const TABLES = { basis: "theorem", cost: "slow", runs: 20, mustSucceed: true, source: stories() } as const;

export const analysisFields = property({
  ...{ ...TABLES, id: "report.tables-hold-fields", operations: ["report.tables"] },
  claim:
    "An analysis has exactly the tables and optional columns that it has figures for, and each cell is the field that its column names.",
  async check(story, { call }) {
    const made = reportOf({ ...story, funnel: story.channels > 1 && story.regions === 0 });
    const { analysis, response } = made.input;
    const backtest = analysis.forecast && story.seed % 3 > 0 ? backtestOf(story, 10) : undefined;
    const tables = await call<Tables>("report.tables", { analysis, response, backtest });
    const expected = analysisRows(analysis, backtest);
    const isKept = (name: string) =>
      ["frontier", "experiments", "checks"].includes(name) ||
      (name === "studies" && Boolean(analysis.calibration));
    const optional =
      "totalRoi costPerUnit slope delay lagShape frequencyHalf frequencySlope recentRoi effectChange".split(
        " ",
      );
    return [
      holds(
        tables.filter(({ name }) => name !== "curves.csv"),
        expected,
        isKept,
      ),
      hasColumns(tables, expected, "channels", [
        "contribution",
        "roi",
        "marginalRoi",
        "decay",
        "half",
        ...optional,
      ]),
      hasColumns(tables, expected, "returns", ["totalRoi", "costPerUnit"]),
      hasColumns(tables, expected, "forecast", ["units"]),
      hasColumns(tables, expected, "plan", ["induced"]),
      curvesHold(tables, made),
    ];
  },
});

export const otherFields = property({
  ...{ ...TABLES, id: "report.other-tables", operations: ["report.comparison", "report.batch"] },
  claim:
    "A comparison and a batch always have all of their tables, so that no older file outlives its run, and each cell is the field that its column names.",
  async check(story, { call }) {
    const [comparison, batch] = [comparisonOf(story), batchOf(story)];
    const tablesOf = async (operation: string, input: object) =>
      (await call<{ tables: Tables }>(operation, input)).tables;
    return [
      holds(await tablesOf("report.comparison", { comparison }), comparisonRows(comparison), () => true),
      holds(await tablesOf("report.batch", { batch }), batchRows(batch), () => true),
    ];
  },
});
