import assert from "node:assert/strict";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { openLedger } from "@mmm/prior-store";
import { batchOf } from "./batch.ts";

const MOST_FREE = 64 * 2 ** 20;

/** Appends until the small file system under a ledger is full, then frees some space and tries again. */
export async function fillDisk(location: string, folder: string): Promise<string> {
  const { bavail, bsize } = statfsSync(folder);
  assert.ok(
    bavail * bsize <= MOST_FREE,
    `${folder} will be filled, so it must be a file system of at most 64 MB.`,
  );
  const ballast = join(folder, "ballast");
  writeFileSync(ballast, Buffer.alloc(Math.floor((bavail * bsize) / 2)));
  const ledger = await openLedger(location, { create: true });
  const batch = (n: number) => Array.from({ length: 50 }, (_, i) => batchOf(0, 50 * n + i)).flat();
  try {
    let [n, version] = [0, 0];
    let refusal: unknown;
    while (!refusal) {
      try {
        ({ version } = await ledger.append(batch(n)));
        n++;
      } catch (error) {
        refusal = error;
      }
    }
    assert.ok(refusal instanceof InputError && /disk (is|may be) full/.test(refusal.message), `${refusal}`);
    assert.equal((await ledger.events()).length, version);
    rmSync(ballast);
    assert.equal((await ledger.append(batch(n))).duplicates.length, 0);
    assert.deepEqual((await ledger.check()).problems, []);
    return `full after ${version} events, sound, and appends again once there is room. It said: ${refusal.message}`;
  } finally {
    rmSync(ballast, { force: true });
    await ledger.close();
  }
}
