// The terminal's summary of made-up analyses, which have every optional part. Its words count as much as its figures.
import type { Analysis, Calibration, Decision } from "@mmm/core";
import { allOf, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { calibrationOf } from "../report/made-up/findings.ts";
import { reportOf } from "../report/made-up/report.ts";
import { stories } from "../report/made-up/story.ts";
import { interval, readerOf } from "../results/shown/reader.ts";
import { readSummary, withInterval } from "../results/shown/terminal.ts";
import { has, PARTS, partOf, rowsUnder } from "./projects.ts";

/** The tables of channels that drive others, or have a frequency or a varying effect. It gives the text without them. */
function readMedia(text: string, { channels, data }: Analysis) {
  const read = readerOf("mmm analyze", text.replace(/^ *The gain is what[\s\S]*?\n\n/m, "\n"));
  const isCount = data.kpiUnit === "count";
  read.table(
    isCount ? "Driver Total cost per unit" : "Driver Total ROI",
    channels.flatMap(({ name, totalRoi: total, drives = [] }) =>
      drives.map(({ name: driven, spend, contribution }, i) => [
        i === 0 ? name : driven,
        i === 0 &&
          total &&
          (isCount ? [1 / total.median, 1 / total.q95, 1 / total.q05] : withInterval(total)),
        spend.mean,
        contribution.mean,
      ]),
    ),
  );
  const bought = channels.flatMap(({ name, bestFrequency: best, frequencyMove: move }) =>
    best && move ? { name, best, ...move } : [],
  );
  read.table(
    "Channel Frequency Best",
    bought.map((own) => [own.name, own.current, own.frequency, interval(own.best), withInterval(own.gain)]),
  );
  read.table(
    `Channel ${isCount ? "Units from 1" : "ROI"}, last 52 weeks`,
    channels.flatMap(({ name, recentRoi, effectChange: change }) =>
      change ? [[name, withInterval(recentRoi), change.median, interval(change)] as const] : [],
    ),
  );
  const edges = identical(
    rowsUnder(text, /Channel +Frequency/, bought.length).map((row) => /lowest|highest/.exec(row)?.[0]),
    bought.map((own) => ({ [own.lowest]: "lowest", [own.highest]: "highest" })[own.frequency]),
  );
  return { rest: read.text(), comparisons: [...read.comparisons, edges] };
}

function orderOf({ plan }: Analysis, { moves }: Decision): RegExp {
  const [up, down] = [1, -1].map((sign) =>
    moves
      .filter(({ change }) => sign * change > 0)
      .map(({ channel }) => channel)
      .join("(?:,| and) "),
  );
  const extra = plan.budget / sum(plan.channels.map(({ current }) => current)) - 1;
  const spend = [up && `more on ${up}`, down && `less on ${down}`].filter(Boolean).join("; ");
  const freed = `${extra > 0 ? "Raise" : "Cut"} the budget by \\S+: spend ${spend}\\.`;
  const fixed = up && down ? `Move \\S+ from ${down} to ${up}\\.` : `Spend ${spend}\\.`;
  // A small change of the total is not worth a mention.
  return new RegExp(Math.abs(extra) < 1e-9 ? fixed : Math.abs(extra) > 0.05 ? freed : `${freed}|${fixed}`);
}

const rivalsOf = ({ conflictsWithData, conflictsWith }: Calibration["studies"][number], quote = "") =>
  [...(conflictsWithData ? ["the data"] : []), ...conflictsWith.map((id) => quote + id + quote)].join(", ");

export const summary = property({
  ...PARTS,
  id: "commands.summary",
  claim:
    "The terminal's summary has the figures of funnels, frequencies and varying effects too. It gives an order only under a verdict to act, names each move's direction and each limit that binds, and leaves out no doubt.",
  runs: 60,
  operations: ["commands.part", "core.decide"],
  source: stories({ scale: fc.constantFrom(40, 3e5) }),
  async check(story, trial) {
    const made = reportOf(story).input.analysis;
    const decision = await trial.call<Decision>("core.decide", { analysis: made });
    const analysis = { ...made, decision };
    const { plan, checks, calibration, diagnostics, defects } = analysis;
    const { status, moves, reasons } = decision;
    const text = await partOf(trial, "summary", analysis);
    const { rest, comparisons } = readMedia(text, analysis);
    const isOrder = status === "act" && moves.length > 0;
    const remarks = plan.channels.map(({ name, extrapolated }) => [
      ...plan.binding.flatMap((own) =>
        own.name === name && !own.geo ? { min: "lower", max: "upper" }[own.side] : [],
      ),
      ...(extrapolated ? [plan.regions.length > 0 ? "some region" : "any spend"] : []),
    ]);
    return allOf({
      figures: [comparisons, readSummary(rest, analysis).comparisons],
      banners: [has(text, "NOT CONVERGED", !diagnostics.converged), has(text, "DEFECTIVE", Boolean(defects))],
      verdict: [
        has(text, `Decision: ${status.toUpperCase().replace("-", " ")}.`),
        has(
          text,
          `${{ act: "Plan", "test-first": "Unconfirmed plan", withheld: "Unreliable plan" }[status]}, for`,
        ),
        has(text, "Chance of a gain", isOrder),
        has(text, "What a test is worth", status !== "withheld"),
        [...reasons, ...plan.notes].map((sentence) => has(text, sentence)),
      ],
      order:
        isOrder && moves.some(({ change }) => change !== 0) ? has(text, orderOf(analysis, decision)) : [],
      remarks: identical(
        rowsUnder(text, /Channel +Current/, remarks.length).map(
          (row) => row.match(/lower|upper|some region|any spend/g) ?? [],
        ),
        remarks,
      ),
      checks: checks.map((own) =>
        has(text, `${own.status.toUpperCase()} ${own.finding} ${own.advice}`, own.status !== "pass"),
      ),
      studies: (calibration?.studies ?? []).map((own) =>
        has(text, `Study ${own.study.id} conflicts with ${rivalsOf(own)}`, rivalsOf(own) !== ""),
      ),
    });
  },
});

export const studies = property({
  ...PARTS,
  id: "commands.studies",
  claim:
    "`mmm fit` lists each study with its own figures, weight and prediction, counts those past thirty, and warns of each conflict with its notes.",
  runs: 30,
  source: fc.tuple(stories(), fc.constantFrom(1, 2)),
  async check([story, copies], trial) {
    const made = calibrationOf(story) ?? { ledgerVersion: 0, asOf: "2025-01-01", studies: [], leftOut: [] };
    const all = Array.from({ length: copies }, () => made.studies).flat();
    const calibration = { ...made, studies: all };
    const text = await partOf(trial, "studiesText", calibration);
    const read = readerOf("mmm fit", text.replace(/^(?= *And \d)/m, "\n"));
    read.says("Ledger version #, as of #: # stud", made.ledgerVersion, made.asOf, all.length);
    if (made.leftOut.length > 0) read.says(", # left out", made.leftOut.length);
    if (all.length > 30) read.says("And # more", all.length - 30);
    const shown = all.slice(0, 30);
    read.table(
      "Study Channel Estimate se Weight",
      shown.map(({ study, weight, prediction }) => [
        `${study.id} ${study.channel}`,
        ...[study.estimate, study.se, weight, interval(prediction)],
      ]),
    );
    return [
      read.finished(),
      identical(
        rowsUnder(text, /Study +Channel/, shown.length).map((row) => /\D*$/.exec(row)?.[0].trim()),
        shown.map((own) => rivalsOf(own, '"')),
      ),
      identical(
        await partOf(trial, "conflictWarnings", calibration),
        all
          .filter((own) => rivalsOf(own))
          .map((own) =>
            [`The study "${own.study.id}" conflicts with ${rivalsOf(own, '"')}.`, ...own.notes].join(" "),
          ),
      ),
    ];
  },
});
