import type { EventInput, LedgerEvent } from "./event.ts";

const logs = new WeakSet<readonly EventInput[]>();

/** Freezes a log of canonical, distinct events, so that no fold of it need check them again. */
export function sealed(events: LedgerEvent[]): readonly LedgerEvent[] {
  for (const event of events) {
    Object.freeze(event);
    if (event.type === "study") Object.freeze(event.geos);
    if (event.type === "observation") Object.freeze(event.direction).forEach(Object.freeze);
  }
  logs.add(events);
  return Object.freeze(events);
}

export function isSealed(events: readonly EventInput[]): events is readonly LedgerEvent[] {
  return logs.has(events);
}
