// Commands that take what another wrote, or several inputs at once.
import type { Forecast } from "@mmm/core";
import { allOf, close, identical, property, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { csvOf } from "../results/cases/market.ts";
import { caseOf } from "../results/cases/project.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { startOf } from "../results/oracle/periods.ts";
import { times } from "../sampler/targets.ts";
import { has, plain } from "./projects.ts";

const PERIODS = 3;

export const planAndFuture = property({
  ...COMMANDS,
  id: "commands.plan-and-future",
  claim:
    "Given a plan and a file, a forecast takes the plan's spend and the file's controls, and says so. Dates that differ, and options that cannot both hold, are refused.",
  basis: "theorem",
  runs: 3,
  source: plain({ geos: fc.constant(1), worth: fc.constant("default"), traits: fc.constant(["controls"]) }),
  async check(recipe, { call, seed }) {
    const { project, model } = caseOf(recipe, seed, { draws: 4 });
    const { between } = diceFor(recipe, "command");
    const dates = times(PERIODS + 1, (t) => startOf(model.data, model.data.dates.length + t));
    const [price, planned] = [between(40, 60), between(100, 900)];
    const plan = {
      window: { start: dates[0], end: dates[PERIODS - 1] },
      channels: [{ name: "tv", planned }],
    };
    const future = (count: number, more = {}) =>
      csvOf(dates.slice(0, count).map((date) => ({ date, price, ...more })));
    const options = [
      { plan: "./plan.json", future: "./spend.csv" },
      { plan: "./plan.json" },
      { future: "./price.csv" },
      { plan: "./plan.json", future: "./longer.csv" },
      { future: "./price.csv", horizon: 2 },
      { folds: 2 },
    ];
    const { printed } = await call<Ran>("results.commands", {
      ...project,
      files: {
        ...project.files,
        "plan.json": JSON.stringify({ format: 1, plan }),
        "spend.csv": future(PERIODS, { tv_spend: 7 }),
        "price.csv": future(PERIODS),
        "longer.csv": future(PERIODS + 1),
      },
      commands: options.map((own) => ["forecast", "./fit", ...argsOf({ ...own, json: true })]),
    });
    const ended = identical(
      printed.map(({ code }) => code),
      [0, 0, 0, 2, 2, 2],
    );
    const [both, ofPlan, ofFile] = printed.map(({ stdout }) => jsonOf<Partial<Forecast>>(stdout));
    return allOf({
      ended,
      channels: close(both.channels, ofPlan.channels, { rtol: 1e-9 }),
      baseline: close(both.baseline?.mean, ofFile.baseline?.mean, { rtol: 1e-9 }),
      said: [
        has(`${both.assumptions}`, "The plan's spend replaces the file's"),
        has(`${both.assumptions}`, "keeps the timing"),
        has(printed[3].stderr, `must run from ${dates[0]} to ${dates[PERIODS - 1]}`),
      ],
    });
  },
});

/** In base 64, as PowerShell saves what a command prints. */
const utf16 = (text: string) => btoa(`\xff\xfe${[...text].map((letter) => `${letter}\0`).join("")}`);

export const ledgerFiles = property({
  ...COMMANDS,
  id: "commands.ledger-files",
  claim:
    "An export imports as the same events, however a shell saved it, and is refused with its line if cut or damaged. What was recorded on a day is in the ledger by that day.",
  basis: "theorem",
  runs: 3,
  source: seeds(),
  async check(seed, { call }) {
    const { between, oneOf } = diceFor({ seed }, "studies");
    const ids = ["a", "b", "c"];
    const run = async (
      files: Ran["files"],
      ...commands: (readonly [string, Parameters<typeof argsOf>[0]])[]
    ) =>
      call<Ran>("results.commands", {
        files,
        commands: commands.map(([words, options]) => [
          "ledger",
          ...words.split(" "),
          ...argsOf({ ledger: "./first.db", ...options }),
        ]),
      });
    const first = await run(
      {},
      ...ids.map((id) => ["add", { id, channel: "tv", estimate: between(1, 3), se: 0.5 }] as const),
      ["export", {}],
      ["show c", { json: true }],
    );
    const [text, shown] = first.printed.slice(ids.length).map(({ stdout }) => stdout);
    const { history } = jsonOf<{ history?: { recordedAt: string }[] }>(shown);
    if (!history) return first.printed.map((own) => obeys(own, {}));
    const [day, lines] = [history[0].recordedAt.slice(0, 10), text.trim().split("\n")];
    const ledger = "./second.db";
    const { printed } = await run(
      {
        "first.db": first.files["first.db"],
        "shell.txt": utf16(lines.join(oneOf("\r\n", "\n", "\r\n\r\n"))),
        "cut.jsonl": lines.slice(1).join("\n"),
        "damaged.jsonl": [lines[0], "", lines[1].slice(0, 20), lines[2]].join("\n"),
      },
      ["import ./cut.jsonl", { ledger }],
      ["import ./damaged.jsonl", { ledger }],
      ["import ./shell.txt", { ledger, json: true }],
      ["export", { ledger }],
      ["list", { recordedBy: day, json: true }],
      ["list", { recordedBy: addDays(day, -2), json: true }],
    );
    return allOf({
      ended: identical(
        printed.map(({ code }) => code),
        [2, 2, 0, 0, 0, 0],
      ),
      refusals: [has(printed[0].stderr, "is incomplete"), has(printed[1].stderr, "damaged.jsonl, line 3:")],
      imported: [compared(jsonOf(printed[2].stdout), { added: ids }), identical(printed[3].stdout, text)],
      recorded: compared(
        printed.slice(4).map(({ stdout }) => jsonOf(stdout)),
        [{ version: ids.length }, { version: 0 }],
      ),
    });
  },
});

export const fitText = property({
  ...COMMANDS,
  id: "commands.fit-again",
  claim:
    "`mmm fit` says that a short fit has not converged, and that an analysis in its folder is now out of date. Neither `simulate` nor `init` replaces a user's file.",
  basis: "theorem",
  cost: "refit",
  runs: 2,
  source: plain({ geos: fc.constant(1), channels: fc.constant(2), calendar: fc.constant("monthly") }),
  async check(recipe, { call, seed }) {
    const { project } = caseOf(recipe, seed, { draws: 2 });
    const fit = (out: string) => [
      "fit",
      "./config.json",
      ...argsOf({ out, seed, chains: 1, warmup: 5, draws: 4 }),
    ];
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      files: { ...project.files, "own.yaml": "Mine" },
      beside: { "analysis.json": "{}" },
      commands: [
        fit("./fit"),
        fit("./new"),
        ["simulate", "--out", "./"],
        ["init", "./data.csv", "--out", "./own.yaml"],
      ],
    });
    return allOf({
      ended: identical(
        printed.map(({ code }) => code),
        [0, 0, 2, 2],
      ),
      said: printed
        .slice(0, 2)
        .map(({ stdout, stderr }, i) => [
          has(stdout, /^NOT CONVERGED.* tv \d.* search \d.*has NOT converged/),
          has(stderr, "The fit has not converged"),
          has(stderr, "from an earlier fit", i === 0),
        ]),
      kept: identical(
        ["data.csv", "own.yaml", "fit/analysis.json"].map((name) => files[name]),
        [project.files["data.csv"], "Mine", "{}"],
      ),
    });
  },
});
