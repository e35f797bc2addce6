import { setImmediate } from "node:timers/promises";
import { InputError } from "@mmm/core";
import { type Ledger, ledgerOn, memoryStorage, type Storage } from "@mmm/prior-store";
import type { Operations } from "./operation.ts";
import type { Run } from "./pipeline.ts";
import { refusal, type Step, startSession } from "./stateful/session.ts";

/** A ledger that starts a trace at each call, and notes in it what it asks of its storage and how the call ends. */
function tracedLedger(storage: Storage, traces: string[][]): Ledger {
  let trace: string[] = [];
  function noted<T>(label: string, result: T): T {
    trace.push(label);
    return result;
  }
  const ledger = ledgerOn({
    ...storage,
    format: () => noted("format", storage.format()),
    head: () => noted("head", storage.head()),
    rows: (after, limit) => noted("rows", storage.rows(after, limit)),
    find: (ids) => noted("find", storage.find(ids)),
    async commit(expected, rows) {
      const caller = trace;
      caller.push("commit");
      // A real commit takes time, in which a caller that does not wait for it goes on.
      await setImmediate();
      const won = await storage.commit(expected, rows).catch((error) => {
        caller.push("failed");
        throw error;
      });
      caller.push(won ? "stored" : "outrun");
      return won;
    },
  });
  async function call<T>(name: string, success: string, work: () => Promise<T>): Promise<T> {
    trace = [name];
    traces.push(trace);
    try {
      return noted(success, await work());
    } catch (error) {
      throw noted("refuse", error);
    }
  }
  return {
    ...ledger,
    append: (events) => call("append", "acknowledge", () => ledger.append(events)),
    events: () => call("read", "return", ledger.events),
  };
}

export const operations = {
  /** Plays steps on a new ledger. For each append and read, it gives the calls to the storage and how it ended. */
  "trace.ledger": async ({ steps }: { steps: readonly Step[] }): Promise<string[][]> => {
    const [memory, traces] = [memoryStorage(), [] as string[][]];
    const session = await startSession(
      async () => memory,
      (storage) => tracedLedger(storage, traces),
    );
    for (const step of steps) await session.take(step).catch(refusal);
    return traces;
  },

  /** Analyses a table, and gives the stages, warnings and sampling in the order reported, then "done" or "refuse". */
  "trace.pipeline": async (run: Run): Promise<string[]> => {
    // Loaded on first use, so that tracing the ledger does not need the model.
    const [{ withLedger }, { analyze }] = await Promise.all([
      import("./pipeline.ts"),
      import("@mmm/pipeline"),
    ]);
    const trace: string[] = [];
    try {
      await withLedger(run, (config) =>
        analyze(run.rows, config, {
          ...run.options,
          onStage: (stage) => trace.push(stage),
          onWarning: () => trace.push("warning"),
          onProgress: () => trace.push("sample"),
        }),
      );
      return [...trace, "done"];
    } catch (error) {
      if (error instanceof InputError) return [...trace, "refuse"];
      throw error;
    }
  },
} satisfies Operations;
