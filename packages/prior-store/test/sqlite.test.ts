import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { checkLedger, decodeEvent, encodeEvent, ledgerOn, openLedger, openStorage } from "@mmm/prior-store";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { idsIn, scratchPath, studies, study } from "./examples.ts";

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** Runs a module in a new process, after some shell, with the package as `store`. */
function inChild(shell, program) {
  const source = `const store = await import("${new URL("../src/index.ts", import.meta.url)}"); ${program}`;
  const node = [
    process.execPath,
    "--import",
    `${new URL("../../../tools/register.js", import.meta.url)}`,
    "--input-type=module",
    "-e",
    source,
  ];
  return execFileSync("sh", ["-c", `${shell} exec "$@"`, "sh", ...node], { encoding: "utf8" });
}

test("a ledger in format 1 is still read, checked and extended, and stays one file", async () => {
  const path = scratchPath();
  copyFileSync(fixture("ledger-1.db"), path);
  const ledger = await openLedger(path);
  const lines = readFileSync(fixture("events-1.jsonl"), "utf8").trim().split("\n");
  expect((await ledger.events()).map(encodeEvent)).toEqual(lines);
  expect(
    (await ledger.append([study("new"), ...lines.map((line) => decodeEvent(line).event)])).added,
  ).toEqual(["new"]);
  expect((await ledger.check()).problems).toEqual([]);
  await ledger.close();
  expect(readdirSync(dirname(path))).toEqual(["ledger.db"]);
});

