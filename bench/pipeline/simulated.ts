import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "@mmm/dataset";
import { fromRoot, runNode } from "./process.ts";

/** Simulates a market in `folder`, and returns a function that writes its config for the default model. */
export async function simulated(folder: string, sizes: readonly string[]) {
  runNode(fromRoot("bin/mmm.js"), "simulate", ...sizes, "--out", folder);
  // The simulation's own config names the basic model, with its shorter carry-over.
  const { model: _, maxLag: __, ...config } = await readConfig(join(folder, "config.yaml"));
  /** `each` holds options for every channel. */
  return (name: string, each: object = {}): string => {
    const channels = Object.entries(config.channels).map(([channel, own]) => [channel, { ...own, ...each }]);
    const path = join(folder, `${name}.json`);
    writeFileSync(path, JSON.stringify({ ...config, channels: Object.fromEntries(channels) }));
    return path;
  };
}
