import { availableParallelism } from "node:os";
import { type Judge, startJudge } from "./judge.ts";

/** What is on trial, and a judge for each piece of work that can run at once. */
export interface Court {
  readonly subject: {
    readonly name: string;
    readonly command?: string;
    readonly conventions?: unknown;
    readonly defects?: readonly string[];
  };
  readonly judges: readonly Judge[];
  close(): Promise<void>;
}

/** Our own packages, on every core. A thread starts only when its judge is first asked. */
export function ourCourt(defects: readonly string[]): Court {
  const judges = Array.from({ length: availableParallelism() }, () => startJudge());
  return {
    subject: { name: "mmm-reference", defects },
    judges,
    async close() {
      await Promise.all(judges.map((judge) => judge.close()));
    },
  };
}
