import { InputError, nearest } from "@mmm/core";
import { type Relation, type Result, startProgram } from "@mmm/metamorphic";
import { loadRelations } from "@mmm/mt-suite";
import type { Context } from "../../frame/context.ts";
import { plural } from "../../frame/format.ts";
import { type Job, perform } from "./job.ts";

/** The engine refuses bad input with a RangeError. Here that is the user's to mend. */
export function asInputError(error: unknown): never {
  throw error instanceof RangeError ? new InputError(error.message) : error;
}

/** A misspelt operation would otherwise only make its relations unsupported. */
async function warnOfUnknown(offered: readonly string[], context: Context): Promise<void> {
  const called = async (areas?: string[]) =>
    (await loadRelations(areas)).flatMap(({ operations }) => operations);
  const known = await called([...new Set(offered.map((name) => name.split(".")[0]))]);
  for (const name of offered.filter((name) => !known.includes(name)).slice(0, 10)) {
    context.warn(
      `No relation calls "${name}". The nearest operation is ${nearest(name, await called())[0]}.`,
    );
  }
}

/** Judges another program. One copy of it runs, since it may hold a port, a file or all the cores. */
export async function judgeProgram(
  command: string,
  relations: readonly Relation[],
  job: Job,
  context: Context,
) {
  const signal = context.interruption();
  const program = await startProgram(command, { timeoutMs: job.timeoutMs, signal }).catch((error) => {
    signal.throwIfAborted();
    return asInputError(error);
  });
  const results: Result[] = [];
  try {
    await warnOfUnknown(program.operations, context);
    for (const relation of relations) {
      context.progress(relation.id, results.length, relations.length);
      results.push(await perform(relation, program, job).catch(asInputError));
      signal.throwIfAborted();
    }
  } finally {
    await program.close();
  }
  const { lines, first } = program.noise();
  if (lines > 0) {
    context.warn(
      `Ignored ${plural(lines, "line")} of standard output that held no reply. Send logs to standard error. The first: ${first}`,
    );
  }
  return { subject: { name: program.name, command, conventions: program.conventions }, results };
}
