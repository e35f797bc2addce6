// Whole commands against each other, on the demo and the public data sets, seed by seed and in alternating order.
// Usage: pnpm bench paired            `mmm analyze` under the default model, against the basic one
//        pnpm bench paired CHECKOUT   `mmm fit` under the basic model, against a built checkout of release 0.1.0
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readConfig } from "@mmm/dataset";
import { fromRoot, median, runNode } from "./pipeline/process.ts";

const CONFIGS = {
  demo: "examples/demo/config.yaml",
  "meridian-national": "../shared/data/meridian-national.json",
  "robyn-weekly": "../shared/data/robyn-weekly.json",
  "meridian-geo": "../shared/data/meridian-geo.json",
};

const [checkout] = process.argv.slice(2);
// One pair's ratio varies by a fifth, so a margin of a tenth needs many pairs.
const seeds = Array.from({ length: checkout ? 15 : 5 }, (_, i) => i + 1);
const ours = fromRoot("bin/mmm.js");
const { command, most, sides } = checkout
  ? {
      command: "fit",
      most: 1.1,
      sides: [{ bin: ours, model: "basic" }, { bin: resolve(checkout, "bin/mmm.js") }],
    }
  : {
      command: "analyze",
      most: 2.5,
      sides: [{ bin: ours }, { bin: ours, model: "basic" }],
    };

runNode(fromRoot("tools/build.js"));
const scratch = mkdtempSync(join(tmpdir(), "mmm-bench-"));
for (const [name, file] of Object.entries(CONFIGS)) {
  const path = fromRoot(file);
  if (!existsSync(path)) {
    console.log(`${name} is skipped: there is no ${file}.`);
    continue;
  }
  const config = await readConfig(path);
  const time = (side: number, seed: number) => {
    const { bin, model } = sides[side];
    const own = join(scratch, "config.json");
    writeFileSync(own, JSON.stringify({ ...config, model }));
    return runNode(bin, command, own, "--seed", String(seed), "--out", join(scratch, `${name}-${side}`)).ms;
  };
  const pairs = seeds.map((seed) =>
    seed % 2 ? [time(0, seed), time(1, seed)] : [time(1, seed), time(0, seed)].reverse(),
  );
  const ratio = median(pairs.map(([first, second]) => first / second));
  const seconds = [0, 1].map((side) => (median(pairs.map((pair) => pair[side])) / 1000).toFixed(2));
  console.log(
    `${name.padEnd(20)}${seconds.join(" s against ")} s: ${ratio.toFixed(2)} (target: ${most} or less)`,
  );
  if (ratio > most) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
