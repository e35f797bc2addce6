// Effective draws per second of the whole `mmm fit` process, beside Stan and NumPyro on the same data and cores.
// Usage: [MMM_PEERS=CONDA_PREFIX] pnpm bench fit [CONFIG.json...] [--peer stan|numpyro]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import type { ChannelResult } from "@mmm/core";
import { readConfig } from "@mmm/dataset";
import { type Timing, timePeer } from "./fit/peers.ts";
import { fromRoot, runNode } from "./pipeline/process.ts";

/** The least multiple of Stan's rate, on each public data set. */
const TARGETS = new Map([
  ["meridian-national", 15],
  ["robyn-weekly", 15],
  ["meridian-geo", 60],
]);
const SEEDS = [1, 2, 3, 4, 5];
const rate = ({ ess, seconds }: Timing) => ess / seconds;

/** The run with the median rate over the seeds, of the basic model, which is the one that the peers fit. */
async function timeOurs(path: string): Promise<Timing> {
  const out = mkdtempSync(join(tmpdir(), "mmm-bench-"));
  const config = join(out, "basic.json");
  writeFileSync(config, JSON.stringify({ ...(await readConfig(path)), model: "basic" }));
  const runs = SEEDS.map((seed) => {
    const options = ["--chains", "4", "--draws", "1000", "--seed", String(seed), "--out", out, "--json"];
    const { ms, stdout } = runNode(fromRoot("bin/mmm.js"), "fit", config, ...options);
    const { channels }: { channels: ChannelResult[] } = JSON.parse(stdout);
    return {
      seconds: ms / 1000,
      ess: Math.min(...channels.flatMap(({ roi, decay, half }) => [roi.ess, decay.ess, half.ess])),
    };
  });
  rmSync(out, { recursive: true });
  return runs.sort((a, b) => rate(a) - rate(b))[runs.length >> 1];
}

function show(name: string, timing: Timing, note = ""): void {
  const cells = [
    `${timing.seconds.toFixed(2)} s`,
    `ESS ${Math.round(timing.ess)}`,
    `${rate(timing).toFixed(1)}/s`,
  ];
  console.log(`  ${name.padEnd(8)}${cells.map((cell) => cell.padStart(12)).join("")}  ${note}`);
}

const prefix = process.env.MMM_PEERS;
const { values, positionals: named } = parseArgs({
  options: { peer: { type: "string" } },
  allowPositionals: true,
});
const peers = (["stan", "numpyro"] as const).filter((peer) => (values.peer ?? peer) === peer);
const configs =
  named.length > 0 ? named : [...TARGETS.keys()].map((name) => fromRoot(`../shared/data/${name}.json`));
runNode(fromRoot("tools/build.js"));
console.log(`4 chains of 1,000 draws on ${availableParallelism()} cores.`);
if (!prefix)
  console.log(
    "MMM_PEERS is not set, so this measures mmm alone. docs/reference/speed.md says how to install the peers.",
  );
for (const config of configs) {
  const name = basename(config, ".json");
  if (!existsSync(config)) {
    console.log(`${name}: skipped, because ${config} is absent.`);
    continue;
  }
  console.log(name);
  const ours = await timeOurs(config);
  show("mmm", ours);
  if (!prefix) continue;
  for (const peer of peers) {
    const theirs = timePeer(prefix, peer, config);
    const ratio = rate(ours) / rate(theirs);
    const target = peer === "stan" ? TARGETS.get(name) : undefined;
    show(peer, theirs, `mmm is ${ratio.toFixed(1)} times as fast${target ? ` (target: ${target})` : ""}`);
    if (target && ratio < target) process.exitCode = 1;
  }
}
