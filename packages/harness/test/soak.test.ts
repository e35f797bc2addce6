import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { gatherExhibits, runSoak, soakSummary, soakTable } from "../src/index.ts";
import { soakExhibit } from "../src/soak/exhibit.ts";
import { fingerprintOf } from "../src/soak/fingerprint.ts";
import { newRecord, readRecord } from "../src/soak/record.ts";

const RECORD = fileURLToPath(new URL("./fixtures/soak-record-1.json", import.meta.url));
const subject = { name: "another" };
const silent = {
  note() {},
  warn() {},
  progress() {},
  interruption: () => new AbortController().signal,
  save: writeFile,
};
const casesOf = (held, violated = 0) => ({ held, violated, inconclusive: 0, unsupported: 0, errored: 0 });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "mmm-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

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

test("a record of format 1 opens whole", () => {
  expect(readRecord(RECORD)).toEqual(JSON.parse(readFileSync(RECORD, "utf8")));
});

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

test("a damaged record fails its own part of a whole run, and leaves the others", async () => {
  const out = scratch();
  writeFileSync(join(out, "soak-x.json"), "{");
  const court = { subject, judges: [{ exhibit: async () => ({ sound: true }) }] };
  expect(await gatherExhibits(["soak", "tester"], court, { out })).toMatchObject([
    { sound: false, summary: expect.stringContaining("soak-x.json") },
    { sound: true },
  ]);
});
