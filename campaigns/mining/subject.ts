import { once } from "node:events";
import type { Reply, Subject } from "@mmm/metamorphic";
import type { Coverage } from "../../packages/harness/src/judging/coverage.ts";
import { sourceWorker } from "../../packages/harness/src/judging/judge.ts";

const PATIENCE_MS = 60_000;

/** Our implementation in a thread of its own, with these flags on. It takes one call at a time. */
export function startSubject(flags: readonly string[], { traced = false } = {}) {
  const worker = sourceWorker("campaigns/mining/subject.worker.ts", flags, { workerData: { traced } });
  let stopped = false;
  async function ask(request: unknown): Promise<unknown> {
    worker.postMessage(request);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const [message] = stopped ? [] : await once(worker, "message", { signal }).catch(() => []);
    stopped = !message;
    if (stopped) return { timedOut: "The thread hung or died." };
    if ("crash" in message) throw new Error(message.crash);
    return message.answer;
  }
  return {
    call: (operation: string, input: unknown) => ask({ operation, input }) as Promise<Reply>,
    /** What ran since this was last asked. */
    coverage: () => ask("coverage") as Promise<Coverage>,
    close: () => worker.terminate(),
  } satisfies Subject & Record<string, unknown>;
}
