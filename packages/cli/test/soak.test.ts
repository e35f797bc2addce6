import { spawn } from "node:child_process";
import { once } from "node:events";
import fs, { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { junitXml } from "@mmm/metamorphic";
import { loadRelations } from "@mmm/mt-suite";
import { expect, onTestFinished, test, vi } from "vitest";
import { gatherExhibits } from "../src/commands/verify/exhibits.ts";
import { judgeOnce } from "../src/commands/verify/once.ts";
import { shardOf } from "../src/commands/verify/select.ts";
import { soakExhibit } from "../src/commands/verify/soak/exhibit.ts";
import { fingerprintOf } from "../src/commands/verify/soak/fingerprint.ts";
import { newRecord, readRecord } from "../src/commands/verify/soak/record.ts";
import { soakSummary, soakTable } from "../src/commands/verify/soak/report.ts";
import { runSoak } from "../src/commands/verify/soak/run.ts";
import { createContext } from "../src/frame/context.ts";
import { duration, shard } from "../src/frame/parsers.ts";
import { writeFile } from "../src/frame/write-folder.ts";
import { mmm, scratch } from "./mmm.ts";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const RECORD = path("./fixtures/soak-record-1.json");
const recordsIn = (out) =>
  readdirSync(out)
    .filter((name) => name.startsWith("soak-"))
    .map((name) => join(out, name));

/** A soak this short still runs its first batch, so no test here depends on the machine's speed. */
const soakIn = (out, ...more) =>
  mmm("verify", "--soak", "300ms", "--out", out, "--corpus", join(out, "corpus"), "--json", ...more);

test("durations and shards are read, or refused", () => {
  expect(["90", "90s", "1.5m", "1h30m", "20 min", "250ms", "30d"].map(duration)).toEqual([
    90, 90, 90, 5400, 1200, 0.25, 2_592_000,
  ]);
  for (const bad of ["", "0", "-1s", "20 minutes", "1e3", "31d", "1h30"])
    expect(() => duration(bad)).toThrow("such as");
  for (const bad of ["0/2", "3/2", "1", "1/2/3", "1.5/2"]) expect(() => shard(bad)).toThrow("I/N");
});

test("the shards hold each relation once, and share out the refits", async () => {
  const relations = await loadRelations();
  const shards = [1, 2, 3].map((index) => shardOf(relations, { index, count: 3 }));
  const ids = (some) => some.map(({ id }) => id).sort();
  expect(ids(shards.flat())).toEqual(ids(relations));
  const refits = shards.map((some) => some.filter(({ cost }) => cost === "refit").length);
  expect(Math.max(...refits) - Math.min(...refits)).toBeLessThanOrEqual(1);
});

test("the table rounds its bounds up, and gives none where a case failed", () => {
  const result = (verdict, held) => ({ verdict, cases: { held } });
  const results = new Map([
    ["a", result("held", 459)],
    ["b", result("held", 458)],
    ["c", result("violated", 9000)],
  ]);
  const relations = ["a", "b", "c", "d"].map((id) => ({ id }));
  expect(soakTable(relations, results).map((row) => row[2])).toEqual([
    expect.any(String),
    "1%",
    "1.1%",
    "violated",
    "not reached",
  ]);
});

test("a second soak adds to the first, and the records of two machines add up, but a copy does not", async () => {
  const [out, other] = [scratch(), scratch()];
  const soaked = async (folder) => JSON.parse((await soakIn(folder, "--relation", "graph.layers")).stdout);
  const [first, second, elsewhere] = [await soaked(out), await soaked(out), await soaked(other)];
  const held = ({ relations }) => relations[0].cases.held;
  expect(held(second)).toBeGreaterThan(held(first));
  expect([second.seed === first.seed, elsewhere.seed === first.seed]).toEqual([true, false]);
  // To a few roundings.
  expect((1 - second.relations[0].ruledOut) ** held(second)).toBeCloseTo(0.01, 10);

  const stored = JSON.parse(readFileSync(path("./fixtures/soak-1.json"), "utf8"));
  const shapeOf = (json) =>
    JSON.stringify(json, (_, value) => (typeof value === "object" ? value : typeof value));
  expect(shapeOf(second)).toBe(shapeOf(stored));

  for (const name of ["soak-a.json", "soak-b.json"]) copyFileSync(recordsIn(other)[0], join(out, name));
  copyFileSync(RECORD, join(out, "soak-of-other-code.json"));
  const [{ blocks }] = JSON.parse(
    (await mmm("verify", "--show", "soak", "--out", out, "--json")).stdout,
  ).exhibits;
  const [id, cases] = blocks[0].table[1];
  expect([id, Number(cases.replaceAll(",", ""))]).toEqual(["graph.layers", held(second) + held(elsewhere)]);
});

test("a failure goes to the corpus, fails from there at once, and passes when the fault is gone", async () => {
  const out = scratch();
  const [relation, flag] = [
    ["--relation", "store.idempotent"],
    ["--defect", "store.no-dedup"],
  ];
  const found = await soakIn(out, ...relation, ...flag, "--seed", "1");
  const [{ verdict, saved, ruledOut, counterexample }] = JSON.parse(found.stdout).relations;
  expect([found.code, verdict, ruledOut]).toEqual([1, "violated", undefined]);
  expect(counterexample.replay).toContain(`--replay ${saved}`);

  const again = await mmm("verify", ...relation, ...flag, "--corpus", join(out, "corpus"), "--json");
  expect(JSON.parse(again.stdout).relations[0]).toMatchObject({
    cases: { held: 0, violated: 1 },
    counterexample: { replay: expect.stringContaining(`--replay ${join(out, "corpus")}`) },
  });
  expect([again.code, (await mmm("verify", "--replay", saved)).code]).toEqual([1, 0]);
});

test.for(["SIGINT", "SIGKILL"])("after %s, the same command does what was left", async (signal) => {
  const out = scratch();
  const words = [
    "verify",
    "--soak",
    "1h",
    "--relation",
    "graph.layers",
    "--out",
    out,
    "--corpus",
    `${out}/corpus`,
  ];
  const start = () => {
    const node = [
      "--import",
      new URL("../../../tools/register.js", import.meta.url).href,
      path("../src/main.ts"),
    ];
    const child = spawn(process.execPath, [...node, ...words], { env: { ...process.env, MMM_DEFECTS: "" } });
    onTestFinished(() => child.kill("SIGKILL"));
    return child;
  };
  const child = start();
  const held = () => readRecord(recordsIn(out)[0]).relations["graph.layers"].cases.held;
  await expect.poll(held, { timeout: 100_000 }).toBeGreaterThan(0);
  child.kill(signal);
  expect(await once(child, "close")).toEqual([null, signal]);

  const [file] = recordsIn(out);
  const record = readRecord(file);
  // The two are read from the clock one after the other.
  expect(record.left + record.seconds).toBeCloseTo(3600, 0);
  writeFileSync(file, JSON.stringify({ ...record, left: 0.3 }));
  const { code, stderr } = await mmm(...words);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^Resuming after .*, for 0.3 seconds/)]);
  expect(held()).toBeGreaterThan(record.relations["graph.layers"].cases.held);
});

