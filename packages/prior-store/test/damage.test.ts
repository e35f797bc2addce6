// What other programs do to a ledger's tables.
import { openLedger } from "@mmm/prior-store";
import Database from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchPath, studies, study } from "./examples.ts";
import { runSql, scratchUrl } from "./server.ts";

const DATABASES = {
  SQLite: {
    place: scratchPath,
    run: async (path, sql) => new Database(path).exec(sql),
    unguard: "DROP TRIGGER mmm_no_update; DROP TRIGGER mmm_no_delete",
  },
  PostgreSQL: { place: scratchUrl, run: runSql, unguard: "DROP TRIGGER mmm_append_only ON mmm_events" },
};

describe.each(Object.keys(DATABASES))("%s", (kind) => {
  const { place, run, unguard } = DATABASES[kind];
  async function filled(context) {
    const location = await place(context);
    const ledger = await openLedger(location, { create: true });
    onTestFinished(ledger.close);
    await ledger.append(studies(3));
    return { location, ledger };
  }

  test("the database itself refuses an edit or a deletion", async (context) => {
    const { location, ledger } = await filled(context);
    await expect(run(location, "UPDATE mmm_events SET body = ''")).rejects.toThrow("append-only");
    await expect(run(location, "DELETE FROM mmm_events")).rejects.toThrow("append-only");
    expect((await ledger.check()).problems).toEqual([]);
  });

  test.for([
    [
      "UPDATE mmm_events SET body = replace(body, '0.2', '0.1') WHERE version = 2",
      'Version 2 ("s1") was changed',
    ],
    ["DELETE FROM mmm_events WHERE version = 2", "Version 2 is missing"],
    ["DELETE FROM mmm_events WHERE version = 3", "Version 3 is missing"],
    ["DELETE FROM mmm_events", "Versions 1 to 3 are missing"],
    ["INSERT INTO mmm_events VALUES (4, 'x', '', '{}', '')", "Version 4 was added"],
    ["DELETE FROM mmm_head", "newest version is missing"],
  ])("%s is found", async ([sql, finding], context) => {
    const { location, ledger } = await filled(context);
    await run(location, `${unguard}; ${sql}`);
    expect((await ledger.check()).problems).toEqual([expect.stringContaining(finding)]);
    await expect(ledger.events()).rejects.toThrow(finding);
  });

  test("a ledger with no head vouches for nothing", async (context) => {
    const { location, ledger } = await filled(context);
    await run(location, "DELETE FROM mmm_head");
    expect(await ledger.check()).toMatchObject({ version: 0, hash: "" });
  });

  test("a closed ledger refuses to be read", async (context) => {
    const { ledger } = await filled(context);
    await ledger.close();
    await expect(ledger.events()).rejects.toThrow(/failed: .*(not open|closed).*try again/i);
  });

  test("a lost table is not made again", async (context) => {
    const { location } = await filled(context);
    await run(location, "DROP TABLE mmm_head");
    await expect(openLedger(location, { create: true })).rejects.toThrow("Restore the ledger");
  });

  test("a ledger from a newer release is neither read nor written, even if its tables differ", async (context) => {
    const { location, ledger } = await filled(context);
    await run(location, "UPDATE mmm_head SET format = 2; ALTER TABLE mmm_events RENAME TO mmm_log");
    await expect(openLedger(location)).rejects.toThrow(/newer release.*format 2.*Upgrade/);
    await expect(ledger.append([study("new")])).rejects.toThrow("newer release");
  });
});
