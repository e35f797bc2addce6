import { InputError, nearest } from "@mmm/core";
import { type Entry, type Ledger, type LedgerEvent, type Measurement, openLedger } from "@mmm/prior-store";
import type { Context } from "../../frame/context.ts";

type Warner = Pick<Context, "warn">;

export interface Named {
  readonly ledger?: string;
}

export function locationOf({ ledger }: Named): string {
  if (ledger === undefined)
    throw new InputError("Name the ledger with --ledger: a file such as ledger.db, or a postgres:// URL.");
  return ledger;
}

export async function withLedger<T>(
  values: Named,
  context: Warner,
  work: (ledger: Ledger) => Promise<T>,
  create = false,
): Promise<T> {
  const ledger = await openLedger(locationOf(values), { create });
  for (const warning of ledger.warnings ?? []) context.warn(warning);
  try {
    return await work(ledger);
  } finally {
    await ledger.close();
  }
}

/** The ledger's entries, now or as they were at a version or on a day. */
export async function readEntries(
  values: Named & { readonly atVersion?: number; readonly recordedBy?: string },
  context: Warner,
): Promise<Entry[]> {
  const { atVersion, recordedBy } = values;
  if (atVersion !== undefined && recordedBy)
    throw new InputError("Give --at-version or --recorded-by, not both.");
  const entries = await withLedger(values, context, (ledger) => ledger.entries());
  if (atVersion !== undefined && atVersion > entries.length) {
    throw new InputError(`There is no version ${atVersion}; the ledger is at version ${entries.length}.`);
  }
  // Writers' clocks may disagree, and a state is always the log up to some version.
  const version = recordedBy
    ? entries.findLastIndex(({ recordedAt }) => recordedAt.slice(0, 10) <= recordedBy) + 1
    : atVersion;
  return entries.slice(0, version);
}

export function findStudy(events: readonly LedgerEvent[], id: string): Measurement {
  const studies = events.filter((event) => event.type !== "retraction");
  const found = studies.find((study) => study.id === id);
  if (found) return found;
  const [guess] = nearest(
    id,
    studies.map((study) => study.id),
  );
  throw new InputError(
    `The ledger has no study "${id}". ${guess ? `Did you mean "${guess}"?` : "It is empty."}`,
  );
}
