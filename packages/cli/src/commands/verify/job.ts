import {
  type Relation,
  type Result,
  type RunOptions,
  replay,
  runRelation,
  type Subject,
  toJson,
} from "@mmm/metamorphic";
import { falseAlarmOf } from "@mmm/mt-suite";

export interface Job extends Omit<RunOptions, "falseAlarm"> {
  readonly token?: string;
}

/** Runs a relation of the suite, under its share of the suite's false-alarm budget. */
export async function perform(relation: Relation, subject: Subject, job: Job): Promise<Result> {
  if (job.token !== undefined) return replay(relation, subject, job.token, job);
  return runRelation(relation, subject, { ...job, falseAlarm: await falseAlarmOf(relation) });
}

/** A generated recipe may hold functions, which cannot pass between threads. */
export function cloneable(result: Result): Result {
  try {
    return structuredClone(result);
  } catch {
    return JSON.parse(toJson(result));
  }
}
