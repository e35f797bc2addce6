import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readResults, resultWriter } from "../campaigns/markets/results.ts";
import { tables } from "../campaigns/markets/tables.ts";

/** A market with one channel, whose interval is 1 to 3 unless it is stated. */
const result = (label, seed, truth, q95 = 3) => ({
  format: 1,
  label,
  recipe: { kind: "drift", seed },
  seconds: 1,
  judged: {
    channels: [{ name: "tv", truth, roi: { q05: 1, median: 2, q95 } }],
    ...{ converged: true, promised: 2, claimed: 1, delivered: 1, revenue: 100 },
  },
});

test("saved results survive a line that was cut short, and a job's last result stands", () => {
  const folder = mkdtempSync(join(tmpdir(), "mmm-markets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "results.jsonl");
  [result("a", 1, 2), result("a", 2, 2)].forEach(resultWriter(path));
  appendFileSync(path, '{"format":1,"lab');
  resultWriter(path)(result("a", 1, 5));
  expect(readResults(path)).toEqual([result("a", 1, 5), result("a", 2, 2)]);
});

test("configs are compared on the markets that all of them have met", () => {
  const text = tables([result("a", 1, 2), result("a", 2, 9), result("b", 1, 4)], "kind").replace(/ +/g, " ");
  expect(text).toContain("| drift | a | 1 | 0 | 100% | 0.0% | 1.10 | 1.00 | 1.10 | 50% |");
  expect(text).toContain("| drift | b | 1 | 0 | 0% | 50.0% | 1.10 | 1.00 | 6.85 | 50% |");
  expect(text).toContain("| 99% to 100% | a | 1 | 100.0% | 100% |");
});

test("an interval's width is set beside that of the last config on the same market", () => {
  const results = [result("a", 1, 2, 9), result("a", 2, 2, 16), result("b", 2, 2, 4), result("b", 1, 2, 3)];
  // The mean of log 9 and log 16 is 2.48, and each is twice its partner.
  expect(tables(results, "kind").replace(/ +/g, " ")).toContain("| 0.0% | 2.48 | 2.00 |");
});
