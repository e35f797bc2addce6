import {
  CONFIDENCE,
  isFailure,
  resultOfTally,
  ruledOutBy,
  runSoak,
  soakSummary,
  soakTable,
} from "@mmm/harness";
import { describeResult, type Result } from "@mmm/metamorphic";
import type { Context } from "../../frame/context.ts";
import { wrap } from "../../frame/format.ts";
import { writeFile } from "../../frame/write-folder.ts";
import { tableText } from "./exhibits.ts";
import type { Outcome, Settings, Trial } from "./trial.ts";
import { verdictsJson } from "./verdicts.ts";

/** Soaks, and reports all that this machine's record now holds. */
export async function judgeBySoak(
  trial: Trial,
  seconds: number,
  settings: Settings,
  context: Context,
): Promise<Outcome> {
  const { relations, failures, court, replayCommand } = trial;
  const host = { ...context, save: writeFile };
  const record = await runSoak(relations, failures, court, { ...settings, seconds }, host);
  const results = relations.flatMap((relation) => {
    const tallied = resultOfTally(relation, record.relations[relation.id]);
    const failure = failures.get(relation.id)?.result;
    return (failure && { ...failure, cases: tallied?.cases ?? failure.cases }) ?? tallied ?? [];
  });
  const forgotten = results.filter(({ id }) => record.relations[id]?.ended && !failures.has(id));
  for (const { id } of forgotten.filter(isFailure)) {
    context.warn(
      `${id} failed in an earlier soak of this code, though no case in ${settings.corpus} fails now. To try it afresh, delete the tallies or choose another --out.`,
    );
  }
  const byId = new Map(results.map((result) => [result.id, result]));
  const text = [
    tableText(soakTable(relations, byId)),
    ...results.filter(isFailure).map((result) => describeResult(result, replayCommand)),
    wrap(soakSummary(relations, results, record.seconds)),
  ];
  const more = (result: Result) => ({ ruledOut: ruledOutBy(result), saved: failures.get(result.id)?.file });
  const unreached = relations.filter(({ id }) => !byId.has(id)).map(({ id }) => id);
  const about = { code: record.code, seconds: record.seconds, confidence: CONFIDENCE, unreached };
  return {
    results,
    text: text.join("\n\n"),
    json: { seed: record.seed, soak: about, ...verdictsJson(results, replayCommand, more) },
  };
}
