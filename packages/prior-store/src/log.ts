import { InputError } from "@mmm/core";
import { compareText, type EventInput, type LedgerEvent } from "./event.ts";
import { inIdOrder } from "./order.ts";
import { readEvents } from "./read-event.ts";

/** The fields in which two canonical events differ. */
export function differences(a: LedgerEvent, b: LedgerEvent): string[] {
  const [left, right]: Record<string, unknown>[] = [{ ...a }, { ...b }];
  return Object.keys({ ...a, ...b }).filter(
    (key) => JSON.stringify(left[key]) !== JSON.stringify(right[key]),
  );
}

export function conflict(a: LedgerEvent, b: LedgerEvent): string {
  return (
    `The id "${a.id}" names two events that differ in ${differences(a, b).join(", ")}. ` +
    "Give the new one another id, and let it supersede the old one if it is a correction."
  );
}

/** Each event once, in order of first arrival. One id with two contents is refused: no order may decide it. */
export function distinct(events: readonly LedgerEvent[]): LedgerEvent[] {
  const seen = new Map<string, LedgerEvent>();
  const conflicts = new Map<string, string>();
  for (const event of events) {
    const first = seen.get(event.id);
    if (!first) seen.set(event.id, event);
    else if (differences(first, event).length > 0) conflicts.set(event.id, conflict(first, event));
  }
  if (conflicts.size > 0) throw new InputError([...conflicts.values()].sort());
  return [...seen.values()];
}

export interface Merged {
  /** In id order. Every side of a conflict is kept, so merging is commutative, associative and idempotent. */
  readonly events: readonly LedgerEvent[];
  /** The ids that have more than one content. */
  readonly conflicts: readonly string[];
}

/** The union of logs. */
export function merge(...logs: readonly (readonly EventInput[])[]): Merged {
  const byContent = new Map(readEvents(logs.flat()).map((event) => [JSON.stringify(event), event]));
  const events = inIdOrder([...byContent].sort((a, b) => compareText(a[0], b[0])).map(([, event]) => event));
  const repeated = events.filter(({ id }, i) => id === events[i + 1]?.id);
  return { events, conflicts: [...new Set(repeated.map(({ id }) => id))] };
}
