import { headOf, type Verification } from "./chain.ts";
import { asFinding, type Ledger, ledgerOn } from "./ledger.ts";
import { isPath, ledgerName } from "./location.ts";
import type { Storage } from "./storage.ts";

export interface OpenOptions {
  /** Make the ledger if there is none. Without this, a mistyped name is refused and not read as empty. */
  readonly create?: boolean;
}

/** The storage at a file's path (SQLite) or a `postgres://` URL. Only now is a driver loaded. */
export async function openStorage(location: string, { create = false }: OpenOptions = {}): Promise<Storage> {
  const name = ledgerName(location);
  const storage = isPath(location)
    ? await (await import("./sqlite.ts")).sqliteStorage(location, create)
    : await (await import("./postgres.ts")).postgresStorage(location, name, create);
  try {
    await headOf(storage);
    return storage;
  } catch (error) {
    await storage.close();
    throw error;
  }
}

/** The ledger at a file's path or a `postgres://` URL. */
export async function openLedger(location: string, options?: OpenOptions): Promise<Ledger> {
  return ledgerOn(await openStorage(location, options));
}

/** Opens a ledger and checks it. One that is too damaged to open fails the check. */
export function checkLedger(location: string): Promise<Verification> {
  return openLedger(location).then((ledger) => ledger.check().finally(ledger.close), asFinding);
}
