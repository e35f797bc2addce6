import { deriveSeed } from "./random.ts";
import type { Relation } from "./relation.ts";
import { casesIn, foundFailure, noCases, type Result } from "./result.ts";
import type { Verdict } from "./run-case.ts";

/** All that a soak remembers of one relation, however long it runs. */
export interface Tally {
  /** How many batches were begun. The next takes the next seed, so none is used twice, even after a stop. */
  batches: number;
  readonly cases: Record<Verdict, number>;
  unconfirmed: number;
  milliseconds: number;
  /** Why it has left the soak: it failed, or the subject cannot be judged by it. */
  ended?: { readonly verdict: Verdict; readonly reason?: string };
}

export interface Batch {
  readonly seed: number;
  readonly runs: number;
}

export interface SoakOptions {
  readonly seed: number;
  /** By relation id, and updated in place. Save it at any moment, and pass it again to resume. */
  readonly tallies: Record<string, Tally>;
  /** How many batches run at once. Default 1. */
  readonly lanes?: number;
  /** Asked before each batch. */
  goOn(): boolean;
  /** Runs a batch, as `runRelation` would. Nothing, if it was abandoned. */
  run(relation: Relation, batch: Batch, lane: number): Promise<Result | undefined>;
  /** Awaited before the failure is tallied, so that no saved tally speaks of a failure that was not saved. */
  onFailure?(relation: Relation, result: Result, batch: Batch): unknown;
}

const BATCH_MS = 500;
const MOST_RUNS = 5000;

function nextBatch(relation: Relation, tally: Tally, seed: number): Batch {
  const count = casesIn(tally);
  const fitting = count === 0 ? relation.runs / 10 : (BATCH_MS * count) / tally.milliseconds;
  return {
    // From 2³¹ up, clear of the seeds that people type.
    seed: 2 ** 31 + ((deriveSeed(seed, "soak") + tally.batches++) % 2 ** 31),
    runs: Math.max(1, Math.floor(Math.min(fitting, MOST_RUNS))),
  };
}

/** Runs batches on fresh seeds, always of the relation that has had the least time. One that fails is dropped. */
export async function soak(relations: readonly Relation[], options: SoakOptions): Promise<void> {
  const { seed, tallies, lanes = 1, goOn, run, onFailure } = options;
  for (const { id } of relations)
    if (!Object.hasOwn(tallies, id))
      tallies[id] = { batches: 0, cases: noCases(), unconfirmed: 0, milliseconds: 0 };
  const running: (Relation | undefined)[] = [];
  const spent = (relation: Relation) =>
    tallies[relation.id].milliseconds + BATCH_MS * running.filter((other) => other === relation).length;
  let broken = false;

  async function step(relation: Relation, lane: number): Promise<void> {
    const tally = tallies[relation.id];
    const batch = nextBatch(relation, tally, seed);
    const result = await run(relation, batch, lane);
    if (!result) return;
    const { verdict, reason, cases, unconfirmed, milliseconds } = result;
    if (foundFailure(result)) {
      await onFailure?.(relation, result, batch);
      tally.ended ??= { verdict, reason };
    } else if (verdict === "unsupported" && casesIn(result) === 0) {
      tally.ended ??= { verdict, reason };
    }
    // Cases that held, in a batch that is undecided all the same, compared nothing. They rule nothing out.
    const isEmpty = verdict === "inconclusive" && !foundFailure(result) && cases.held >= cases.inconclusive;
    for (const name of Object.keys(cases) as Verdict[])
      tally.cases[isEmpty && name === "held" ? "inconclusive" : name] += cases[name];
    tally.unconfirmed += unconfirmed;
    tally.milliseconds += milliseconds;
  }

  async function drain(_: unknown, lane: number): Promise<void> {
    while (!broken && goOn()) {
      running[lane] = undefined;
      const open = relations.filter(({ id }) => !tallies[id].ended);
      if (open.length === 0) return;
      const neediest = open.reduce((a, b) => (spent(b) < spent(a) ? b : a));
      running[lane] = neediest;
      await step(neediest, lane).catch((error) => {
        broken = true;
        throw error;
      });
    }
  }
  for (const lane of await Promise.allSettled(Array.from({ length: lanes }, drain))) {
    if (lane.status === "rejected") throw lane.reason;
  }
}
