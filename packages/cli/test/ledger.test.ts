import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readConfig } from "@mmm/dataset";
import { expect, test } from "vitest";
import { scratchUrl } from "../../prior-store/test/server.ts";
import { mmm, scratch } from "./mmm.ts";

const STUDIES = "id,channel,estimate,se,end\na,tv,2,0.2,2023-06-30\nb,tv,2.8,0.2,2024-06-30\n";

function workspace(location) {
  const folder = scratch();
  const path = location ?? join(folder, "ledger.db");
  const run = (...argv) => mmm("ledger", ...argv, "--ledger", path);
  const json = async (...argv) => JSON.parse((await run(...argv, "--json")).stdout);
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const statuses = async (...argv) =>
    Object.fromEntries((await json("list", ...argv)).studies.map(({ study, status }) => [study.id, status]));
  return { folder, path, run, json, file, statuses };
}

async function filled(location) {
  const it = workspace(location);
  expect(await it.run("import", it.file("s.csv", STUDIES))).toMatchObject({ code: 0, stderr: "" });
  return it;
}

const refused = (text) => ({ code: 2, stdout: "", stderr: expect.stringContaining(text) });

test("importing twice changes nothing", async () => {
  const { json, file, path } = await filled();
  const before = readFileSync(path);
  expect(await json("import", file("s.csv", STUDIES))).toEqual({
    version: 2,
    added: [],
    duplicates: ["a", "b"],
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("one bad row in one file adds nothing, and makes no ledger", async () => {
  const { run, file, path } = workspace();
  const files = [
    file("good.yaml", "- { id: y, channel: tv, estimate: 1, se: 1 }"),
    file("bad.csv", `${STUDIES}c,tv,1,0,\n`),
  ];
  expect(await run("import", ...files)).toEqual(refused('bad.csv, row 4: "se" is 0'));
  expect((await run("import", files[0], "--dry-run")).stdout).toMatch(/y +tv +hold-out +1.00 +1.00/);
  expect(existsSync(path)).toBe(false);
  expect(await run("list")).toEqual(refused("There is no ledger"));
});

test("a study is added from a total lift and an interval", async () => {
  const { run, json } = workspace();
  await run(
    "add",
    ..."--id a --channel tv --lift 500 --spend 200 --lower 108 --upper 892 --level 95 --geos b,a".split(" "),
  );
  // 392 / 1.96 = 200, and 1.96 is the quantile to five digits.
  expect((await json("show", "a")).study).toMatchObject({
    estimate: 2.5,
    se: expect.closeTo(1, 4),
    geos: ["a", "b"],
  });
  expect(await run("add", "--id", "b")).toEqual(refused('"channel" is missing'));
  expect(await run("add", ..."--id a --channel tv --estimate 1 --se 1".split(" "))).toEqual(
    refused("supersede"),
  );
});

test("corrections and retractions are safe to repeat, and every earlier state can be seen", async () => {
  const { run, json, statuses, file } = await filled();
  for (const added of [["a-v2"], []])
    expect((await json("supersede", "a", "--estimate", "2.1")).added).toEqual(added);
  expect((await json("show", "a-v2")).study).toMatchObject({
    estimate: 2.1,
    se: 0.2,
    end: "2023-06-30",
    supersedes: "a",
  });
  expect(await run("supersede", "a", "--estimate", "3")).toEqual(refused('superseded by "a-v2"'));
  expect(await run("supersede", "b", "--lift", "30", "--spend", "10")).toEqual(refused('"se" is missing'));
  expect(await run("supersede", "b")).toEqual(refused("what the correction changes"));
  expect(await run("retract", "a")).toEqual(refused("Retract the correction first"));
  expect(await run("retract", "B")).toEqual(refused('Did you mean "b"'));

  expect((await run("retract", "a-v2", "--reason", "a slip")).stderr).toContain(
    '"a", which it corrected, counts again',
  );
  for (const _ of [1, 2]) expect((await json("retract", "b")).version).toBe(5);
  expect((await run("import", file("s.csv", STUDIES))).stderr).toContain('"b" was retracted, and stays so');
  expect(await statuses()).toEqual({ a: "counts", b: "retracted", "a-v2": "retracted" });
  expect(await statuses("--at-version", "3")).toEqual({ a: "superseded", b: "counts", "a-v2": "counts" });
  expect(await statuses("--at-version", "2", "--as-of", "2024-01-01")).toEqual({ a: "counts", b: "later" });
  expect(await statuses("--recorded-by", "2000-01-01")).toEqual({});
  expect(await statuses("--recorded-by", "9999-01-01")).toEqual(await statuses());
  expect(await run("list", "--at-version", "6")).toEqual(refused("at version 5"));
  expect((await run("show", "a-v2")).stdout).toMatch(
    /It was retracted: a slip\n\nversion 3 .* added\nversion 4 .* retracted/,
  );
});

test("exports merge two ledgers either way round, and a fork is pointed out", async () => {
  const [mine, yours] = [await filled(), await filled()];
  await mine.run("supersede", "a", "--id", "mine", "--se", "0.3", "--note", "two\nlines \u202e");
  await yours.run("supersede", "a", "--id", "yours", "--se", "0.4");
  await yours.run("export", "--out", join(yours.folder, "out.jsonl"));
  const printed = mine.file(
    "printed.txt",
    Buffer.from(`\ufeff${(await mine.run("export")).stdout}`, "utf16le"),
  );
  expect((await mine.run("import", join(yours.folder, "out.jsonl"))).stderr).toContain(
    '"mine" does not count. It was superseded by "yours", which corrects the same study',
  );
  await yours.run("import", printed);
  expect(await mine.json("show")).toEqual(await yours.json("show"));
  expect(await mine.json("show", "mine")).toMatchObject({ study: (await yours.json("show", "mine")).study });
  expect(await mine.run("check")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Retract the wrong one"),
  });
  expect(await mine.statuses()).toMatchObject({ a: "superseded", mine: "superseded", yours: "counts" });
  expect(await mine.run("retract", "mine")).toMatchObject({ code: 0, stderr: "" });
  expect(await mine.run("check")).toMatchObject({ code: 0, stderr: "" });
  expect(await mine.run("export", "--out", mine.path)).toEqual(refused("replace the input"));
});

test("an export that is cut short, or from a newer release, adds nothing", async () => {
  const { run, json, file } = await filled();
  const line = '{"id":"c","channel":"tv","estimate":1,"se":1}\n';
  expect(await run("import", file("cut.jsonl", `${line}{"schema":1,"ty`))).toEqual(refused("line 2"));
  expect(await run("import", file("new.jsonl", `${line}{"schema":2}`))).toEqual(refused("Upgrade"));
  expect((await json("import", file("old.jsonl", line))).added).toEqual(["c"]);
  expect((await json("import", file("mac.jsonl", (line + line).replaceAll("\n", "\r")))).duplicates).toEqual([
    "c",
  ]);
  expect((await run("import", file("empty.jsonl", ""))).stderr).toContain("is empty");
});

test("an export that was cut at a line end is refused, unless the part is asked for, and one of 0.1.0 is read", async () => {
  const [from, to] = [await filled(), workspace()];
  await from.run("retract", "b");
  const cut = to.file("cut.jsonl", (await from.run("export")).stdout.replace(/.*\n$/, ""));
  expect(await to.run("import", cut)).toEqual(refused("it has 2 of its export's 3 events"));
  expect(existsSync(to.path)).toBe(false);
  expect(await to.run("import", cut, "--partial")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("incomplete"),
  });
  const released = fileURLToPath(new URL("../../prior-store/test/fixtures/events-1.jsonl", import.meta.url));
  expect((await workspace().json("import", released)).added).toHaveLength(4);
});

test("a file that was cut short fails the check with 1, and a missing one is bad input", async () => {
  const { run, path } = await filled();
  const whole = readFileSync(path);
  for (const length of [whole.length - 1, whole.length / 2, 50, 0]) {
    writeFileSync(path, whole.subarray(0, length));
    expect(await run("check")).toMatchObject({ code: 1, stdout: expect.stringContaining("is damaged") });
  }
  expect(await workspace().run("check")).toEqual(refused("There is no ledger"));
});

test("a fit reads one brand's studies, and names them and their conflicts", async () => {
  const { run, file, folder, path, statuses } = workspace();
  await run(
    "import",
    file(
      "s.csv",
      "id,Brand,channel,estimate,se\nours,Acme,tv,30,0.1\ntheirs,Zenith,tv,0.1,0.01\nall,,search,1.5,5\n",
    ),
  );
  const data = fileURLToPath(new URL("../../../examples/demo/data.csv", import.meta.url));
  const channels = { tv: { spend: "tv_spend" }, search: { spend: "search_spend" } };
  const fit = (settings, ...argv) => {
    const config = file(
      "config.json",
      JSON.stringify({
        data,
        date: "week",
        kpi: "revenue",
        model: "basic",
        channels,
        ledger: path,
        ...settings,
      }),
    );
    return mmm("fit", config, "--out", folder, "--chains", "1", "--warmup", "100", "--draws", "100", ...argv);
  };
  expect(await fit({})).toEqual(refused('2 brands: "Acme", "Zenith"'));
  expect(await run("show")).toEqual(refused("--brand"));
  expect(await statuses("--brand", "acme")).toEqual({ ours: "counts", theirs: "excluded", all: "counts" });

  const { stdout, stderr } = await fit({ brand: "acme" });
  expect(stdout).toMatch(
    /2 studies used, 1 left out\n.*\n +all +search .*\d\n +ours +tv +30.0 .* the data\n/,
  );
  expect(stderr).toContain('The study "ours" conflicts with the data.');
  expect(stdout + stderr).not.toContain("theirs");

  const mistyped = await fit({ brand: "acme" }, "--brand", "acne", "--json");
  expect(mistyped.stderr).toContain('no study of the brand "acne", only of "Acme", "Zenith"');
  expect(JSON.parse(mistyped.stdout).studies.map(({ study }) => study.id)).toEqual(["all"]);
});

test("a changed byte fails the check with 1, and stops every other command", async () => {
  const { run, path } = await filled();
  writeFileSync(path, readFileSync(path, "latin1").replace('"estimate":2.8', '"estimate":9.8'), "latin1");
  expect(await run("check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Version 2 ("b") was changed'),
  });
  expect(await run("list")).toEqual(refused("damaged"));
  expect(await run("add", ..."--id c --channel tv --estimate 1 --se 1".split(" "))).toEqual(
    refused("damaged"),
  );
});

test("the commands work on PostgreSQL, and never print its password", async (context) => {
  const url = await scratchUrl(context);
  const { run, statuses } = await filled(url);
  const said = JSON.stringify([
    await run("retract", "a"),
    await run("check"),
    await run("export"),
    await run("show"),
  ]);
  expect(await statuses()).toEqual({ a: "retracted", b: "counts" });
  expect(said).toContain("is sound: 3 events");
  if (new URL(url).password) expect(said).not.toContain(new URL(url).password);
});

test("a precise hold-out sets a channel's return, counts once, and leaves no trace when retracted", async ({
  skip,
}) => {
  const sample = fileURLToPath(new URL("../../../../shared/data/meridian-national.json", import.meta.url));
  if (!existsSync(sample)) skip("Meridian's sample data is not beside the checkout");
  const { run, file, folder, path } = workspace();
  const config = file("config.json", JSON.stringify({ ...(await readConfig(sample)), model: "basic" }));
  const fit = async (...argv) =>
    JSON.parse((await mmm("fit", config, "--out", folder, "--json", ...argv)).stdout);
  const holdOut = file("s.csv", "id,channel,estimate,se\nhold-out,Channel1,2.5,0.02\n");

  const first = await fit();
  await run("import", holdOut);
  const calibrated = await fit("--ledger", path);
  expect(calibrated.diagnostics.converged).toBe(true);
  expect(Math.abs(first.channels[1].roi.mean - 2.5)).toBeGreaterThan(0.3);
  // Both ends of the 90% interval, which are 1.64 standard errors out.
  expect(calibrated.channels[1].roi.q05).toBeGreaterThan(2.45);
  expect(calibrated.channels[1].roi.q95).toBeLessThan(2.55);
  await run("import", holdOut);
  expect(await fit("--ledger", path)).toEqual(calibrated);
  await run("retract", "hold-out");
  expect(await fit("--ledger", path)).toEqual(first);
});
