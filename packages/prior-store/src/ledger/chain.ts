import { hash } from "node:crypto";
import { InputError } from "@mmm/core";
import { decodeEvent, encodeEvent } from "../codec.ts";
import type { LedgerEvent } from "../event.ts";
import { FORMAT, type Head, PAGE, type Row, type Storage } from "./storage.ts";

function seal(previous: string, { version, id, recordedAt, body }: Omit<Row, "hash">): string {
  return hash("sha256", `${previous}\n${version}\n${id}\n${recordedAt}\n${body}`);
}

/** The rows that record some events after a head. */
export function chain(head: Head, events: readonly LedgerEvent[], recordedAt: string): Row[] {
  let previous = head.hash;
  return events.map((event, i) => {
    const row = {
      version: head.version + i + 1,
      id: event.id,
      recordedAt,
      body: encodeEvent(event),
      hash: "",
    };
    row.hash = previous = seal(previous, row);
    return row;
  });
}

export function eventIn(row: Row, storage: Storage): LedgerEvent {
  const { event, problems } = decodeEvent(row.body);
  if (event) return event;
  throw new InputError(
    problems.map((problem) => `Ledger ${storage.name}, version ${row.version}: ${problem}`),
  );
}

export async function headOf(storage: Storage): Promise<Head | undefined> {
  const format = (await storage.format()) ?? FORMAT;
  if (format > FORMAT) {
    throw new InputError(
      `A newer release wrote the ledger ${storage.name} (format ${format}; this one reads up to ${FORMAT}). Upgrade mmm.`,
    );
  }
  return storage.head();
}

export interface Verification {
  readonly version: number;
  /** A digest of the whole history. Kept elsewhere, it also exposes someone who rewrites every hash. */
  readonly hash: string;
  /** Empty if the ledger is sound. */
  readonly problems: readonly string[];
}

function missing(first: number, last: number): string {
  return first === last ? `Version ${first} is missing.` : `Versions ${first} to ${last} are missing.`;
}

/** Checks every row up to the head against its hash, and hands each intact one to `visit`. */
export async function verify(storage: Storage, visit: (row: Row) => void): Promise<Verification> {
  const head = await headOf(storage);
  if (!head) return { version: 0, hash: "", problems: ["The record of its newest version is missing."] };
  const problems: string[] = [];
  let previous = { version: 0, hash: "" };
  while (previous.version < head.version) {
    const page = await storage.rows(previous.version, storage.page ?? PAGE);
    // Rows past the head were appended while this ran.
    const rows = page.filter(({ version }) => version <= head.version);
    if (rows.length === 0) break;
    for (const row of rows) {
      if (row.version > previous.version + 1) problems.push(missing(previous.version + 1, row.version - 1));
      else if (row.hash === seal(previous.hash, row)) visit(row);
      else
        problems.push(
          `Version ${row.version} (${JSON.stringify(row.id)}) was changed after it was recorded.`,
        );
      previous = row;
    }
  }
  if (previous.version < head.version) problems.push(missing(previous.version + 1, head.version));
  else if (previous.hash !== head.hash)
    problems.push(`Version ${head.version} is not the one that was recorded last.`);
  if (head.last > head.version) problems.push(`Version ${head.last} was added by another program.`);
  return { version: head.version, hash: head.hash, problems };
}
