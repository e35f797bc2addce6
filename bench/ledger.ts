// Reads, verifies and folds SQLite ledgers of 100,000 and 1,000,000 events, each in a fresh process.
// Usage: pnpm bench ledger [--keep DIR]      with --keep, the ledgers are made once and used again
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { isoDate } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { type EventInput, fold, openLedger } from "@mmm/prior-store";

const SIZES = [100_000, 1_000_000];
const REPEATS = 3;

/** Ids in no order; 50 channels and 500 windows; 2% retractions, 2% corrections, and a tenth of the rest pooled. */
async function fill(path: string, size: number): Promise<void> {
  const random = createRandom(size);
  const below = (n: number) => Math.floor(random.uniform() * n);
  const idOf = (i: number) => `study-${(Math.imul(i, 2_654_435_761) >>> 0).toString(16)}`;
  const eventAt = (i: number): EventInput => {
    const [id, kind, channel, week] = [idOf(i), below(50), `channel ${below(50)}`, below(500)];
    if (kind === 0) return { type: "retraction", id, target: idOf(below(i)) };
    return {
      ...{ type: "study", id, channel, estimate: 4 * random.uniform(), se: 0.1 + random.uniform() },
      ...{ start: isoDate(16_000 + 7 * week), end: isoDate(16_055 + 7 * week) },
      ...{
        supersedes: kind === 1 && i > 0 ? idOf(below(i)) : undefined,
        pool: kind >= 45 ? channel : undefined,
      },
    };
  };
  const ledger = await openLedger(path, { create: true });
  for (let done = 0; done < size; done += 50_000)
    await ledger.append(Array.from({ length: 50_000 }, (_, i) => eventAt(done + i)));
  await ledger.close();
}

async function measure(path: string) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const ledger = await openLedger(path);
  const events = await ledger.events().finally(ledger.close);
  const read = (performance.now() - start) / 1000;
  const { version, coordinates } = fold(events);
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(used);
  return {
    cpu: (user + system) / 1e6,
    version,
    coordinates: coordinates.length,
    read,
    seconds,
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}

const { values } = parseArgs({ options: { keep: { type: "string" }, measure: { type: "string" } } });
if (values.measure) {
  console.log(JSON.stringify(await measure(values.measure)));
} else {
  const folder = values.keep ?? mkdtempSync(join(tmpdir(), "mmm-ledger-"));
  try {
    const paths = SIZES.map((size) => join(folder, `${size}.db`));
    for (const [i, path] of paths.entries()) if (!existsSync(path)) await fill(path, SIZES[i]);
    const [small, large] = paths.map((path, i) => {
      const command = [...process.execArgv, fileURLToPath(import.meta.url), "--measure", path];
      const runs = Array.from(
        { length: i === 0 ? REPEATS : 1 },
        (): Awaited<ReturnType<typeof measure>> =>
          JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })),
      ).sort((a, b) => a.seconds - b.seconds);
      const { version, coordinates, read, seconds, cpu, megabytes } = runs[runs.length >> 1];
      console.log(
        `${version} events, ${coordinates} coordinates: ${seconds.toFixed(2)} s ` +
          `(${read.toFixed(2)} s to read and verify; median of ${runs.length}), ${cpu.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`,
      );
      return seconds;
    });
    console.log(
      `Ten times the events cost ${(large / small).toFixed(1)} times as much. Targets: under 2 s, and at most 15 times.`,
    );
    process.exitCode = small < 2 && large <= 15 * small ? 0 : 1;
  } finally {
    if (!values.keep) rmSync(folder, { recursive: true });
  }
}
