import { describeResult } from "./describe.ts";
import type { Relation } from "./relation.ts";
import { type RunOptions, runRelation } from "./run.ts";
import type { Subject } from "./subject.ts";

/** Vitest's `test`, or that of `node:test`. */
export type TestFunction = (
  name: string,
  body: (context: { skip(note?: string): void }) => Promise<void>,
) => unknown;

export interface TestOptions extends Omit<RunOptions, "measure"> {
  /** Shared by all the relations. Default 10⁻⁶. */
  readonly falseAlarm?: number;
  /** The command that a failure tells its reader to run. Default: the bare token. */
  readonly replayCommand?: (token: string) => string;
}

/** One named test for each relation. It passes only if the relation held, and is skipped if unsupported. */
export function testRelations(
  test: TestFunction,
  relations: readonly Relation[],
  subject: Subject,
  options: TestOptions = {},
): void {
  const falseAlarm = (options.falseAlarm ?? 1e-6) / relations.length;
  for (const relation of relations) {
    test(`${relation.id}: ${relation.claim}`, async (context) => {
      const result = await runRelation(relation, subject, { ...options, falseAlarm });
      if (result.verdict === "held") return;
      if (result.verdict === "unsupported") return context.skip(result.reason);
      const failure = new Error(describeResult(result, options.replayCommand));
      // The stack would point at this line, which is not where the bug is.
      failure.stack = failure.message;
      throw failure;
    });
  }
}
