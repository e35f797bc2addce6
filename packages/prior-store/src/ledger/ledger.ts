import { InputError } from "@mmm/core";
import type { EventInput, LedgerEvent } from "../event.ts";
import { distinct } from "../log.ts";
import { readEvents } from "../read-event.ts";
import { sealed } from "../sealed.ts";
import { append, type Receipt } from "./append.ts";
import { eventIn, type Verification, verify } from "./chain.ts";
import { Damage, RESTORE } from "./failure.ts";
import { memoryStorage } from "./memory.ts";
import type { Row, Storage } from "./storage.ts";

export interface Entry {
  /** Counts from 1. */
  readonly version: number;
  /** By the writer's clock, in UTC. It is no part of the event, and no result depends on it. */
  readonly recordedAt: string;
  readonly event: LedgerEvent;
}

/** An append-only log. A failure of the database is an `InputError`, after which any append is safe to repeat. */
export interface Ledger {
  /** For messages: it holds no password. */
  readonly name: string;
  /** What its user should know about where it was found. */
  readonly warnings?: readonly string[];
  /** All or nothing. An event that it holds is skipped; the same id with other content is refused. */
  append(events: readonly EventInput[]): Promise<Receipt>;
  /** Every event, oldest first, frozen. A ledger that fails its check is refused. */
  events(): Promise<readonly LedgerEvent[]>;
  entries(): Promise<Entry[]>;
  /** Finds events that were changed, removed or slipped in. */
  check(): Promise<Verification>;
  close(): Promise<void>;
}

/** Damage that keeps a ledger from being read at all is still a check's result, and no failure of the check. */
export function asFinding(error: unknown): Verification {
  if (error instanceof Damage) return { version: 0, hash: "", problems: [error.finding] };
  throw error;
}

/** A ledger on any storage. */
export function ledgerOn(storage: Storage): Ledger {
  // A connection has one transaction at a time, so calls take turns.
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work, work);
    turn = result;
    return result;
  }

  async function read<T>(shape: (row: Row) => T): Promise<T[]> {
    const items: T[] = [];
    const { problems } = await verify(storage, (row) => items.push(shape(row)));
    if (problems.length === 0) return items;
    throw new InputError(`The ledger ${storage.name} is damaged. ${problems[0]} ${RESTORE}`);
  }

  const event = (row: Row) => eventIn(row, storage);

  async function check(): Promise<Verification> {
    const verified = await verify(storage, event);
    return verified.problems.length > 0
      ? verified
      : { ...verified, problems: (await storage.faults?.()) ?? [] };
  }

  return {
    name: storage.name,
    warnings: storage.warnings,
    append: (events) => inTurn(() => append(storage, distinct(readEvents(events)))),
    events: () => inTurn(() => read(event).then(sealed)),
    entries: () =>
      inTurn(() => read((row) => ({ version: row.version, recordedAt: row.recordedAt, event: event(row) }))),
    check: () => inTurn(() => check().catch(asFinding)),
    close: () => inTurn(() => storage.close()),
  };
}

/** A ledger that lasts as long as the process. */
export function memoryLedger(): Ledger {
  return ledgerOn(memoryStorage());
}
