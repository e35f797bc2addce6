import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mmm, scratch } from "./mmm.ts";

/** Too few draws to converge, for tests of all but the numbers. */
export const QUICK = ["--chains", "2", "--warmup", "60", "--draws", "40"];

/** A small data set in a scratch folder, with a config for the basic model, and a place beside it for results. */
export async function simulated(...options: string[]) {
  const folder = join(scratch(), "market");
  await mmm("simulate", "--out", folder, "--periods", "60", "--channels", "search,tv", ...options);
  return { config: join(folder, "config.yaml"), data: join(folder, "data.csv"), out: join(folder, "out") };
}

/** As `simulated`, with a config that leaves the model and its settings to their defaults. */
export async function simulatedForDefault(...options: string[]) {
  const paths = await simulated(...options);
  const stated = readFileSync(paths.config, "utf8");
  writeFileSync(paths.config, stated.replace(/^(model|maxLag|seasonality): .*\n/gm, ""));
  return paths;
}

/** The hash of each file under a folder, by its path. */
export function contents(folder: string) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  const hash = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return Object.fromEntries(names.map((name) => [name, hash(name)]));
}
