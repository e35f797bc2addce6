// What the other commands print of made-up results, with the parts that a small fit seldom has.
import type { Backtest, Batch, Comparison, Plan, Returns } from "@mmm/core";
import { allOf, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { batchOf, comparisonOf } from "../report/made-up/others.ts";
import { linesOf, planOf } from "../report/made-up/plan.ts";
import { reportOf } from "../report/made-up/report.ts";
import { backtestOf, forecastOf, returnsOf } from "../report/made-up/review.ts";
import { stories } from "../report/made-up/story.ts";
import { readerOf } from "../results/shown/reader.ts";
import { readForecast, readPlan, readReturns, withInterval } from "../results/shown/terminal.ts";
import { has, PARTS, partOf, rowsUnder } from "./projects.ts";

const MADE_UP = { ...PARTS, runs: 40, source: stories({ scale: fc.constantFrom(40, 3e5) }) } as const;

const count = (text: string, words: string) => text.split(words).length - 1;

function planWords(text: string, plan: Plan, isMoney: boolean, isOrder: boolean) {
  const { channels, regions, scenario, frontier, goal, targetRoi } = plan;
  const rows = [
    ...channels,
    ...regions.flatMap((own) => own.channels),
    ...(scenario?.channels ?? []),
    ...frontier,
  ];
  const goals = {
    budget: "a fixed",
    profit: "the most",
    target: "the least",
    marginalRoi: "a target marginal",
  };
  return [
    has(text, ` for ${targetRoi ? `an average ${isMoney ? "ROI" : "cost"}` : goals[goal]}`),
    has(text, "the chance of a gain", isOrder),
    has(text, "if the model is right", !isOrder),
    has(text, /\bROI\b/, isMoney),
    has(text, "Net of that", isMoney),
    has(text, "units of the KPI", !isMoney),
    has(text, "in those draws", Boolean(plan.cautious)),
    has(text, "Caution gives up", Boolean(plan.cautious)),
    identical(count(text, "beyond the data"), rows.filter(({ extrapolated }) => extrapolated).length),
    plan.notes.map((note) => has(text, note)),
  ];
}

export const planText = property({
  ...MADE_UP,
  id: "commands.plan-text",
  claim:
    "A plan's text names its goal, marks each spend beyond the data, nets only money against money, speaks of ROI only for money, and gives a chance of a gain only under a verdict to act.",
  async check(story, trial) {
    const made = planOf(story, linesOf(story), 10);
    const binding = Array.from({ length: story.channels + 2 }, () => made.binding).flat();
    const plan = { ...made, binding };
    const text = [
      await partOf(trial, "planText", plan, story.money ? "money" : "count", story.verdict),
      await partOf(trial, "frontierText", plan),
    ].join("\n\n");
    const { diagnostics } = reportOf(story).input.analysis;
    return [
      readPlan(text, plan, diagnostics, []).map(({ comparisons }) => comparisons),
      planWords(text, plan, story.money, story.verdict === "act"),
    ];
  },
});

function readBacktest(text: string, backtest: Backtest) {
  const { folds, horizon, notes } = backtest;
  const read = readerOf("mmm forecast --backtest", text);
  read.says("Backtest: # refit… forecasting # period", folds.length, horizon);
  const scores = (own: Backtest | Backtest["folds"][number]) => [own.error, own.lastYearError, own.coverage];
  read.table("Forecast from Actual", [
    ...folds.map((own) => [own.start, own.actual, withInterval(own.total), scores(own)] as const),
    ["All", scores(backtest)],
  ]);
  return [read.finished(), notes.map((note) => has(text, note))];
}

/** Each cell of the table of periods lies under its own heading, also where others are empty. */
function returnsColumns(text: string, { periods }: Returns, isMoney: boolean) {
  const [total, change] = isMoney ? ["Total ROI", "ROI on"] : ["Total units from 1", "Units from 1 on"];
  const rows = periods.flatMap(({ channels, paid }) => [...channels, paid]);
  const [header, ...lines] = text.split("\n").slice(1, rows.length + 2);
  const filled = (heading: string) =>
    lines.map(
      (line) =>
        header.includes(heading) && /\d/.test(line[header.indexOf(heading) + heading.length - 1] ?? ""),
    );
  return [
    identical([total, "Cost per unit", `${change} a year before`].map(filled), [
      rows.map((own) => "totalRoi" in own),
      rows.map(({ costPerUnit }) => Boolean(costPerUnit)),
      rows.map(({ change }) => Boolean(change?.roi)),
    ]),
    has(text, /\bROI\b/, isMoney),
    identical(count(text, "(part)"), periods.filter(({ partial }) => partial).length),
  ];
}

export const reviewText = property({
  ...MADE_UP,
  id: "commands.review-text",
  claim:
    "The text of returns, of a forecast and of a backtest has each of their figures under its own heading, total returns included, and all of their notes.",
  source: stories({ scale: fc.constantFrom(40, 3e5), channels: fc.constantFrom(2, 3) }),
  async check(story, trial) {
    const { diagnostics } = reportOf(story).input.analysis;
    const [made, forecast, backtest] = [returnsOf(story), forecastOf(story, 10), backtestOf(story, 10)];
    const compared = { earlier: made.periods[0], later: made.periods[0] };
    const periods = made.periods.map((own) => ({ ...own, label: own.label.replace(/\d/g, "x"), compared }));
    const returns = { ...made, periods };
    const [past, ahead] = [
      await partOf(trial, "returnsText", returns),
      await partOf(trial, "forecastText", forecast),
    ];
    return allOf({
      returns: [
        readReturns(past, returns, diagnostics).finished(),
        returnsColumns(past, returns, story.money),
        returns.notes.map((note) => has(past, note)),
      ],
      forecast: [
        readForecast(ahead, forecast, diagnostics).finished(),
        forecast.assumptions.map((note) => has(ahead, note)),
      ],
      backtest: readBacktest(await partOf(trial, "backtestText", backtest), backtest),
    });
  },
});

function readPair(text: string, first: string, pair: Comparison["pairs"][number]) {
  const { run, explanation, advice, accuracy, forecast, differences } = pair;
  const read = readerOf("mmm compare", text.replace(/^(?= *Channel )/gm, "\n"));
  const channels = explanation?.channels ?? [];
  const causes = channels[0]?.parts.map(
    ({ cause }) => cause[0].toUpperCase() + cause.slice(1).replace("-", " "),
  );
  if (causes)
    read.table(
      `Channel ${causes.join(" ")}`,
      channels.map(({ name, parts }) => [name, parts.map(({ change }) => change)]),
    );
  if (advice)
    read.table(
      `Channel Current ${first} ${run}`,
      advice.channels.map(({ name, current, planned }) => [name, current, planned]),
    );
  const sentences = [pair, explanation, advice, accuracy, forecast].flatMap((own) => own?.finding ?? []);
  return [
    read.comparisons,
    identical(
      rowsUnder(text, /Channel +(Restated|Settings|New)/, channels.length).map((row) =>
        row.match(/\(?[-+]?\d[\d.]*/g)?.map((cell) => !cell.startsWith("(")),
      ),
      channels.map(({ parts }) => parts.map(({ beyondError }) => beyondError)),
    ),
    [
      ...sentences,
      ...pair.notes,
      ...(forecast?.assumptions ?? []),
      ...differences.map(({ what }) => what),
    ].map((sentence) => has(text, sentence)),
  ];
}

function batchWords(text: string, warnings: readonly string[], { runs, split }: Batch) {
  const named = (own: Batch["runs"]) => own.slice(0, 3).map(({ name }) => name);
  const unsettled = runs.filter(({ result }) => result && !result.converged);
  const warning = warnings.find((own) => own.endsWith("not converged.")) ?? "";
  return [
    ["done", "unchanged", "failed"].map((status) => {
      const { length } = runs.filter((run) => run.status === status);
      return has(text.split("\n")[0], length > 0 ? ` ${length} ${status}` : status, length > 0);
    }),
    identical(warning.match(/brand \w+/g)?.slice(0, 3) ?? [], named(unsettled)),
    (split?.brands ?? []).map(({ name, held, decision }) => [
      has(text, new RegExp(`${name} [-+\\d,. ]+ ${decision?.status ?? "held"}`)),
      has(text, `${name} keeps what it spent. ${held ?? ""}`, Boolean(held)),
    ]),
    has(text, "chance of a gain", split?.status === "act"),
    (split?.notes ?? []).map((note) => has(text, note)),
  ];
}

export const severalText = property({
  ...MADE_UP,
  id: "commands.several-text",
  claim:
    "A comparison's text has each pair's causes, in brackets just where they are within error, and all of its findings. A batch's counts its runs by status, and gives each brand its own verdict.",
  async check(story, trial) {
    const [comparison, batch] = [comparisonOf(story), batchOf(story)];
    const [, ...texts] = (await partOf(trial, "comparisonText", comparison)).split("What differs in");
    return allOf({
      comparison: comparison.pairs.map((pair, i) => readPair(texts[i] ?? "", comparison.runs[0].name, pair)),
      batch: batchWords(
        await partOf(trial, "batchText", batch),
        await partOf<string[]>(trial, "runWarnings", batch),
        batch,
      ),
    });
  },
});
