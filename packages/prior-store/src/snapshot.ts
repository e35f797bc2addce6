import { InputError } from "@mmm/core";
import type { EventInput, LedgerEvent } from "./event.ts";
import { distinct } from "./log.ts";
import { inIdOrder } from "./order.ts";
import { readEvents } from "./read-event.ts";
import { isSealed } from "./sealed.ts";

const FORMAT = 1;

/**
 * A log's state, as plain JSON: each event once, in id order. It holds events and not sums, because a later
 * event or date can retract, reweigh or pool any of them, and no subtraction would restore the same bits.
 */
export interface Snapshot {
  readonly format: typeof FORMAT;
  readonly events: readonly LedgerEvent[];
}

export interface Replay {
  /** The state that the events follow. */
  readonly from?: Snapshot;
  /** Stop after this many distinct events, counting the snapshot's. */
  readonly version?: number;
}

function checkVersion(version: number, first: number, last: number): void {
  if (Number.isInteger(version) && version >= first && version <= last) return;
  throw new InputError(`There is no version ${version}; give a whole number from ${first} to ${last}.`);
}

/** Each event once, in canonical form and in order of arrival. */
export function replay(events: readonly EventInput[], { from, version }: Replay): readonly LedgerEvent[] {
  if (from && from.format !== FORMAT) {
    throw new InputError(
      `The snapshot has format ${from.format}, and this release reads ${FORMAT}. Upgrade mmm.`,
    );
  }
  const earlier = from?.events ?? [];
  const log = !from && isSealed(events) ? events : distinct([...readEvents(earlier), ...readEvents(events)]);
  if (version !== undefined) checkVersion(version, earlier.length, log.length);
  return version === undefined ? log : log.slice(0, version);
}

/** The state after some events. */
export function snapshot(events: readonly EventInput[], options: Replay = {}): Snapshot {
  return { format: FORMAT, events: inIdOrder(replay(events, options)) };
}
