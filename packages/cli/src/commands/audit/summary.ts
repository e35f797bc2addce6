import { type Analysis, type Audit, type AuditFinding, decide, plural } from "@mmm/core";
import { amount, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { table } from "../../frame/table.ts";
import { decisionText } from "../run/decision-text.ts";
import { banners, indented } from "../run/fit-text.ts";

const VERDICTS = {
  survived: "survived",
  close: "close call",
  fragile: "FRAGILE",
  untested: "not fully tested",
};

const section = (title: string, ...parts: string[]) => `${title}\n${indented(parts.join("\n\n"))}`;

/** A millionth of the budget is rounding in the planner. */
const money = (value: number, budget: number) => amount(value < 1e-6 * budget ? 0 : value);

function recommendationsTable({ recommendations }: Audit): string {
  const rows = recommendations.map(({ channel, action, current, planned, low, high, verdict }) => [
    channel,
    action,
    amount(current),
    amount(planned),
    amount(low) === amount(high) ? "the same" : `${amount(low)} to ${amount(high)}`,
    VERDICTS[verdict],
  ]);
  const reasons = recommendations
    .filter(({ verdict }) => verdict === "fragile" || verdict === "close")
    .map(({ channel, reasons = [] }) => wrap(printableLine(`${channel}: ${reasons.join(" ")}`), "  "));
  const head = ["Channel", "Plan", "Current", "Planned", "In the refits", "Verdict"];
  return [table([head, ...rows], "llrrrl"), ...reasons].join("\n\n");
}

function findingsText(findings: readonly AuditFinding[], budget: number): string[] {
  const rows = findings.map(({ check, change, status, stake }) => [
    check,
    change.length > 56 ? `${change.slice(0, 55)}…` : change,
    status === "violated" ? "VIOLATED" : status,
    ...(stake
      ? [money(stake.moved, budget), money(stake.cost.value, budget), stake.beyondNoise ? "*" : ""]
      : []),
  ]);
  const notes = findings
    .filter(({ status }) => status !== "held")
    .map(({ check, change, detail, advice = "" }) =>
      wrap(printableLine(`${check}: ${change}. ${detail} ${advice}`.trim()), "  "),
    );
  return [table([["Check", "Change", "Result", "Moves", "Costs"], ...rows], "lllrrl"), ...notes];
}

/** An audit for the terminal: the decision, what became of each recommendation, and then why. */
export function summary(analysis: Analysis, audit: Audit): string {
  const { diagnostics, data } = analysis;
  const { findings, noise, refits, budget, defects } = audit;
  const part = (kind: AuditFinding["kind"], title: string) => {
    const own = findings.filter((finding) => finding.kind === kind);
    const held = own.filter(({ status }) => status === "held").length;
    return own.length > 0
      ? [section(`${title}: ${held} of ${own.length} held`, ...findingsText(own, budget))]
      : [];
  };
  const unit = data.kpiUnit === "count" ? ", in KPI units," : "";
  return [
    ...banners(diagnostics, defects),
    decisionText(decide(analysis, audit)),
    section(`The plan for ${amount(budget)}, after ${plural(refits, "refit")}`, recommendationsTable(audit)),
    ...part("must", "Must hold"),
    ...part("should", "Should hold"),
    wrap(
      `"Moves" is the budget that the refit places differently, and "Costs"${unit} is what the plan loses if the refit is right. Another seed alone moves up to ${money(noise.moved, budget)} and costs up to ${money(noise.cost, budget)}; * marks what is beyond that noise.`,
    ),
    "Hidden confounding can pass every one of these checks. Only an experiment settles it.",
  ].join("\n\n");
}
