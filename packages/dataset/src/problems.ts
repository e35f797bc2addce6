import { InputError } from "@mmm/core";

/** What a reading has found so far. They are sets because one fault may be met through several columns. */
export interface Log {
  readonly problems: Set<string>;
  /** What was assumed or left out. */
  readonly notes: Set<string>;
}

export const createLog = (): Log => ({ problems: new Set(), notes: new Set() });

export function report(log: Log, problems: readonly string[]): void {
  for (const problem of problems) log.problems.add(problem);
}

/** Runs one step and keeps its problems for later, so that the steps after it can add theirs. */
export function attempt<T>(log: Log, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(log, error.problems);
    return undefined;
  }
}

export const refusal = (log: Log): InputError => new InputError([...log.problems]);
