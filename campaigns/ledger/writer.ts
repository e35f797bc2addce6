// Appends until it is killed. Usage: LEDGER=… writer WRITER FIRST_BATCH
import { writeSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { openLedger } from "@mmm/prior-store";
import { batchOf, type Said } from "./batch.ts";

const [writer, first] = process.argv.slice(2).map(Number);
const say = (said: Said) => writeSync(1, `${JSON.stringify(said)}\n`);

const ledger = await openLedger(`${process.env.LEDGER}`, { create: true });
for (let n = first; ; n++) {
  say({ n });
  const start = performance.now();
  const { added } = await ledger.append(batchOf(writer, n));
  say({ n, added, took: performance.now() - start });
  // With no pause, one writer would starve the others of SQLite's lock.
  await setTimeout(1);
}
