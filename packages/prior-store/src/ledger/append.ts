import { InputError } from "@mmm/core";
import type { LedgerEvent } from "../event.ts";
import { conflict, differences } from "../log.ts";
import { chain, eventIn, headOf } from "./chain.ts";
import { RESTORE } from "./failure.ts";
import { pages, type Storage } from "./storage.ts";

export interface Receipt {
  /** A version that holds all the events. */
  readonly version: number;
  readonly added: readonly string[];
  /** The ids that the ledger already held, with the same content. */
  readonly duplicates: readonly string[];
}

/** An attempt fails only because another writer's succeeded. */
const MOST_ATTEMPTS = 1000;

/**
 * Appends distinct events, all or none. No lock is held while they are compared with the ledger: the commit
 * takes effect only if nobody has written since, and otherwise they are compared again.
 */
export async function append(storage: Storage, events: readonly LedgerEvent[]): Promise<Receipt> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const head = await headOf(storage);
    if (!head || head.last !== head.version) {
      throw new InputError(`The ledger ${storage.name} is damaged, so nothing was added. ${RESTORE}`);
    }
    const held = new Map<string, LedgerEvent>();
    for (const ids of pages(events.map(({ id }) => id))) {
      // A row past the head is a rival's, and makes the commit below fail.
      for (const row of await storage.find(ids))
        if (row.version <= head.version) held.set(row.id, eventIn(row, storage));
    }
    const conflicts = events.flatMap((event) => {
      const old = held.get(event.id);
      return old && differences(old, event).length > 0 ? conflict(old, event) : [];
    });
    if (conflicts.length > 0) throw new InputError(conflicts);

    const fresh = events.filter(({ id }) => !held.has(id));
    const rows = chain(head, fresh, new Date().toISOString());
    if (rows.length === 0 || (await storage.commit(head.version, rows))) {
      return {
        version: head.version + rows.length,
        added: fresh.map(({ id }) => id),
        duplicates: events.filter(({ id }) => held.has(id)).map(({ id }) => id),
      };
    }
  }
  throw new InputError(
    `Other writers kept the ledger ${storage.name} busy, so nothing was added. Try again.`,
  );
}
