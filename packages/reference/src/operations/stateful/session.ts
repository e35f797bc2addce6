import { InputError } from "@mmm/core";
import {
  type EventInput,
  type Ledger,
  ledgerOn,
  memoryLedger,
  merge,
  type Receipt,
  type Snapshot,
  type Storage,
  snapshot,
} from "@mmm/prior-store";
import { beset, type Mishap } from "../store/ledger-script.ts";

export type Step =
  | { readonly do: "append"; readonly events: readonly EventInput[]; readonly mishap?: Mishap }
  /** Appends the union, in id order, of this ledger and of another that holds `events`. */
  | { readonly do: "merge"; readonly events: readonly EventInput[] }
  /** Brings the snapshot up to a version, from the last one and the events since. */
  | { readonly do: "snapshot"; readonly version: number }
  | { readonly do: "reopen" };

export interface Answer {
  readonly receipt?: Receipt;
  readonly refused?: string;
  /** The ids to which two merged ledgers give different content. */
  readonly conflicts?: readonly string[];
  /** The ids in a new snapshot, in order. */
  readonly saved?: readonly string[];
}

/** One user of a ledger, who keeps the same `Ledger` until a reopening, and the latest snapshot throughout. */
export interface Session {
  readonly ledger: Ledger;
  readonly snapshot?: Snapshot;
  /** The version of the snapshot, or 0. */
  readonly snapshotAt: number;
  take(step: Step): Promise<Answer>;
}

export const refusal = (error: unknown) =>
  error instanceof InputError ? { refused: error.message } : Promise.reject(error);

export async function startSession(
  open: () => Promise<Storage>,
  connect: (storage: Storage) => Ledger = ledgerOn,
): Promise<Session> {
  let [sound, current]: Storage[] = [];
  async function reopened(): Promise<Ledger> {
    current = sound = await open();
    return connect({
      ...sound,
      find: (ids) => current.find(ids),
      commit: (expected, rows) => current.commit(expected, rows),
    });
  }
  function append(events: readonly EventInput[], mishap?: Mishap): Promise<Answer> {
    current = mishap ? beset(sound, mishap) : sound;
    return session.ledger.append(events).then((receipt) => ({ receipt }), refusal);
  }
  async function take(step: Step): Promise<Answer> {
    const { ledger, snapshot: from } = session;
    if (step.do === "append") return append(step.events, step.mishap);
    if (step.do === "merge") {
      const other = memoryLedger();
      await other.append(step.events);
      const { events, conflicts } = merge(await ledger.events(), await other.events());
      return { ...(await append(events)), conflicts };
    }
    if (step.do === "snapshot") {
      const since = (await ledger.events()).slice(session.snapshotAt);
      const taken = snapshot(since, { from, version: step.version });
      [session.snapshot, session.snapshotAt] = [JSON.parse(JSON.stringify(taken)), step.version];
      return { saved: taken.events.map(({ id }) => id) };
    }
    session.ledger = await ledger.close().then(reopened);
    return {};
  }
  const session = {
    ledger: await reopened(),
    snapshot: undefined as Snapshot | undefined,
    snapshotAt: 0,
    take,
  };
  return session;
}
