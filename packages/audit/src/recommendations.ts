import { type AuditedRecommendation, type AuditFinding, materialChange, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Answer } from "./answer.ts";
import { byChannel, channelsOf } from "./stake.ts";

const BUG = "A change that must not matter altered the answer, which is a bug in the software.";

const unique = (texts: readonly string[]) => [...new Set(texts)];
const checksOf = (findings: readonly AuditFinding[]) => unique(findings.map(({ check }) => check));
const meaningOf = ({ meaning = BUG }: AuditFinding) => meaning;

/**
 * How each channel's part of the plan fared. `alternatives` are the findings whose plans are for the same true
 * returns as the user's, and `omitted` the checks that were not run.
 */
export function recommendationsOf(
  { response, plan, diagnostics }: Answer,
  findings: readonly AuditFinding[],
  alternatives: readonly AuditFinding[],
  omitted: readonly string[],
): AuditedRecommendation[] {
  const names = channelsOf(response);
  const [currents, plans] = [plan.current, plan.planned].map((money) => byChannel(response, money, names));
  const budget = Math.max(sum(currents), sum(plans));
  const undecided = checksOf(
    findings.filter(({ status }) => status === "inconclusive" || status === "skipped"),
  );
  const open = [...undecided, ...omitted];
  const gaps = [
    ...(diagnostics.converged ? [] : ["The fit has not converged."]),
    ...(undecided.length > 0 ? [`${plural(undecided.length, "check")} could not be decided.`] : []),
    ...(omitted.length > 0 ? [`${plural(omitted.length, "check was", "checks were")} left out.`] : []),
  ];

  return names.map((channel, c) => {
    const [current, planned] = [currents[c], plans[c]];
    const actionOf = (spend: number) =>
      (["cut", "keep", "raise"] as const)[Math.sign(materialChange(current, spend, budget)) + 1];
    const spendIn = ({ stake }: AuditFinding) =>
      stake?.planned.find((it) => it.channel === channel)?.spend ?? planned;
    const differs = (finding: AuditFinding) => materialChange(planned, spendIn(finding), budget) !== 0;

    // Software that breaks a must-hold is not to be believed about any channel.
    const against = findings.filter(
      ({ status, kind, channels }) =>
        status === "violated" && (kind === "must" || channels.includes(channel)),
    );
    // Without a refit, nothing shows that the plan would stand.
    const overturning = against.filter(
      (finding) => finding.kind === "must" || !finding.stake || (finding.stake.moved > 0 && differs(finding)),
    );
    const dissent = alternatives.filter(
      (finding) => differs(finding) && actionOf(spendIn(finding)) !== actionOf(planned),
    );
    const spends = [planned, ...[...alternatives, ...against].map(spendIn)];
    const range = {
      channel,
      action: actionOf(planned),
      current,
      planned,
      low: Math.min(...spends),
      high: Math.max(...spends),
    };
    if (overturning.length > 0)
      return {
        ...range,
        verdict: "fragile",
        checks: checksOf(overturning),
        reasons: unique(overturning.map(meaningOf)),
      };
    const reasons = unique([
      ...against.map((finding) => `${meaningOf(finding)} The plan for it stays the same.`),
      ...dissent.map((finding) => `${finding.change}: the refit would ${actionOf(spendIn(finding))} it.`),
    ]);
    if (reasons.length > 0)
      return { ...range, verdict: "close", checks: checksOf([...against, ...dissent]), reasons };
    return { ...range, verdict: gaps.length === 0 ? "survived" : "untested", checks: open, reasons: gaps };
  });
}
