import { type ChainResult, type ChainTask, runChain } from "./chain.ts";

/** A round's tasks, which every thread that works on it is given. The counters are in memory that they share. */
export interface Job {
  readonly tasks: readonly ChainTask[];
  readonly counters: Int32Array;
}

/** The counters' places: of the iterations that are done, and of the tasks that some thread has taken. */
export const ITERATIONS = 0;
const TAKEN = 1;

/** Results, each with its task's place. */
export type Done = [place: number, result: ChainResult][];

/** Runs tasks until none is left. A thread takes its next without asking, so it never waits for a busy one. */
export function workOn({ tasks, counters }: Job, onIteration?: () => void): Done {
  const done: Done = [];
  const count = () => {
    Atomics.add(counters, ITERATIONS, 1);
    onIteration?.();
  };
  for (
    let place = Atomics.add(counters, TAKEN, 1);
    place < tasks.length;
    place = Atomics.add(counters, TAKEN, 1)
  )
    done.push([place, runChain(tasks[place], count)]);
  return done;
}
