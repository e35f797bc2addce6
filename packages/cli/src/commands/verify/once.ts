import { cheapestFirst, type Entry, gatherExhibits, inLanes, PARTS, replayEntry } from "@mmm/harness";
import { type Relation, readToken, resultOf } from "@mmm/metamorphic";
import type { Context } from "../../frame/context.ts";
import { exhibitLine } from "./exhibits.ts";
import type { Outcome, Settings, Trial } from "./trial.ts";
import { verdictsJson, verdictsText } from "./verdicts.ts";

/** One run of each relation. A whole run of our own code also gives the results that are more than a verdict. */
export async function judgeOnce(
  trial: Trial,
  entry: Entry | undefined,
  settings: Settings,
  context: Context,
): Promise<Outcome> {
  const { relations, failures, court, replayCommand } = trial;
  const { seed = 1, runs, replay, timeoutMs } = settings;
  // The costliest go first, so that no core is left with a refit at the end.
  const queue = court.judges.length > 1 ? cheapestFirst(relations).reverse() : relations;
  let done = 0;
  const judge = async (relation: Relation, lane: number) => {
    context.progress("Verifying", done++, relations.length);
    if (entry) return replayEntry(entry, relation, court.judges[lane], timeoutMs);
    const job = { seed, runs, token: replay, timeoutMs };
    return failures.get(relation.id)?.result ?? court.judges[lane].run(relation, job);
  };
  const judged = await inLanes(queue, judge, court.judges.length);
  const results = relations.map((relation) => judged[queue.indexOf(relation)]);

  const { relation, cost, shard, against } = settings;
  const isWhole = [relation, cost, shard, against, replay].every((narrowing) => narrowing === undefined);
  const exhibits = isWhole ? await gatherExhibits(PARTS, court, settings) : undefined;
  const beyond =
    exhibits && `${exhibits.map(exhibitLine).join("\n")}\n\`mmm verify --show all\` gives these in full.`;
  const usedSeed = entry ? entry.saved.run.seed : replay ? readToken(replay).seed : seed;
  return {
    results,
    text: verdictsText(results, replayCommand, beyond),
    json: { seed: usedSeed, ...verdictsJson(results, replayCommand), exhibits },
    unsound: exhibits
      ?.filter(({ sound }) => !sound)
      .map(({ part, title, summary }) => resultOf({ id: `show.${part}`, claim: title }, "violated", summary)),
  };
}
