import { type Comparison, type Expectation, partsOf } from "./comparison.ts";
import { criticalValue } from "./distributions.ts";

export type Judgement =
  | { readonly verdict: "held"; readonly compared: number }
  | { readonly verdict: "inconclusive"; readonly reason: string }
  /** The comparison's `allowed` now includes its standard errors. */
  | { readonly verdict: "violated"; readonly comparison: Comparison };

const known = new Map<string, number>();

function errorsAllowed(chance: number, degrees?: number): number {
  const key = `${chance} ${degrees}`;
  if (!known.has(key)) known.set(key, criticalValue(chance, degrees));
  return known.get(key) as number;
}

/** Decides one case. Its statistical comparisons share `falseAlarm` equally (Bonferroni). */
export function judge(expectation: Expectation, falseAlarm: number): Judgement {
  const parts = partsOf(expectation);
  let statistical = 0;
  for (const part of parts) if ("gap" in part && part.standardError !== undefined) statistical++;
  let reason: string | undefined;
  let noisy: Comparison | undefined;
  for (const part of parts) {
    if ("undecided" in part) {
      reason ??= part.undecided;
      continue;
    }
    const { gap, standardError } = part;
    const noise =
      standardError === undefined ? 0 : standardError * errorsAllowed(falseAlarm / statistical, part.degrees);
    const allowed = part.allowed + noise;
    if (allowed === Infinity) reason ??= "The allowance is infinite, so nothing could have failed.";
    else if (gap <= allowed) continue;
    else if (standardError === undefined) return { verdict: "violated", comparison: part };
    else noisy ??= { ...part, allowed };
  }
  if (noisy) return { verdict: "violated", comparison: noisy };
  return reason === undefined
    ? { verdict: "held", compared: parts.length }
    : { verdict: "inconclusive", reason };
}