test("a saved failure of a relation that is gone is not passed over in silence", async () => {
  const corpus = scratch();
  copyFileSync(path("../../metamorphic/test/fixtures/failure-1.json"), join(corpus, "old.json"));
  const { code, stderr } = await mmm("verify", "--relation", "graph.layers", "--corpus", corpus);
  expect([code, stderr]).toEqual([
    0,
    expect.stringContaining("old.json is not replayed: there is no relation rare"),
  ]);
});

test("an exhibit that shows a fault is a failure in the JUnit file too", async () => {
  const exhibit = async (part) => ({ sound: part !== "tester", summary: "It lies.", blocks: [] });
  const court = { subject: { name: "ours" }, judges: [{ exhibit }] };
  const trial = { relations: [], failures: new Map(), court, replayCommand: String };
  const { unsound } = await judgeOnce(trial, undefined, { out: scratch() }, {});
  expect(junitXml("ours", unsound, String)).toMatch(/failures="1".*show\.tester.*It lies/s);
});

test("a record of format 1 opens whole", () => {
  expect(readRecord(RECORD)).toEqual(JSON.parse(readFileSync(RECORD, "utf8")));
});

test.for([
  ["soak-x.json", '{"format": 2}', ["--show", "soak"], "Upgrade"],
  ["soak-x.json", '{"format": 1, "co', ["--show", "soak"], "damaged"],
  ["corpus/x.json", "[]", ["--relation", "graph.layers"], "damaged"],
])("a bad %s is refused by name", async ([name, text, words, message]) => {
  const out = scratch();
  mkdirSync(join(out, "corpus"));
  writeFileSync(join(out, name), text);
  const { code, stderr } = await mmm("verify", "--out", out, "--corpus", join(out, "corpus"), ...words);
  expect([code, stderr.includes(join(out, name)), stderr]).toEqual([
    2,
    true,
    expect.stringContaining(message),
  ]);
});

