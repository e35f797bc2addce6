import { statSync } from "node:fs";
import { InputError } from "@mmm/core";
import { Damage, failure, noLedger, RESTORE } from "./failure.ts";
import { closeFile, fileFaults, openFile } from "./sqlite-file.ts";
import { PAGE, readerOf } from "./sqlite-rows.ts";
import { FORMAT, type Storage } from "./storage.ts";

const TABLES = `
  CREATE TABLE ledger.mmm_head (format INTEGER NOT NULL, version INTEGER NOT NULL, hash TEXT NOT NULL);
  INSERT INTO mmm_head VALUES (${FORMAT}, 0, '');
  CREATE TABLE ledger.mmm_events (
    version INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    recorded_at TEXT NOT NULL, body TEXT NOT NULL, hash TEXT NOT NULL
  );
  CREATE TRIGGER ledger.mmm_no_update BEFORE UPDATE ON mmm_events BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TRIGGER ledger.mmm_no_delete BEFORE DELETE ON mmm_events BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;`;

/**
 * The default rollback journal keeps a ledger in one file, which can be copied or committed. There a commit is
 * the journal's deletion, and only EXTRA waits for that to reach the disk.
 */
const SETTINGS = "PRAGMA ledger.synchronous = EXTRA";

const REMEDIES = [
  [
    /SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT/,
    "The disk may be full. The ledger is sound: free some space and try again.",
  ],
  [/^E[MN]FILE/, "Too many files are open. Close some, or raise the system's limit."],
  [/SQLITE_BUSY/, "Another program has held it for a minute. Close that program and try again."],
  [/SQLITE_NOTADB/, "Name a file that mmm made as a ledger, or a new one."],
  [/SQLITE_CORRUPT|no such (table|column)/, RESTORE],
  [
    /SQLITE_(READONLY|CANTOPEN)|ConnectionFailed|^E[A-Z]+ /,
    "Check that it is a file, that its folder exists, and that you may write to both.",
  ],
] as const;

/** Storage in one SQLite file. */
export async function sqliteStorage(path: string, create: boolean): Promise<Storage> {
  async function guarded<T>(work: () => T): Promise<T> {
    try {
      return work();
    } catch (error) {
      throw failure(path, error, REMEDIES);
    }
  }

  const db = await guarded(() => openFile(path, create));
  const all = <T>(sql: string) => db.prepare(sql).all() as T[];

  function transaction<T>(work: () => T): T {
    db.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      db.exec("COMMIT");
      return result;
    } finally {
      // After some errors, such as a full disk, SQLite has already rolled back.
      if (db.inTransaction) db.exec("ROLLBACK");
    }
  }

  function hasTables(): boolean {
    const tables = all<{ name: string }>("SELECT name FROM ledger.sqlite_master").map(({ name }) => name);
    if (tables.length === 0 || tables.some((name) => name.startsWith("mmm_"))) return tables.length > 0;
    throw new InputError(`${path} is a database, but not a ledger. Name a ledger, or a new file.`);
  }

  const reader = await guarded(() => {
    db.exec(SETTINGS);
    if (create && !hasTables()) transaction(() => hasTables() || db.exec(TABLES));
    if (hasTables()) return readerOf(db);
    // SQLite takes a file of one byte for an empty one too.
    if (statSync(path).size > 1) throw noLedger(path);
    throw new Damage(noLedger(path, "The file is empty. ").message, "The file is empty.");
  }).catch((error) => {
    closeFile(db);
    throw error;
  });

  return {
    name: path,
    page: PAGE,
    format: () => guarded(() => all<{ format: number }>("SELECT format FROM mmm_head")[0]?.format),
    head: () => guarded(reader.head),
    rows: (after, limit) => guarded(() => reader.rows(after, limit)),
    find: (ids) => guarded(() => reader.find(ids)),
    commit: (expected, rows) =>
      guarded(() =>
        transaction(() => {
          const newest = rows[rows.length - 1];
          const move = db.prepare("UPDATE mmm_head SET version = ?, hash = ? WHERE version = ?");
          if (move.run([newest.version, newest.hash, expected]).changes === 0) return false;
          const insert = db.prepare("INSERT INTO mmm_events VALUES (?, ?, ?, ?, ?)");
          for (const row of rows) insert.run([row.version, row.id, row.recordedAt, row.body, row.hash]);
          return true;
        }),
      ),
    faults: () => guarded(() => fileFaults(db, path)),
    close: () => guarded(() => closeFile(db)),
  };
}
