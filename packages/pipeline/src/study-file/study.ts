import { readEvent, type StudyEvent } from "@mmm/prior-store";
import { resultOf, type StatedResult } from "./result.ts";

/** A study as a person states it: any of its fields, with the result in any accepted form. */
export type StatedStudy = StatedResult &
  Partial<Omit<StudyEvent, "type" | "estimand">> & { readonly estimand?: string };

export interface StudyReading {
  /** Absent if there are problems. */
  readonly study?: StudyEvent;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

/** No experiment multiplies spend by more. */
const GREATEST_MULTIPLE = 20;

function multipleWarnings({ from = 0, to = 1 }: StatedStudy): string[] {
  const most = Math.max(from, to);
  return most > GREATEST_MULTIPLE
    ? [
        `"from" and "to" are read as multiples of the observed spend, and ${most} looks like money or a percentage.`,
      ]
    : [];
}

/** A stated study as a ledger's event, or else all that is wrong with it. */
export function readStudy(stated: StatedStudy): StudyReading {
  const { lift, spend, lower, upper, level, ...fields } = stated;
  const { estimate, se, warnings, ...result } = resultOf(stated);
  const estimand = stated.estimand?.toLowerCase();
  const { event, problems = [] } = readEvent({ ...fields, type: "study", estimand, estimate, se });
  const all = [...problems, ...result.problems];
  return {
    study: all.length === 0 ? (event as StudyEvent) : undefined,
    problems: all,
    warnings: [...warnings, ...multipleWarnings(stated)],
  };
}
