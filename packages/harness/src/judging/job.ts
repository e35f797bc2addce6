import {
  type Relation,
  type Result,
  type RunOptions,
  replay,
  replayFailure,
  runRelation,
  type SavedFailure,
  type Subject,
  toJson,
} from "@mmm/metamorphic";
import { falseAlarmOf } from "@mmm/mt-suite";

export interface Job extends Omit<RunOptions, "falseAlarm"> {
  readonly token?: string;
  readonly saved?: SavedFailure;
  /** Judge each case as strictly as a default run would, however many there are. */
  readonly asByDefault?: boolean;
}

export const isFailure = ({ verdict }: Result) => verdict !== "held" && verdict !== "unsupported";

/** Runs a relation of the suite, under its share of the suite's false-alarm budget. */
export async function perform(relation: Relation, subject: Subject, job: Job): Promise<Result> {
  if (job.token !== undefined) return replay(relation, subject, job.token, job);
  if (job.saved) return replayFailure(relation, subject, job.saved, job);
  const scale = job.asByDefault && job.runs ? job.runs / relation.runs : 1;
  return runRelation(relation, subject, { ...job, falseAlarm: scale * (await falseAlarmOf(relation)) });
}

/** A generated recipe may hold functions, which cannot pass between threads. */
export function cloneable(result: Result): Result {
  try {
    return structuredClone(result);
  } catch {
    return JSON.parse(toJson(result));
  }
}
