import type { AuditedRecommendation, AuditFinding } from "@mmm/core";
import type { Answer } from "./answer.ts";
import { byChannel, channelsOf } from "./stake.ts";

/** A change of less than this share of a channel's spend is no change. */
const SLIGHT = 0.05;

function actionOf(current: number, planned: number): AuditedRecommendation["action"] {
  return Math.abs(planned - current) <= SLIGHT * current ? "keep" : planned > current ? "raise" : "cut";
}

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
  const checksOf = (some: readonly { check: string }[]) => [...new Set(some.map(({ check }) => check))];
  const undecided = findings.filter(({ status }) => status === "inconclusive" || status === "skipped");
  const open = [...checksOf(undecided), ...omitted];

  return names.map((channel, c) => {
    const [current, planned] = [currents[c], plans[c]];
    const action = actionOf(current, planned);
    const others = alternatives.flatMap(({ check, stake }) =>
      (stake?.planned ?? []).filter((it) => it.channel === channel).map(({ spend }) => ({ check, spend })),
    );
    const spends = [planned, ...others.map(({ spend }) => spend)];
    const range = { channel, action, current, planned, low: Math.min(...spends), high: Math.max(...spends) };
    // Software that breaks a must-hold is not to be believed about any channel.
    const against = findings.filter(
      ({ status, kind, channels }) =>
        status === "violated" && (kind === "must" || channels.includes(channel)),
    );
    const dissent = others.filter(
      ({ spend }) => actionOf(current, spend) !== action && Math.abs(spend - planned) > SLIGHT * current,
    );
    if (against.length > 0) return { ...range, verdict: "fragile", checks: checksOf(against) };
    if (dissent.length > 0) return { ...range, verdict: "close", checks: checksOf(dissent) };
    return {
      ...range,
      verdict: open.length === 0 && diagnostics.converged ? "survived" : "untested",
      checks: open,
    };
  });
}
