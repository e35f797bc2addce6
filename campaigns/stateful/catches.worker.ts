// With one flag on, counts the runs that catch it under each strategy.
import { parentPort, workerData } from "node:worker_threads";
import { deriveSeed, runRelation } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { ledgerTest } from "../../packages/mt-suite/src/stateful/ledger.ts";

export interface Strategy {
  readonly focus: number;
  readonly length: number;
}

export interface Job {
  readonly flag: string;
  readonly storage: "memory" | "sqlite";
  readonly strategies: readonly Strategy[];
  /** For each strategy. */
  readonly steps: number;
}

export interface Count extends Strategy {
  readonly runs: number;
  readonly caught: number;
}

const { flag, storage, strategies, steps } = workerData as Job;

/** No two counts share a seed, so all are independent. */
async function count({ focus, length }: Strategy, budget: number): Promise<Count> {
  const [runs, seed] = [Math.ceil(budget / length), deriveSeed(budget, `${flag} ${focus} ${length}`)];
  const { cases } = await runRelation(ledgerTest(storage, focus, length), referenceSubject, {
    runs,
    seed,
    measure: true,
  });
  if (cases.held + cases.violated < runs) throw new Error(`With ${flag}, some runs decided nothing.`);
  return { focus, length, runs, caught: cases.violated };
}

/** A pilot, with a tenth of the steps for every strategy, spares the flags that none of them can see. */
async function isInReach(): Promise<boolean> {
  for (const strategy of strategies) if ((await count(strategy, steps / 10)).caught > 0) return true;
  return false;
}

const counts: Count[] = [];
if (await isInReach()) for (const strategy of strategies) counts.push(await count(strategy, steps));
parentPort?.postMessage(counts);