test("another program's database is left as it is", async () => {
  const path = scratchPath();
  new Database(path).exec("CREATE TABLE sales (week)");
  const before = readFileSync(path);
  await expect(openLedger(path, { create: true })).rejects.toThrow("a database, but not a ledger");
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("an append waits for another program's lock", async () => {
  const path = scratchPath();
  const ledger = await openLedger(path, { create: true });
  onTestFinished(ledger.close);
  const holder = spawn(process.execPath, [
    "-e",
    `const db = new (require(${JSON.stringify(createRequire(import.meta.url).resolve("libsql"))}))(${JSON.stringify(path)});
     db.exec("BEGIN EXCLUSIVE");
     console.log("locked");
     setTimeout(() => db.exec("COMMIT"), 200);`,
  ]);
  await once(holder.stdout, "data");
  expect((await ledger.append([study("a")])).added).toEqual(["a"]);
});

test("a folder is refused", async () => {
  const path = scratchPath();
  mkdirSync(path);
  await expect(openLedger(path, { create: true })).rejects.toThrow("Check that it is a file");
});

test.for([
  ["nothing", "SELECT 1", []],
  ["a lost row", "DELETE FROM mmm_events WHERE version = 7", ["Version 7 is missing."]],
  [
    "a lost row, with line breaks to make up for it",
    "DELETE FROM mmm_events WHERE version = 7; UPDATE mmm_events SET id = 'a\nb\nc\nd\ne' WHERE version = 9",
    ["Version 7 is missing.", "Version 9 ("],
  ],
  ["a line break", "UPDATE mmm_events SET body = body || '\n' WHERE version = 250", ["Version 250 ("]],
  ["an emptied field", "UPDATE mmm_events SET recorded_at = '' WHERE version = 7", ["Version 7 ("]],
  ["text behind a NUL", "UPDATE mmm_events SET id = id || char(0) || 'x' WHERE version = 7", ["Version 7 ("]],
  [
    "a byte that is not UTF-8",
    "UPDATE mmm_events SET body = body || x'ff' WHERE version = 7",
    ["Version 7 ("],
  ],
  ["such a byte in the head", "UPDATE mmm_head SET hash = hash || x'ff'", ["Version 251 is not the one"]],
])("a page that is fetched as one text reads as its rows do, after %s", async ([, sql, findings]) => {
  const path = scratchPath();
  const storage = await openStorage(path, { create: true });
  onTestFinished(storage.close);
  const ledger = ledgerOn(storage);
  await ledger.append(studies(storage.page + 1, "\ufeffé😀"));
  new Database(path).exec(`DROP TRIGGER mmm_no_update; DROP TRIGGER mmm_no_delete; ${sql}`);
  const byValue = await storage.rows(0, storage.page + 1);
  expect(await storage.rows(0, storage.page)).toEqual(byValue.slice(0, storage.page));
  expect((await ledger.check()).problems).toEqual(findings.map((text) => expect.stringContaining(text)));
});

test.for(["UTF-16le", "UTF-16be"])("an empty database in %s can hold a ledger", async (encoding) => {
  const path = scratchPath();
  new Database(path).exec(`PRAGMA encoding = '${encoding}'; CREATE TABLE sales (week); DROP TABLE sales`);
  const ledger = await openLedger(path, { create: true });
  onTestFinished(ledger.close);
  await ledger.append([study("é😀")]);
  expect(await idsIn(ledger)).toEqual(["é😀"]);
});

test("a file that was cut short is refused", async () => {
  const path = scratchPath();
  const ledger = await openLedger(path, { create: true });
  await ledger.append(studies(200)).finally(ledger.close);
  truncateSync(path, 20_480);
  await expect(openLedger(path).then(idsIn)).rejects.toThrow("Restore the ledger");
});

test("wherever a file was cut, that is the finding of its check", async () => {
  const path = scratchPath();
  const ledger = await openLedger(path, { create: true });
  await ledger.append(studies(200)).finally(ledger.close);
  const whole = readFileSync(path);
  expect((await checkLedger(path)).problems).toEqual([]);
  const pageEnds = Array.from({ length: whole.length / 4096 }, (_, page) => 4096 * page);
  for (const length of [
    1,
    15,
    16,
    99,
    100,
    511,
    512,
    ...pageEnds.flatMap((end) => [end, end + 2000, end + 4095]),
  ]) {
    writeFileSync(path, whole.subarray(0, length));
    expect((await checkLedger(path)).problems, `${length} bytes`).not.toEqual([]);
  }
});

test("a check finds an index that no longer matches the rows", async () => {
  const path = scratchPath();
  const ledger = await openLedger(path, { create: true });
  await ledger.append([study("indexed")]).finally(ledger.close);
  const bytes = readFileSync(path);
  bytes.write("x", bytes.lastIndexOf("indexed"));
  writeFileSync(path, bytes);
  expect(await checkLedger(path)).toMatchObject({
    version: 1,
    problems: [expect.stringContaining("integrity")],
  });
});

test.skipIf(process.platform === "win32")(
  "closing a ledger closes its file, and so does a refusal to open one",
  () => {
    const [path, foreign] = [scratchPath(), scratchPath()];
    new Database(foreign).exec("CREATE TABLE sales (week)");
    const said = inChild(
      "ulimit -n 100;",
      `const [path, foreign] = ${JSON.stringify([path, foreign])};
     const refusals = new Set();
     for (let i = 0; i < 300; i++) {
       const ledger = await store.openLedger(path, { create: true });
       await ledger.events().finally(ledger.close);
       await store.openLedger(foreign).catch((error) => refusals.add(error.message));
     }
     const held = [];
     try { for (;;) held.push(await store.openLedger(path)); } catch (error) { refusals.add(error.message); }
     await Promise.all(held.map((ledger) => ledger.close()));
     console.log(JSON.stringify([...refusals]));`,
    );
    expect(JSON.parse(said)).toEqual([
      expect.stringContaining("not a ledger"),
      expect.stringContaining("Too many files"),
    ]);
  },
);

test.skipIf(process.platform === "win32")(
  "a file that cannot grow gives a clear error, and the ledger stays sound",
  async () => {
    const path = scratchPath();
    const ledger = await openLedger(path, { create: true });
    await ledger.append([study("kept")]);
    const said = inChild(
      "ulimit -f 1000;",
      `const ledger = await store.openLedger(${JSON.stringify(path)});
     const events = Array.from({ length: 300 }, (_, i) => ({ type: "retraction", id: "r" + i, target: "x", reason: "x".repeat(9000) }));
     await ledger.append(events).catch((error) => console.log(error.name, error.message));`,
    );
    expect(said).toMatch(/^InputError .*disk may be full/);
    await ledger.append([study("later")]);
    expect(await idsIn(ledger).finally(ledger.close)).toEqual(["kept", "later"]);
  },
);

test.skipIf(process.platform === "win32")(
  "the fold loads no database driver, and a file loads only its own",
  () => {
    const said = inChild(
      "",
      `const { cache } = (await import("node:module")).createRequire(process.execPath);
     const drivers = () => ["libsql", "pg"].filter((name) => Object.keys(cache).some((file) => file.includes("/node_modules/" + name + "/")));
     store.fold([]);
     const before = drivers();
     await store.openLedger(${JSON.stringify(scratchPath())}, { create: true });
     console.log(JSON.stringify([before, drivers()]));`,
    );
    expect(JSON.parse(said)).toEqual([[], ["libsql"]]);
  },
);
