import type { Tally, Verdict } from "@mmm/metamorphic";
import { type Exhibit, loadRelations } from "@mmm/mt-suite";
import type { Court } from "../court.ts";
import { isFailure } from "../verdicts.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { readRecords } from "./record.ts";
import { resultOfTally, soakSummary, soakTable } from "./report.ts";

function sumOf(a: Tally, b: Tally): Tally {
  const cases = { ...a.cases };
  for (const verdict of Object.keys(cases) as Verdict[]) cases[verdict] += b.cases[verdict];
  const ends = [a.ended, b.ended];
  return {
    batches: a.batches + b.batches,
    cases,
    unconfirmed: a.unconfirmed + b.unconfirmed,
    milliseconds: a.milliseconds + b.milliseconds,
    ended: ends.find((end) => end && end.verdict !== "unsupported") ?? a.ended ?? b.ended,
  };
}

/** All that the records in a folder, from any number of machines, say of this very code. */
export async function soakExhibit(folder: string, subject: Court["subject"]): Promise<Exhibit> {
  const code = fingerprintOf(subject);
  // A copy of a record has the same seed, and so the same cases. Only the longest counts.
  const bySeed = readRecords(folder)
    .filter((record) => record.code === code)
    .sort((a, b) => a.seconds - b.seconds)
    .map((record) => [record.seed, record] as const);
  const records = [...new Map(bySeed).values()];
  if (records.length === 0) {
    const summary = `No soak of this code is recorded in ${folder}. Start one with mmm verify --soak 20m.`;
    return { sound: true, summary, blocks: [] };
  }
  const relations = await loadRelations();
  const results = relations.flatMap((relation) => {
    const tallies = records.flatMap((record): Tally | [] => record.relations[relation.id] ?? []);
    return (tallies.length > 0 && resultOfTally(relation, tallies.reduce(sumOf))) || [];
  });
  const byId = new Map(results.map((result) => [result.id, result]));
  return {
    sound: !results.some(isFailure),
    summary: soakSummary(
      relations,
      results,
      records.reduce((sum, { seconds }) => sum + seconds, 0),
    ),
    blocks: [
      {
        table: soakTable(
          relations.filter(({ id }) => byId.has(id)),
          byId,
        ),
      },
    ],
  };
}
