import { casesIn, type Tally, type Verdict } from "@mmm/metamorphic";
import { type Exhibit, loadRelations } from "@mmm/mt-suite";
import type { Court } from "../judging/court.ts";
import { isFailure } from "../judging/job.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { readRecords, type SoakRecord } from "./record.ts";
import { resultOfTally, soakSummary, soakTable } from "./report.ts";

const hasFailed = ({ ended }: Tally) => ended !== undefined && ended.verdict !== "unsupported";

function sumOf(a: Tally, b: Tally): Tally {
  const cases = { ...a.cases };
  for (const verdict of Object.keys(cases) as Verdict[]) cases[verdict] += b.cases[verdict];
  return {
    batches: a.batches + b.batches,
    cases,
    unconfirmed: a.unconfirmed + b.unconfirmed,
    milliseconds: a.milliseconds + b.milliseconds,
    ended: [a, b].find(hasFailed)?.ended ?? a.ended ?? b.ended,
  };
}

/** Records with the same seed drew the same cases. So of each seed one tally counts: a failure, or else the longest. */
function talliesOf(id: string, records: readonly SoakRecord[]): Tally[] {
  const bySeed = records
    .flatMap(({ seed, relations }) => (relations[id] ? [[seed, relations[id]] as const] : []))
    .sort(([, a], [, b]) => Number(hasFailed(a)) - Number(hasFailed(b)) || casesIn(a) - casesIn(b));
  return [...new Map(bySeed).values()];
}

/** All that the records in a folder, from any number of machines, say of this very code. */
export async function soakExhibit(folder: string, subject: Court["subject"]): Promise<Exhibit> {
  const code = fingerprintOf(subject);
  const records = readRecords(folder)
    .filter((record) => record.code === code)
    .sort((a, b) => a.seconds - b.seconds);
  if (records.length === 0) {
    const summary = `No soak of this code is recorded in ${folder}. Start one with mmm verify --soak 20m.`;
    return { sound: true, summary, blocks: [] };
  }
  const relations = await loadRelations();
  const results = relations.flatMap((relation) => {
    const tallies = talliesOf(relation.id, records);
    return (tallies.length > 0 && resultOfTally(relation, tallies.reduce(sumOf))) || [];
  });
  const longest = new Map(records.map(({ seed, seconds }) => [seed, seconds]));
  const byId = new Map(results.map((result) => [result.id, result]));
  return {
    sound: !results.some(isFailure),
    summary: soakSummary(
      relations,
      results,
      [...longest.values()].reduce((sum, seconds) => sum + seconds),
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
