// The ledger as a list, and what each step does to it.
import { identical } from "@mmm/metamorphic";
import { byId } from "../store/definition.ts";
import type { Event } from "../store/events.ts";

export type Step =
  | {
      readonly do: "append";
      readonly events: readonly Event[];
      readonly mishap?: {
        readonly crash?: string;
        readonly rival?: readonly Event[];
        readonly before?: string;
      };
    }
  | { readonly do: "merge"; readonly events: readonly Event[] }
  | { readonly do: "snapshot"; readonly version: number }
  | { readonly do: "reopen" };

export interface Book {
  readonly log: readonly Event[];
  /** The version of the latest snapshot. */
  readonly snapshot?: number;
  /** The batch of the latest crash, until it is delivered again. */
  readonly inDoubt?: readonly Event[];
  /** How many studies' names have been given out. */
  readonly named: number;
}

export interface Answer {
  readonly receipt?: { readonly version: number; readonly added: string[]; readonly duplicates: string[] };
  readonly refused?: boolean;
  readonly conflicts?: readonly string[];
  readonly saved?: readonly string[];
}

const idsOf = (events: readonly Event[]) => events.map(({ id }) => id);
const once = (events: readonly Event[]) => [...new Map(events.map((event) => [event.id, event])).values()];

function conflictsIn(events: readonly Event[]): string[] {
  const last = new Map(events.map((event) => [event.id, event]));
  const clashes = (event: Event) =>
    last.get(event.id) !== event && identical(event, last.get(event.id)).gap > 0;
  return idsOf(byId(once(events.filter(clashes))));
}

function appended(book: Book, batch: readonly Event[]): [Book, Answer] {
  if (conflictsIn([...book.log, ...batch]).length > 0) return [book, { refused: true }];
  const held = new Set(idsOf(book.log));
  const fresh = once(batch).filter(({ id }) => !held.has(id));
  const log = [...book.log, ...fresh];
  const duplicates = idsOf(once(batch)).filter((id) => held.has(id));
  return [{ ...book, log }, { receipt: { version: log.length, added: idsOf(fresh), duplicates } }];
}

/** The book after a step, and the answer that is due. */
export function played(book: Book, step: Step): [Book, Answer] {
  if (step.do === "reopen") return [book, {}];
  if (step.do === "snapshot")
    return [{ ...book, snapshot: step.version }, { saved: idsOf(byId(book.log.slice(0, step.version))) }];
  if (step.do === "merge") {
    const union = byId([...book.log, ...step.events]);
    const [after, answer] = appended(book, union);
    return [after, { ...answer, conflicts: conflictsIn(union) }];
  }
  const { events, mishap: { crash, rival } = {} } = step;
  if (crash)
    return [
      { ...(crash === "after" ? appended(book, events)[0] : book), inDoubt: events },
      { refused: true },
    ];
  if (rival) return appended(appended(book, rival)[0], events);
  const isRetry = book.inDoubt && identical(events, book.inDoubt).gap === 0;
  return appended(isRetry ? { ...book, inDoubt: undefined } : book, events);
}
