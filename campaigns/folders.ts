// Kills processes as they write an output folder, and lets others write to one at once while it is read.
// Usage: pnpm campaign folders [--rounds 200] [--seed 1]
// The seed chooses where each kill falls. The order in which overlapping writers meet is up to the system.
import assert from "node:assert/strict";
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createRandom } from "@mmm/numerics";
import { readFolder, writeFolder } from "@mmm/pipeline/folder";
import { buildSync } from "esbuild";
import { filesOf, isTorn, runOf, textsIn } from "./folders/runs.ts";
import type { Order } from "./folders/writer.ts";

const { values } = parseArgs({ options: { rounds: { type: "string" }, seed: { type: "string" } } });
const rounds = Number(values.rounds ?? 200);
const random = createRandom(Number(values.seed ?? 1));
const scratch = mkdtempSync(join(tmpdir(), "mmm-folders-"));
const [folder, program] = [join(scratch, "out"), join(scratch, "writer.mjs")];

// Bundled, so that each of the many writers starts in the time that Node does.
const entryPoints = [fileURLToPath(new URL("folders/writer.ts", import.meta.url))];
buildSync({
  entryPoints,
  outfile: program,
  bundle: true,
  platform: "node",
  format: "esm",
  conditions: ["@mmm/source"],
});
const start = () => fork(program, { execArgv: [] });

/** How many calls the writer made, or undefined if it was killed. */
async function ask(writer: ChildProcess, order: Omit<Order, "folder">): Promise<number | undefined> {
  const listening = new AbortController();
  writer.send({ folder, ...order });
  const answers = ["message", "exit"].map((event) => once(writer, event, listening));
  const [calls, signal] = await Promise.race(answers).finally(() => listening.abort());
  assert.ok(writer.exitCode === null, "A writer failed.");
  return signal === "SIGKILL" ? undefined : calls;
}

/** The run that a reader gets. It must get exactly one, and no warning. */
function read(): number {
  const { value, warnings } = readFolder(folder, () => textsIn(folder));
  assert.deepEqual(warnings, []);
  return runOf(value) ?? assert.fail("A mix was read as whole.");
}

const assertTidy = () =>
  assert.deepEqual(
    readdirSync(folder).filter((name) => name.startsWith(".")),
    [".mmm-manifest.json"],
  );

const writers = [start(), start(), start()];
const kills = { all: 0, mixed: 0, kept: 0 };
let run = 0;
// The longest run, over an empty folder and then over a full one, bounds the calls at which a kill can fall.
const most = Math.max(Number(await ask(writers[0], { run: 10 })), Number(await ask(writers[0], { run: 10 })));
await writeFolder(folder, filesOf(run), { manifest: true });
while (kills.all < rounds) {
  const [earlier, later, writer] = [run, ++run, start()];
  if ((await ask(writer, { run: later, dieAt: 1 + random.integer(most) })) !== undefined) {
    writer.disconnect();
    continue;
  }
  const left = textsIn(folder);
  assert.ok(!isTorn(left), "A file is missing or half written.");
  kills.all++;
  if (runOf(left) === undefined) kills.mixed++;
  // Half of the time a reader comes first, and otherwise the next run.
  if (kills.all % 2 === 0) {
    assert.ok([earlier, later].includes(read()));
    if (read() === later) kills.kept++;
  }
  await writeFolder(folder, filesOf(++run), { manifest: true });
  assert.equal(read(), run);
  assertTidy();
}
console.log(
  `${kills.all} kills. ${kills.mixed} fell among the renames and left files of two runs. No file was torn, every ` +
    `reading was of one whole run (${kills.kept} of ${rounds / 2} of the killed one), and the next run left no draft.`,
);

let [readings, duringCommit] = [0, 0];
for (let round = 0; round < rounds; round++) {
  const runs = writers.map(() => ++run);
  let isDone = false;
  const all = Promise.all(writers.map((writer, i) => ask(writer, { run: runs[i], dawdle: 1 }))).finally(
    () => {
      isDone = true;
    },
  );
  for (; !isDone; readings++, await setTimeout(10)) {
    if (readdirSync(folder).includes(".mmm-commit")) duringCommit++;
    read();
  }
  await all;
  assert.ok(runs.includes(Number(runOf(textsIn(folder)))), "Overlapping runs left a mix.");
  assertTidy();
}
console.log(
  `${rounds} rounds of ${writers.length} overlapping runs each left one whole run. So was each of ${readings} ` +
    `readings made meanwhile, ${duringCommit} of them begun during a commit.`,
);
for (const writer of writers) writer.disconnect();
rmSync(scratch, { recursive: true });
