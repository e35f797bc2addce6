import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import Database from "libsql";
import { Damage, noLedger, RESTORE } from "./failure.ts";

/** A database can be attached only to one in the same encoding. */
const ENCODINGS = ["UTF-8", "UTF-16le", "UTF-16be"];
const MAGIC = Buffer.from("SQLite format 3\0");
const CUT = "The file was cut short.";

/** Asks the system about a file that the driver could not open, since the driver gives no cause. */
function throwCause(path: string): void {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(MAGIC.length);
    const length = readSync(file, start);
    const isStub = statSync(path).size < 512 && start.subarray(0, length).equals(MAGIC.subarray(0, length));
    if (isStub && length > 0) throw new Damage(`The ledger ${path} is damaged. ${CUT} ${RESTORE}`, CUT);
  } finally {
    closeSync(file);
  }
}

/**
 * A connection on which the file is the schema `ledger`. The driver's `close` leaves a file open until every
 * statement has been garbage-collected, but DETACH closes it at once. So the connection itself is to memory.
 */
export function openFile(path: string, create: boolean): Database.Database {
  if (!existsSync(path)) {
    if (!create) throw noLedger(path);
    closeSync(openSync(path, "a"));
  }
  for (let i = 0; ; i++) {
    const db = new Database(":memory:");
    try {
      db.exec(`PRAGMA busy_timeout = 60000; PRAGMA encoding = '${ENCODINGS[i]}'`);
      // SQLite reads names such as ":memory:" and "file:x" as options, but never an absolute path.
      db.prepare("ATTACH ? AS ledger").run([resolve(path)]);
      return db;
    } catch (error) {
      db.close();
      if (/text encoding/.test(`${error}`) && i + 1 < ENCODINGS.length) continue;
      throwCause(path);
      throw error;
    }
  }
}

export function closeFile(db: Database.Database): void {
  if (!db.open) return;
  db.exec("DETACH ledger");
  db.close();
}

/** Damage outside the rows. SQLite reads a last page that was cut short as if it ended in zeros. */
export function fileFaults(db: Database.Database, path: string): string[] {
  const value = (sql: string) => (db.prepare(sql).raw().all() as unknown[][])[0][0];
  if (statSync(path).size % Number(value("PRAGMA ledger.page_size")) !== 0) return [CUT];
  // Only a count is fetched, because the driver ends the process at text that is not UTF-8.
  const faults = value(
    "SELECT count(*) FROM pragma_integrity_check(1, 'ledger') WHERE integrity_check <> 'ok'",
  );
  return faults ? ["The file fails SQLite's integrity check."] : [];
}
