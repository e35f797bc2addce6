import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBatch } from "@mmm/batch";
import { expect, test } from "vitest";
import { flagsOf, rowsOf, writeConfig } from "../../batch/test/portfolio.ts";
import { mmm, scratch } from "./mmm.ts";
import { shapeOf } from "./shape.ts";

const statuses = ({ runs }) => runs.map(({ status }) => status);

test("a bad brand stops no other, a rerun skips what is intact, and a shared budget goes where it brings most", async () => {
  const folder = scratch();
  const out = join(folder, "out");
  const good = [...rowsOf("../<b>strong", 4), ...rowsOf("=weak", 0.5)];
  const config = writeConfig(folder, "all", [...rowsOf("bad").with(3, "2024-01-22,bad,lots,1,1"), ...good]);
  const settings = { by: "brand", out, chains: 2, warmup: 100, jobs: 1 };
  const batch = (...more) => mmm("batch", config, ...flagsOf({ ...settings, budget: 1e5 }), ...more);

  const first = await batch("--json");
  expect([first.code, statuses(JSON.parse(first.stdout))]).toEqual([1, ["done", "done", "failed"]]);
  expect(first.stderr).toMatch(/bad failed: .*all\.csv, row 5, column "sales"/);
  expect(first.stderr).toContain("not split, because bad failed");
  expect(readFileSync(join(out, "batch.json"), "utf8")).toBe(first.stdout);

  writeConfig(folder, "all", good);
  const { code, stdout } = await batch();
  expect([code, stdout]).toEqual([0, expect.stringContaining("One budget of 100,000")]);
  const result = JSON.parse(readFileSync(join(out, "batch.json"), "utf8"));
  const stored = JSON.parse(readFileSync(new URL("fixtures/batch-1.json", import.meta.url), "utf8"));
  expect(shapeOf(result)).toMatchObject(shapeOf(stored));
  expect(statuses(result)).toEqual(["unchanged", "unchanged"]);
  const [strong, weak] = result.split.brands;
  expect(strong.planned + weak.planned).toBeCloseTo(1e5, 3);
  expect(strong.planned).toBeGreaterThan(1.05 * strong.current);
  expect(strong.decision.moves).toContainEqual(expect.objectContaining({ channel: "tv", basis: "data" }));

  expect(readdirSync(folder).sort()).toEqual(["all.csv", "all.json", "out"]);
  const page = readFileSync(join(out, "batch.html"), "utf8");
  expect(page).not.toContain("<b>strong");
  const reports = [...page.matchAll(/href="\.\/([^"]+)"/g)].map(([, link]) =>
    join(out, decodeURIComponent(link)),
  );
  expect(reports.map(existsSync)).toEqual([true, true]);
  expect(readFileSync(join(out, "batch-split.csv"), "utf8")).toContain("'=weak");

  // Aborted once it has read everything, a rerun tells what it would skip and fits nothing.
  async function skipped(more = {}) {
    const [stop, names] = [new AbortController(), []];
    const hooks = {
      signal: stop.signal,
      onProgress: () => stop.abort(),
      onRun: ({ name }) => names.push(name),
    };
    await expect(runBatch([config], { ...settings, ...hooks, ...more })).rejects.toThrow("aborted");
    return names;
  }
  expect(await skipped({ force: true })).toEqual([]);
  writeFileSync(reports[0], "edited");
  expect(await skipped()).toEqual(["=weak"]);
  rmSync(reports[1]);
  expect(await skipped()).toEqual([]);
});

test("configs that cannot be read are runs that failed, each with a folder of its own", async () => {
  const out = join(scratch(), "out");
  const { code, stdout } = await mmm(
    "batch",
    "a/sales.yaml",
    "b/Sales.yaml",
    "./a/sales.yaml",
    "uk/config.yaml",
    "--out",
    out,
    "--json",
  );
  const { runs } = JSON.parse(stdout);
  expect([code, runs.map(({ name }) => name)]).toEqual([1, ["./a/sales.yaml", "b/Sales.yaml", "uk"]]);
  expect(runs[2]).toMatchObject({ config: "uk/config.yaml", status: "failed", out: join(out, "uk") });
  expect(readFileSync(join(out, "batch.html"), "utf8")).toContain("there is no such file");
});

test("an interrupted batch stops its fits and writes nothing of them", async () => {
  const folder = scratch();
  const config = writeConfig(folder, "long", rowsOf("long"));
  const options = { out: join(folder, "out"), draws: 100_000, signal: AbortSignal.timeout(300) };
  await expect(runBatch([config], options)).rejects.toThrow("aborted");
  expect(existsSync(options.out)).toBe(false);
});

test.each([
  [["worker"], "A worker needs a queue"],
  [["worker", "--queue", "postgres://u:se/cret@h/db"], "Percent-encode"],
  [["batch", "a.yaml", "--queue", "host=h password=cret"], "is not a URL of the form"],
  [["batch", "a.yaml", "--queue", "postgres://u:cret@127.0.0.1/db?sslmode=always"], "The queue's sslmode"],
  [["batch", "a.yaml", "--lease", "5s"], "Give --queue too"],
])("mmm %j is refused", async (argv, words) => {
  const { code, stderr } = await mmm(...argv);
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr).not.toContain("cret");
});
