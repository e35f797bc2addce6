import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Random } from "@mmm/numerics";
import { openLedger } from "@mmm/prior-store";
import { batchOf, type Said } from "./batch.ts";

const WRITERS = 4;
const MOST_APPENDS = 6;

/**
 * Runs one writer, and gives what it said. It is killed after some appends and a random share of the time that the
 * last one took, so kills land all over an append on a fast machine and on a slow one alike.
 */
async function life(
  program: string,
  location: string,
  args: readonly number[],
  random: Random,
): Promise<Said[]> {
  const [fatal, share] = [Math.floor(random.uniform() * MOST_APPENDS), random.uniform()];
  const child = spawn(process.execPath, [program, ...args.map(String)], {
    env: { ...process.env, LEDGER: location },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const said: Said[] = [];
  createInterface(child.stdout).on("line", (line) => {
    if (said.push(JSON.parse(line)) !== 2 * fatal + 1) return;
    setTimeout(() => child.kill("SIGKILL"), share * (said.at(-2)?.took ?? 5));
  });
  const [, signal] = await once(child, "close");
  assert.equal(signal, "SIGKILL", "A writer failed by itself.");
  return said;
}

/** Kills concurrent writers, each of which is replaced by one that repeats its unacknowledged append. */
export async function killWriters(
  program: string,
  location: string,
  kills: number,
  random: Random,
): Promise<string> {
  const acknowledged = new Set<string>();
  const added: string[] = [];
  let [left, midAppend, afterCommit] = [kills, 0, 0];
  async function lane(writer: number): Promise<void> {
    let next = 0;
    while (left-- > 0) {
      const said = await life(program, location, [writer, next], random);
      for (const { n, added: ids } of said) {
        if (!ids) continue;
        const own = ids.filter((id) => !id.startsWith("shared")).length;
        assert.notEqual(own, 1, `Half of batch ${n} of writer ${writer} survived a kill.`);
        if (own === 0) afterCommit++;
        added.push(...ids);
        for (const { id } of batchOf(writer, n)) acknowledged.add(id);
        next = n + 1;
      }
      if (!said.at(-1)?.added) midAppend++;
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, (_, writer) => lane(writer)));

  const ledger = await openLedger(location);
  const held = (await ledger.events().finally(ledger.close)).map(({ id }) => id);
  const distinct = new Set(held);
  assert.deepEqual(
    [...acknowledged].filter((id) => !distinct.has(id)),
    [],
    "Acknowledged events were lost.",
  );
  assert.equal(distinct.size, held.length, "Events were doubled.");
  assert.equal(new Set(added).size, added.length, "Two writers were told that they had added one event.");
  assert.ok(midAppend > 0 && acknowledged.size > 0, "No kill met an append, so nothing was tested.");
  return (
    `${WRITERS} writers, ${kills} kills (${midAppend} during an append, ${afterCommit} of them after its commit). ` +
    `Of ${acknowledged.size} acknowledged events, none is lost or doubled, and the hashes check.`
  );
}
