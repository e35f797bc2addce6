import { plural } from "@mmm/core";
import { isFailure } from "@mmm/harness";
import { casesIn, describeResult, type Result, toJson, type Verdict } from "@mmm/metamorphic";
import { table } from "../../frame/table.ts";

const VERDICTS: readonly Verdict[] = ["held", "violated", "inconclusive", "unsupported", "errored"];

const countOf = (results: readonly Result[], verdict: Verdict) =>
  results.filter((result) => result.verdict === verdict).length;

/** A count by area, each failure in full, what lies `beyond` the relations, and one closing line. */
export function verdictsText(
  results: readonly Result[],
  replayCommand: (token: string) => string,
  beyond?: string,
): string {
  const met = VERDICTS.filter((verdict) => countOf(results, verdict) > 0);
  const cases = (some: readonly Result[]) => some.reduce((sum, result) => sum + casesIn(result), 0);
  const areas = [...new Set(results.map(({ id }) => id.split(".")[0]))].map((area) => {
    const some = results.filter(({ id }) => id.startsWith(`${area}.`));
    return [area, ...met.map((verdict) => String(countOf(some, verdict))), String(cases(some))];
  });
  const counts = met.map((verdict) => `${countOf(results, verdict)} ${verdict}`).join(", ");
  return [
    ...results
      .filter((result) => isFailure(result) || (results.length === 1 && result.verdict === "unsupported"))
      .map((result) => describeResult(result, replayCommand)),
    ...(areas.length > 1 ? [table([["area", ...met, "cases"], ...areas])] : []),
    ...(beyond ? [beyond] : []),
    `${plural(results.length, "relation")}, ${plural(cases(results), "case")}: ${counts}.`,
  ].join("\n\n");
}

export function verdictsJson(
  results: readonly Result[],
  replayCommand: (token: string) => string,
  more?: (result: Result) => object,
) {
  const relations = results.map((result) => {
    const { id, claim, conditions, verdict, cases, unconfirmed, reason, counterexample } = result;
    const about = { id, claim, conditions, verdict, cases, unconfirmed, reason, ...more?.(result) };
    if (!counterexample) return about;
    const { source, calls, comparison, shrinks, token } = counterexample;
    return {
      ...about,
      counterexample: { source, calls, comparison, shrinks, token, replay: replayCommand(token) },
    };
  });
  const summary = Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(results, verdict)]));
  return { summary, relations: JSON.parse(toJson(relations)) as unknown };
}
