import { type Analysis, type Calibration, type Plan, type PlannedChannel, percent, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, chance, interval, signed, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { table } from "../../frame/table.ts";
import { banners, convergenceLine, dataLine, indented, returnsTable } from "../run/fit-text.ts";

/** A change below this share of the budget is not worth a mention. */
const NEGLIGIBLE = 1e-4;
const MOST_NAMED = 4;

const change = ({ planned, current }: PlannedChannel) => planned - current;

/** The channels with the largest changes, by name. */
function named(channels: readonly PlannedChannel[]): string {
  const all = channels
    .toSorted((a, b) => Math.abs(change(b)) - Math.abs(change(a)))
    .map(({ name }) => printableLine(name));
  const names =
    all.length > MOST_NAMED
      ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} others`]
      : all;
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
}

function action(plan: Plan): string | undefined {
  const least = NEGLIGIBLE * plan.budget;
  const up = plan.channels.filter((channel) => change(channel) > least);
  const down = plan.channels.filter((channel) => change(channel) < -least);
  const extra = sum(plan.channels.map(change));
  if (Math.abs(extra) > least) {
    const moves = [up.length > 0 && `more on ${named(up)}`, down.length > 0 && `less on ${named(down)}`];
    return `${extra > 0 ? "Raise" : "Cut"} the budget by ${amount(Math.abs(extra))}: spend ${moves.filter(Boolean).join("; ")}.`;
  }
  if (up.length > 0 && down.length > 0)
    return `Move ${amount(sum(up.map(change)))} from ${named(down)} to ${named(up)}.`;
  const regional = plan.regions.some(({ channels }) => channels.some((channel) => change(channel) > least));
  return regional
    ? "Keep each channel's total, and move spend between regions as the report shows."
    : undefined;
}

function decision({ plan, data }: Analysis): string {
  const todo = action(plan);
  if (!todo) return "Keep the current mix: within the limits, no other is expected to do better.";
  // Where spend is free to change, more of it always brings more: what counts is the gain after paying for it.
  const net = plan.goal !== "budget" && data.kpiUnit === "money";
  const [gain, probability] = net
    ? [plan.netGain, plan.probabilityOfNetGain]
    : [plan.gain, plan.probabilityOfGain];
  const unit = data.kpiUnit === "count" ? " KPI units" : net ? " after the change in spend" : "";
  const outcome = `Expected gain: ${amount(gain.mean)}${unit} (90% interval ${interval(gain)}). Chance of a gain: ${chance(probability)}.`;
  return `${wrap(todo)}\n${wrap(outcome)}`;
}

function planTable({ channels, binding }: Plan): string {
  const remarks = (channel: PlannedChannel) => [
    ...binding
      .filter(({ kind, name, geo }) => kind === "channel" && name === channel.name && geo === undefined)
      .map(({ side }) => `at its ${side === "max" ? "upper" : "lower"} limit`),
    ...(channel.extrapolated ? ["beyond any spend seen"] : []),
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
      remarks(channel).join(", "),
    ];
  });
  return table([["Channel", "Current", "Planned", "Change"], ...rows], "lrrrl");
}

function nextExperiment({ information: { advice, recommended, evpi } }: Analysis): string[] {
  const worth =
    recommended && `It is worth ${amount(recommended.evsi.value)} and costs ${amount(recommended.cost)}.`;
  return [advice, `${worth ? `${worth} ` : ""}Knowing everything would be worth ${amount(evpi.value)}.`];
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
  const { plan, diagnostics } = analysis;
  const heading = diagnostics.converged ? "Decision" : "Unreliable plan";
  const window = `${plan.window.start} to ${plan.window.end}`;
  return [
    ...banners(diagnostics, analysis.defects),
    section(`${heading}, for a budget of ${amount(plan.budget)} over ${window}`, decision(analysis)),
    indented(planTable(plan)),
    ...(plan.notes.length > 0 ? [indented(paragraphs(plan.notes))] : []),
    section(`Returns over ${dataLine(analysis)}`, returnsTable(analysis)),
    section("What to test next", paragraphs(nextExperiment(analysis))),
    section("How far to trust it", paragraphs(trust(analysis), "      ")),
  ].join("\n\n");
}