test.for([
  [["--soak", "1m", "--runs", "5"], "--runs would have no effect"],
  [["--show", "tester", "--soak", "1m"], "--soak would have no effect"],
  [["--relation", "graph.layers", "--shard", "2/2"], "more shards than relations"],
  [["--replay", "missing.json"], "no such file"],
])("verify %j is bad usage", async ([words, message]) => {
  expect(await mmm("verify", ...words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

const subject = { name: "another" };
const silent = createContext({ stdout() {}, stderr() {} }, true, []);
const casesOf = (held, violated = 0) => ({ held, violated, inconclusive: 0, unsupported: 0, errored: 0 });

test("the summary does not count unsupported relations among those that found no failure", () => {
  const results = [
    { verdict: "held", cases: casesOf(10) },
    { verdict: "unsupported", cases: casesOf(0) },
  ];
  expect(soakSummary(results, results, 1)).toMatch(
    /10 cases of 1 relation found.* 1 relation could not judge/,
  );
});

test("a longer record of the same seed hides neither a failure nor another relation", async () => {
  const out = scratch();
  const tally = (held, ended) => ({
    batches: 1,
    cases: casesOf(held),
    unconfirmed: 0,
    milliseconds: 1,
    ended,
  });
  const records = [
    [9, { "graph.layers": tally(90), "store.pool-exact": tally(80) }],
    [
      1,
      {
        "graph.layers": tally(5, { verdict: "violated" }),
        "store.pool-exact": tally(8),
        "model.hill": tally(7),
      },
    ],
  ];
  for (const [seconds, relations] of records) {
    const record = { ...newRecord(fingerprintOf(subject), subject.name, 1), seconds, relations };
    writeFileSync(join(out, `soak-${seconds}.json`), JSON.stringify(record));
  }
  const { sound, summary, blocks } = await soakExhibit(out, subject);
  expect([sound, summary]).toEqual([false, expect.stringContaining("In 9 seconds, 92 cases of 3 relations")]);
  expect(blocks[0].table[1]).toEqual(["graph.layers", "5", "violated"]);
});

test("a failure that the corpus brings back is in the record too", async () => {
  const out = scratch();
  const failures = new Map([["graph.layers", { result: { verdict: "violated", cases: casesOf(0, 1) } }]]);
  await runSoak([], failures, { subject, judges: [] }, { seconds: 1, out }, silent);
  expect((await soakExhibit(out, subject)).sound).toBe(false);
});

test("a recorded failure outlives its case, and the soak says how to start afresh", async () => {
  const out = scratch();
  await soakIn(out, "--relation", "graph.layers");
  const [file] = recordsIn(out);
  const record = readRecord(file);
  record.relations["graph.layers"].ended = { verdict: "inconclusive" };
  writeFileSync(file, JSON.stringify(record));
  const { code, stderr } = await soakIn(out, "--relation", "graph.layers");
  expect([code, stderr]).toEqual([1, expect.stringContaining("delete the tallies")]);
});

test("a soak stops before a new thread would run changed code", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const changing = { ...subject };
  let batches = 0;
  const run = async () => {
    now += 200_000;
    if (++batches === 2) changing.name = "edited";
    return { verdict: "held", cases: casesOf(1), unconfirmed: 0, milliseconds: 1 };
  };
  const court = { subject: changing, judges: [{ run, async close() {} }] };
  const soaking = runSoak(
    [{ id: "a", runs: 1 }],
    new Map(),
    court,
    { seconds: 3600, out: scratch() },
    silent,
  );
  await expect(soaking).rejects.toThrow("The source changed");
  expect(batches).toBe(2);
});

test("a file that is saved again is at no moment missing", async () => {
  const file = join(scratch(), "soak-x.json");
  await writeFile(file, "old");
  const [rename, present] = [fs.renameSync, []];
  fs.renameSync = (...move) => {
    rename(...move);
    present.push(existsSync(file));
  };
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs.renameSync = rename;
    syncBuiltinESMExports();
  });
  await writeFile(file, "new");
  expect([present, readFileSync(file, "utf8")]).toEqual([[true], "new"]);
});

test("a damaged record fails its own part of a whole run, and leaves the others", async () => {
  const out = scratch();
  writeFileSync(join(out, "soak-x.json"), "{");
  const court = { subject, judges: [{ exhibit: async () => ({ sound: true }) }] };
  expect(await gatherExhibits(["soak", "tester"], court, { out })).toMatchObject([
    { sound: false, summary: expect.stringContaining("soak-x.json") },
    { sound: true },
  ]);
});

test("a corpus that is not there, even behind a file, is empty, with a warning", async () => {
  const file = join(scratch(), "out");
  writeFileSync(file, "");
  const words = ["--relation", "graph.layers", "--runs", "1", "--corpus", join(file, "soak/corpus")];
  expect(await mmm("verify", ...words)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("no folder"),
  });
});
