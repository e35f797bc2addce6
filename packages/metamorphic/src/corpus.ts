import type { Relation } from "./relation.ts";
import { caseAt, judgeCase } from "./replay.ts";
import type { Result } from "./result.ts";
import { type RunOptions, runRelation } from "./run.ts";
import type { Subject } from "./subject.ts";
import { readToken } from "./token.ts";
import { fromJson, toJson } from "./wire.ts";

const FORMAT = 1;

/** A failure, as it is kept. */
export interface SavedFailure {
  readonly format: typeof FORMAT;
  readonly relation: string;
  /** What went wrong, for the reader. */
  readonly failure: string;
  /** The run that met it. It is all that there is to repeat where a hang or a dead thread left no case. */
  readonly run: { readonly seed: number; readonly runs: number };
  /** The smallest case itself, since a token names another once the generator changes. */
  readonly case?: {
    readonly token: string;
    readonly seed: number;
    readonly source: unknown;
    /** False if the source holds what JSON cannot, such as a function. Then only the token can make it again. */
    readonly whole: boolean;
  };
}

function survivesJson(value: unknown): boolean {
  if (Array.isArray(value)) return [...value].every(survivesJson);
  if (typeof value !== "object" || value === null)
    return (
      value === null || (["string", "number", "boolean"].includes(typeof value) && !Object.is(value, -0))
    );
  return (
    [Object.prototype, null].includes(Object.getPrototypeOf(value)) &&
    Object.values(value).every((field) => field === undefined || survivesJson(field))
  );
}

/** A failed run as JSON text, to keep in a corpus. */
export function writeFailure(relation: Relation, result: Result, run: SavedFailure["run"]): string {
  const { verdict, reason, counterexample } = result;
  const caseOf = (token: string) => {
    // Made anew, because the result may have crossed a thread, and the subject may have changed its input.
    const [source, seed] = caseAt(relation, readToken(token));
    return { token, seed, source, whole: survivesJson(source) };
  };
  const saved: SavedFailure = {
    format: FORMAT,
    relation: relation.id,
    failure: [verdict, reason ?? counterexample?.comparison?.what].filter(Boolean).join(": "),
    run,
    case: counterexample && caseOf(counterexample.token),
  };
  return `${JSON.stringify(JSON.parse(toJson(saved)), null, 2)}\n`;
}

/** Throws a RangeError for any text that `writeFailure` could not have written. */
export function readFailure(text: string): SavedFailure {
  let saved: Partial<SavedFailure> = {};
  try {
    saved = Object(fromJson(text.replace(/^\ufeff/, "")));
  } catch {
    // Refused below, with all else that is no saved failure.
  }
  const { format = 0, relation, failure, run, case: kept } = saved;
  if (format > FORMAT)
    throw new RangeError(`It has format ${format}, and this version reads ${FORMAT}. Upgrade to replay it.`);
  const isCount = (n: unknown, least: number) => Number.isSafeInteger(n) && Number(n) >= least;
  const isSound =
    format === FORMAT &&
    typeof relation === "string" &&
    typeof failure === "string" &&
    isCount(run?.seed, 0) &&
    isCount(run?.runs, 1) &&
    (kept === undefined ||
      (isCount(kept?.seed, 0) &&
        typeof kept.whole === "boolean" &&
        (!kept.whole || "source" in kept) &&
        readToken(String(kept.token)).relation === relation));
  if (!isSound)
    throw new RangeError("It is not a saved failure, or it is damaged. Restore it, or delete it.");
  return saved as SavedFailure;
}

/** Runs a saved failure again. `foundFailure` tells whether it is still one. */
export async function replayFailure(
  relation: Relation,
  subject: Subject,
  { run, case: kept }: SavedFailure,
  { timeoutMs }: Pick<RunOptions, "timeoutMs"> = {},
): Promise<Result> {
  if (!kept) return runRelation(relation, subject, { ...run, timeoutMs });
  const [source] = kept.whole ? [structuredClone(kept.source)] : caseAt(relation, readToken(kept.token));
  if (toJson(source) !== toJson(kept.source)) {
    throw new RangeError(
      `The generator of ${relation.id} no longer makes the saved case. Keep it as an example test, or delete it.`,
    );
  }
  return judgeCase(relation, subject, [source, kept.seed], kept.token, timeoutMs);
}
