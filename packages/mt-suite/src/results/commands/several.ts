// The commands that take several fits. Each samples a few draws for real, and nothing depends on their being good ones.
import type { Analysis, Backtest, Batch, Comparison } from "@mmm/core";
import { allOf, close, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../../arithmetic.ts";
import { addDays } from "../../calendar.ts";
import { comparisonRows } from "../../report/fields.ts";
import { times } from "../../sampler/targets.ts";
import { csvOf } from "../cases/market.ts";
import { caseOf } from "../cases/project.ts";
import { diceFor, recipes } from "../cases/recipe.ts";
import { compared } from "../oracle/expected.ts";
import { readSavedFit } from "../oracle/saved-fit.ts";
import { readTables } from "../shown/tables.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "./running.ts";

const SMALL = {
  ...COMMANDS,
  basis: "theorem",
  cost: "refit",
  runs: 1,
  source: recipes({
    ...{
      calendar: fc.constantFrom("daily", "monthly"),
      geos: fc.constant(1),
      channels: fc.constant(2),
      model: fc.constant("basic"),
    },
    ...{
      worth: fc.constant("default"),
      goal: fc.constant("default"),
      draws: fc.constant("sure"),
      traits: fc.constant([]),
    },
  }),
} as const;

const SAMPLING = { chains: 2, warmup: 20, draws: 6 };
const mean = (values: readonly number[]) => sum(values) / values.length;

export const compareOptions = property({
  ...{ ...SMALL, id: "results.compare-options", runs: 2 },
  claim:
    "`mmm compare` sets the saved draws side by side, explains a change only if asked, and writes the tables of what it prints.",
  async check(recipe, { call, seed }) {
    const { project, rows } = caseOf(recipe, seed);
    const switches = { strict: true, quiet: true };
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      files: {
        ...project.files,
        "later.csv": csvOf(rows.map((row, i) => (i === 3 ? { ...row, sales: 2 * Number(row.sales) } : row))),
      },
      commands: [
        ["fit", "./config.json", ...argsOf({ data: "./later.csv", out: "./later", seed, ...SAMPLING })],
        ["compare", "./fit", "./later", ...argsOf({ explain: true, out: "./both", json: true, ...switches })],
        ["compare", "./later", "./fit", "--json"],
      ],
    });
    const [explained, plain] = printed.slice(1).map(({ stdout }) => jsonOf<Comparison>(stdout));
    const means = [project.given, readSavedFit(files["later/fit.safetensors"])].map(({ draws }) =>
      times(2, (c) => mean(draws.map(({ media }) => media[c].roi))),
    );
    const changes = times(2, (c) => means[1][c] - means[0][c]);
    return [
      ...[obeys(printed[1], switches, false), obeys(printed[2], {})],
      compared(explained, {
        runs: [{ name: "fit" }, { name: "later" }],
        channels: times(2, (c) => ({ roi: means.map((own) => ({ mean: own[c] })) })),
      }),
      close(
        explained.pairs[0].explanation?.channels.map(({ parts }) => sum(parts.map(({ change }) => change))),
        changes,
        { atol: 1e-9 },
      ),
      compared(plain.pairs, [
        {
          run: "fit",
          explanation: undefined,
          returns: changes.map((change) => ({ mean: { change: -change } })),
        },
      ]),
      identical(jsonOf(files["both/compare.json"]), explained),
      readTables(files, "both", comparisonRows(explained)),
    ];
  },
});

export const backtestOptions = property({
  ...{ ...SMALL, id: "results.backtest-options", runs: 2 },
  claim:
    "`mmm forecast --backtest` scores as many folds as were asked for, each as long as the horizon, against the data's last periods.",
  async check(recipe, { call, seed }) {
    const {
      project,
      model: { data },
    } = caseOf(recipe, seed, { refits: true });
    const { oneOf } = diceFor(recipe, "command");
    const [folds, horizon] = oneOf([1, 3], [2, 1], [2, 3]);
    const commands = [["forecast", "./fit", ...argsOf({ backtest: true, folds, horizon, json: true })]];
    const [printed] = (await call<Ran>("results.commands", { ...project, commands })).printed;
    const { backtest } = jsonOf<{ backtest?: Backtest }>(printed.stdout);
    const first = data.dates.length - folds * horizon;
    const periods = backtest?.folds.flatMap((fold) => fold.periods) ?? [];
    return [
      obeys(printed, {}),
      compared(backtest, {
        horizon,
        folds: times(folds, (f) => ({
          periods: times(horizon, (t) => ({
            date: data.dates[first + f * horizon + t],
            actual: data.kpi[first + f * horizon + t],
          })),
        })),
        error:
          sum(periods.map(({ actual, kpi }) => Math.abs(actual - kpi.mean))) / sum(data.kpi.slice(first)),
        coverage: mean(periods.map(({ actual, kpi }) => Number(actual >= kpi.q05 && actual <= kpi.q95))),
      }),
    ];
  },
});

export const batchOptions = property({
  ...{ ...SMALL, id: "results.batch-options", runs: 2 },
  claim:
    "A brand of `mmm batch` gets the analysis that `mmm analyze` gives its rows under the same options. A rerun skips it unless forced, and a budget is not split on a fit that has not converged.",
  async check(recipe, { call, seed }) {
    const {
      project: { config },
      rows,
      model: { data },
    } = caseOf(recipe, seed);
    const asOf = addDays(data.dates[data.dates.length - 1], 200);
    const study = { channel: "tv", estimate: 1.5, se: 0.5, end: data.dates[20] };
    const shared = { ledger: "./ledger.db", asOf, seed, ...SAMPLING };
    const switches = { strict: true, quiet: true };
    const batch = (more: object) => [
      "batch",
      "./config.json",
      ...argsOf({ ...shared, by: "brand", out: "./all", jobs: 1, json: true, ...more }),
    ];
    const { printed, files } = await call<Ran>("results.commands", {
      config,
      files: {
        "data.csv": csvOf(rows.map((row) => ({ ...row, brand: "ours" }))),
        "studies.json": JSON.stringify([
          { ...study, id: "counted" },
          { ...study, id: "later", end: addDays(asOf, 1) },
        ]),
      },
      commands: [
        ["ledger", "import", "./studies.json", "--ledger", "./ledger.db"],
        ["analyze", "./config.json", ...argsOf({ ...shared, out: "./alone" })],
        ...[batch(switches), batch({ budget: 1000 }), batch({ split: true, force: true })],
      ],
    });
    const batches = printed.slice(2).map(({ stdout }) => jsonOf<Batch>(stdout));
    const [alone, ours] = ["alone", "all/ours"].map((folder) =>
      jsonOf<Analysis>(files[`${folder}/analysis.json`]),
    );
    return allOf({
      ended: obeys(printed[2], switches, false),
      same: identical({ ...ours, warnings: [] }, { ...alone, warnings: [] }),
      options: compared(ours, {
        provenance: { seed, chains: 2, draws: 6 },
        calibration: { asOf, leftOut: [{ id: "later" }] },
      }),
      skipped: identical(
        batches.map(({ runs }) => runs?.map(({ status }) => status)),
        [["done"], ["unchanged"], ["done"]],
      ),
      // So few draws have not converged, and no money may move on such a fit.
      split: isTrue(
        batches.every(({ split, problems }, i) => !split && problems.length > 0 === i > 0),
        "only a split that was asked for is refused",
        batches.map(({ problems }) => problems),
      ),
    });
  },
});
