import {
  type Analysis,
  type Calibration,
  type Decision,
  decide,
  listed,
  type Move,
  materialChange,
  type Plan,
  type PlannedChannel,
  percent,
  plural,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, chance, interval, signed, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { table } from "../../frame/table.ts";
import { decisionText, PLAN_HEADING } from "../run/decision-text.ts";
import { banners, convergenceLine, dataLine, indented, returnsTable } from "../run/fit-text.ts";

const DECIDING =
  "What the next unit of spend brings decides the plan, which moves money until the channels are level or a limit stops it.";
const PAST = "These returns describe past spend, and do not decide the plan.";

const change = ({ planned, current }: PlannedChannel) => planned - current;

const named = (moves: readonly Move[]) =>
  listed(
    moves.map(({ channel }) => printableLine(channel)),
    4,
  );

function action(plan: Plan, moves: readonly Move[]): string {
  const [up, down] = [1, -1].map((sign) => moves.filter((move) => sign * move.change > 0));
  const current = sum(plan.channels.map((channel) => channel.current));
  const extra = materialChange(current, plan.budget, current);
  const parts = [up.length > 0 && `more on ${named(up)}`, down.length > 0 && `less on ${named(down)}`];
  const spend = parts.filter(Boolean).join("; ");
  if (!spend) return "Keep each channel's total, and move spend between regions as the report shows.";
  if (extra !== 0)
    return `${extra > 0 ? "Raise" : "Cut"} the budget by ${amount(Math.abs(extra))}: spend ${spend}.`;
  const moved = amount(sum(plan.channels.map((channel) => Math.max(change(channel), 0))));
  return up.length > 0 && down.length > 0
    ? `Move ${moved} from ${named(down)} to ${named(up)}.`
    : `Spend ${spend}.`;
}

/** The plan in words. Only a verdict to act gives an order, or a chance of a gain. */
function planLines({ plan, data }: Analysis, { status, moves }: Decision): string[] {
  if (status === "withheld") return ["It is shown only to help find the fault."];
  if (moves.length === 0) return [status === "act" ? "Keep the current mix." : "It keeps the current mix."];
  // Where spend is free to change, more of it always brings more: what counts is the gain after paying for it.
  const net = plan.goal !== "budget" && data.kpiUnit === "money";
  const [gain, probability] = net
    ? [plan.netGain, plan.probabilityOfNetGain]
    : [plan.gain, plan.probabilityOfGain];
  const unit = data.kpiUnit === "count" ? " KPI units" : net ? " after the change in spend" : "";
  const size = `${amount(gain.mean)}${unit} (90% interval ${interval(gain)})`;
  return status === "act"
    ? [action(plan, moves), `Expected gain: ${size}. Chance of a gain: ${chance(probability)}.`]
    : [`If the model's assumptions hold, it gains ${size}.`];
}

function planTable({ channels, binding, regions }: Plan): string {
  const remarks = (channel: PlannedChannel) => [
    ...binding
      .filter(({ kind, name, geo }) => kind === "channel" && name === channel.name && geo === undefined)
      .map(({ side }) => `at its ${side === "max" ? "upper" : "lower"} limit`),
    ...(channel.extrapolated
      ? [regions.length > 0 ? "beyond the data in some region" : "beyond any spend seen"]
      : []),
  ];
  const rows = channels.map((channel) => {
    const share = change(channel) / channel.current;
    const shown =
      channel.current > 0 ? `${share >= 0.005 ? "+" : ""}${percent(share, 0)}` : signed(change(channel));
    return [
      channel.name,
      amount(channel.current),
      amount(channel.planned),
      shown,
      amount(channel.marginalRoi),
      remarks(channel).join(", "),
    ];
  });
  return table([["Channel", "Current", "Planned", "Change", "Next unit brings"], ...rows], "lrrrrl");
}

function testLines({ information: { evpi }, plan }: Analysis, { test }: Decision): string[] {
  return [
    ...(test
      ? [
          `The test of ${printableLine(test.channel)} is worth ${amount(test.evsi.value)} and costs ${amount(test.cost)}.`,
        ]
      : []),
    `Knowing every return would be worth ${evpi.value > 1e-7 * plan.outcome.mean ? amount(evpi.value) : "nothing"} to the plan, if the model is right.`,
  ];
}

function studyLines({ studies, leftOut, ledgerVersion, asOf }: Calibration): string[] {
  const omitted = leftOut.length > 0 ? `; ${leftOut.length} left out` : "";
  const conflicts = studies.filter((study) => study.conflictsWithData || study.conflictsWith.length > 0);
  return [
    `Ledger version ${ledgerVersion}, as of ${asOf}: ${plural(studies.length, "study", "studies")} used${omitted}.`,
    ...conflicts.map(({ study, conflictsWithData, conflictsWith }) => {
      const others = [...(conflictsWithData ? ["the data"] : []), ...conflictsWith];
      return printableLine(`WARN  Study ${study.id} conflicts with ${others.join(", ")}.`);
    }),
  ];
}

function trust(analysis: Analysis): string[] {
  const { checks, calibration } = analysis;
  const raised = checks.filter(({ status }) => status !== "pass");
  return [
    convergenceLine(analysis),
    `${checks.length - raised.length} of ${plural(checks.length, "check")} passed.`,
    ...raised.map(({ status, finding, advice }) =>
      printableLine(`${status.toUpperCase()}  ${finding} ${advice}`),
    ),
    ...(calibration ? studyLines(calibration) : []),
  ];
}

const section = (title: string, body: string) => `${title}\n${indented(body)}`;
const paragraphs = (lines: readonly string[], indent = "") =>
  lines.map((line) => wrap(line, indent)).join("\n");

/** An analysis for the terminal: the decision first, unless something must be known before it. */
export function summary(analysis: Analysis): string {
  const { plan, diagnostics, decision = decide(analysis) } = analysis;
  const { status } = decision;
  const window = `${plan.window.start} to ${plan.window.end}`;
  return [
    ...banners(diagnostics, analysis.defects),
    decisionText(decision),
    section(
      `${PLAN_HEADING[status]}, for a budget of ${amount(plan.budget)} over ${window}`,
      paragraphs(planLines(analysis, decision)),
    ),
    indented(planTable(plan)),
    indented(wrap(DECIDING)),
    ...(plan.notes.length > 0 ? [indented(paragraphs(plan.notes))] : []),
    section(`Returns over all the data: ${dataLine(analysis)}`, returnsTable(analysis)),
    indented(wrap(PAST)),
    ...(status === "withheld"
      ? []
      : [section("What a test is worth", paragraphs(testLines(analysis, decision)))]),
    section("How far to trust it", paragraphs(trust(analysis), "      ")),
  ].join("\n\n");
}
