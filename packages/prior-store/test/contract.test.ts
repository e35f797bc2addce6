// What every storage must do.
import { hash } from "node:crypto";
import { InputError } from "@mmm/core";
import { ledgerOn, memoryStorage, openStorage } from "@mmm/prior-store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { idsIn, scratchPath, studies, study } from "./examples.ts";
import { scratchUrl } from "./server.ts";

const at = (location) => () => openStorage(location, { create: true });

/** Each makes a place for a ledger, and gives a way to connect to it. */
const PLACES = {
  memory() {
    const storage = memoryStorage();
    return async () => storage;
  },
  SQLite: () => at(scratchPath()),
  PostgreSQL: async (context) => at(await scratchUrl(context)),
};

describe.each(Object.keys(PLACES))("%s", (kind) => {
  const contract = (name, body) =>
    test(name, async (context) => {
      const connect = await PLACES[kind](context);
      await body(async (wrap = (storage) => storage) => {
        const ledger = ledgerOn(wrap(await connect()));
        onTestFinished(ledger.close);
        return ledger;
      }, connect);
    });

  contract("a new ledger is empty and sound", async (open) => {
    const ledger = await open();
    expect(await ledger.append([])).toEqual({ version: 0, added: [], duplicates: [] });
    expect(await ledger.check()).toEqual({ version: 0, hash: "", problems: [] });
  });

  contract("another connection reads what was appended, in order and with versions", async (open) => {
    const [writer, reader] = [await open(), await open()];
    await writer.append([study("b"), study("a")]);
    await writer.append([{ type: "retraction", id: "r", target: "a" }]);
    const entries = await reader.entries();
    expect(entries.map(({ version, event }) => [version, event.id])).toEqual([
      [1, "b"],
      [2, "a"],
      [3, "r"],
    ]);
    expect(await reader.check()).toEqual({
      version: 3,
      hash: expect.stringMatching(/^[0-9a-f]{64}$/),
      problems: [],
    });
  });

  contract("appending again changes nothing", async (open) => {
    const ledger = await open();
    await ledger.append([study("a")]);
    const before = await ledger.entries();
    expect(await ledger.append([study("a", { credibility: 1 })])).toEqual({
      version: 1,
      added: [],
      duplicates: ["a"],
    });
    expect(await ledger.entries()).toEqual(before);
  });

  contract("a batch with a conflict or a bad event adds nothing", async (open) => {
    const ledger = await open();
    await ledger.append([study("a")]);
    await expect(ledger.append([study("b"), study("a", { se: 0.3 })])).rejects.toThrow(/"a".*differ in se/);
    await expect(ledger.append([study("b"), study("b", { se: 0.3 })])).rejects.toThrow(InputError);
    await expect(ledger.append([study("b"), study("c", { se: 0 })])).rejects.toThrow(/Event 2: "se"/);
    expect(await idsIn(ledger)).toEqual(["a"]);
  });

  contract("a failure late in a long batch leaves none of it, and the retry adds all of it", async (open) => {
    let failures = 1;
    const fatal = (row) => Object.defineProperty({ ...row }, "body", { get: () => JSON.parse("") });
    const ledger = await open((storage) => ({
      ...storage,
      commit: (expected, rows) =>
        storage.commit(expected, failures-- > 0 ? rows.with(-1, fatal(rows.at(-1))) : rows),
    }));
    const batch = studies(5001);
    await expect(ledger.append(batch)).rejects.toThrow("JSON");
    expect(await ledger.check()).toMatchObject({ version: 0, problems: [] });
    await ledger.append(batch);
    expect((await ledger.append(batch)).duplicates).toHaveLength(5001);
    expect(await idsIn(ledger)).toEqual(batch.map(({ id }) => id));
  });

  contract("only the rows that are asked for come", async (open, connect) => {
    await (await open()).append(studies(300));
    const storage = await connect();
    onTestFinished(storage.close);
    const versions = async (after, limit) => (await storage.rows(after, limit)).map(({ version }) => version);
    expect(await versions(7, 2)).toEqual([8, 9]);
    expect(await versions(299, 250)).toEqual([300]);
    expect(await versions(300, 250)).toEqual([]);
    expect(await storage.find(["absent", "s7"])).toEqual(await storage.rows(7, 1));
  });

  contract("an intact event from a newer release is refused, with its place", async (open, connect) => {
    const row = { version: 1, id: "a", recordedAt: "2040-01-01T00:00:00.000Z", body: '{"schema":2}' };
    const storage = await connect();
    onTestFinished(storage.close);
    await storage.commit(0, [{ ...row, hash: hash("sha256", ["", ...Object.values(row)].join("\n")) }]);
    const ledger = await open();
    for (const call of [ledger.events, ledger.check, () => ledger.append([study("a")])])
      await expect(call()).rejects.toThrow(`Ledger ${ledger.name}, version 1: a newer release`);
  });

  contract("text stays text, and numbers keep every bit", async (open) => {
    const ids = [
      "'); DROP TABLE mmm_events; --",
      '{"a\\",b}',
      "NULL",
      "__proto__",
      "1",
      "1.0",
      "a",
      "A",
      "a ",
      "\u00e9",
      "e\u0301",
      "😀",
    ];
    const events = ids.map((id) => study(id, { estimate: 0.1 + 0.2, note: "\0\ud800\n$1" }));
    const ledger = await open();
    await ledger.append(events);
    expect(await ledger.events()).toMatchObject(events);
    expect((await ledger.append(events)).duplicates).toEqual(ids);
  });

  contract(
    "writers that start together keep every event once, while a reader sees no damage",
    async (open) => {
      const [reader, ...writers] = await Promise.all([open(), open(), open(), open()]);
      const appends = writers.flatMap((ledger, w) =>
        studies(4).map((shared) => ledger.append([shared, study(`${w}${shared.id}`)])),
      );
      const checks = await Promise.all(appends.map(() => reader.check()));
      const added = (await Promise.all(appends)).flatMap((receipt) => receipt.added);
      expect(added).toHaveLength(16);
      expect((await idsIn(reader)).sort()).toEqual(added.sort());
      expect(checks.flatMap(({ problems }) => problems)).toEqual([]);
    },
  );

  contract("of two writers that race with one id, exactly one wins", async (open) => {
    const writers = [await open(), await open()];
    const results = await Promise.allSettled(
      writers.map((ledger, i) => ledger.append([study("a", { estimate: i })])),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await writers[0].events()).toMatchObject([{ estimate: results.findIndex(({ value }) => value) }]);
  });
});

test("a writer that always loses the race gives up, and says so", async () => {
  const commit = vi.fn(async () => false);
  const ledger = ledgerOn({ ...memoryStorage(), commit });
  await expect(ledger.append([study("a")])).rejects.toThrow("in memory busy, so nothing was added");
  expect(commit).toHaveBeenCalledTimes(1000);
});
