import type { LedgerEvent } from "./event.ts";
import { inIdOrder } from "./order.ts";

/** A measurement that the fold did not count. */
export interface LeftOut {
  readonly id: string;
  readonly cause: "retracted" | "superseded" | "later" | "excluded";
  readonly reason: string;
}

/**
 * The ids that other events withdraw. Retracting equals never having added, so a retracted correction
 * supersedes nothing and its target stands again.
 */
export function withdrawals(log: readonly LedgerEvent[]): Map<string, LeftOut> {
  // Where several withdraw one id, id order decides whose reason is given.
  const events = inIdOrder(log.filter((event) => event.type === "retraction" || event.supersedes));
  const withdrawn = new Map<string, LeftOut>();
  for (const event of events) {
    if (event.type !== "retraction") continue;
    const reason = event.reason ? `It was retracted: ${event.reason}` : "It was retracted.";
    withdrawn.set(event.target, { id: event.target, cause: "retracted", reason });
  }
  const retracted = new Set(withdrawn.keys());
  for (const event of events) {
    if (event.type === "retraction" || retracted.has(event.id)) continue;
    const id = event.supersedes;
    if (id && !withdrawn.has(id)) {
      withdrawn.set(id, { id, cause: "superseded", reason: `It was superseded by "${event.id}".` });
    }
  }
  return withdrawn;
}
