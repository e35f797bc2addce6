import { grouped, plural } from "@mmm/core";
import {
  casesIn,
  fractionRuledOut,
  type Relation,
  type Result,
  resultOf,
  type Tally,
} from "@mmm/metamorphic";
import { isFailure } from "../judging/job.ts";

export const CONFIDENCE = 0.99;

/** A relation's whole soak, judged as one run. It has no result until it has had a fair trial. */
export function resultOfTally(relation: Relation, tally: Tally | undefined): Result | undefined {
  if (!tally) return undefined;
  const { cases, unconfirmed, milliseconds, ended } = tally;
  const finish = (verdict: Result["verdict"], reason?: string) => ({
    ...resultOf(relation, verdict, reason),
    cases,
    unconfirmed,
    milliseconds,
  });
  if (ended) return finish(ended.verdict, ended.reason);
  if (cases.held > 0 && cases.held >= cases.inconclusive) return finish("held");
  if (cases.unsupported > 0 && cases.unsupported === casesIn(tally)) return finish("unsupported");
  return casesIn(tally) < relation.runs ? undefined : finish("inconclusive", "Most cases decided nothing.");
}

/** Only cases that held count, and only while none has failed. */
export const ruledOutBy = (result: Result | undefined) =>
  result?.verdict === "held" ? fractionRuledOut(result.cases.held, CONFIDENCE) : undefined;

/** Rounded up, so that it claims no more than was shown. */
function shareAbove(fraction: number): string {
  const step = 10 ** (Math.floor(Math.log10(100 * fraction)) - 1);
  return `${Number((Math.ceil((100 * fraction) / step - 1e-9) * step).toPrecision(2))}%`;
}

export function soakTable(relations: readonly Relation[], results: ReadonlyMap<string, Result>): string[][] {
  const rows = relations.map(({ id }) => {
    const result = results.get(id);
    const bound = ruledOutBy(result);
    const held = result?.cases.held ?? 0;
    return [id, grouped(held), bound ? shareAbove(bound) : (result?.verdict ?? "not reached")];
  });
  return [["Relation", "Cases held", "Failing fraction ruled out"], ...rows];
}

export function timeSpan(seconds: number): string {
  const [unit, size] = seconds < 119.5 ? ["second", 1] : seconds < 7170 ? ["minute", 60] : ["hour", 3600];
  const count = seconds / size;
  return plural(Number(count.toFixed(count < 10 ? 1 : 0)), unit);
}

export function soakSummary(
  relations: readonly Relation[],
  results: readonly Result[],
  seconds: number,
): string {
  const cases = results.reduce((sum, result) => sum + casesIn(result), 0);
  const failed = results.filter(isFailure).length;
  const bounds = results.flatMap((result) => ruledOutBy(result) ?? []).sort((a, b) => a - b);
  const unsupported = results.filter(({ verdict }) => verdict === "unsupported").length;
  const unreached = relations.length - results.length;
  return [
    `In ${timeSpan(seconds)}, ${plural(cases, "case")} of ${plural(results.length - unsupported, "relation")} found ${failed === 0 ? "no failure" : `that ${failed} failed`}.`,
    bounds.length > 0 &&
      `With 99% confidence, the median relation fails under ${shareAbove(bounds[bounds.length >> 1])} of its cases, and the least tried under ${shareAbove(bounds[bounds.length - 1])}.`,
    unsupported > 0 && `${plural(unsupported, "relation")} could not judge this subject.`,
    unreached > 0 && `${plural(unreached, "relation")} had no turn.`,
  ]
    .filter(Boolean)
    .join(" ");
}
