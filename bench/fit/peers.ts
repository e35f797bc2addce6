import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fromRoot } from "../pipeline/process.ts";

export interface Timing {
  readonly seconds: number;
  /** The least bulk ESS over roi, decay and half. */
  readonly ess: number;
}

const STAN_FLAGS = ["STANCFLAGS=--O1", "STAN_CPP_OPTIMS=true", "STAN_NO_RANGE_CHECKS=true"];

export function compiledStan(prefix: string, model = "mmm"): string {
  const folder = fromRoot("node_modules/.cache/mmm-peers");
  const binary = join(folder, model);
  if (!existsSync(binary)) {
    console.error("Compiling the Stan model, which is not timed.");
    mkdirSync(folder, { recursive: true });
    copyFileSync(fromRoot(`bench/fit/${model}.stan`), `${binary}.stan`);
    execFileSync("micromamba", ["run", "-p", prefix, "make", ...STAN_FLAGS, binary], {
      cwd: join(prefix, "bin/cmdstan"),
    });
  }
  return binary;
}

/** Times a peer from the conda environment at `prefix`, on as many cores as this process has. */
export function timePeer(prefix: string, peer: "stan" | "numpyro", config: string): Timing {
  const env = {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    CORES: String(availableParallelism()),
    ...(peer === "stan" && { STAN_BINARY: compiledStan(prefix) }),
  };
  return JSON.parse(
    execFileSync("python", [fromRoot("bench/fit/peers.py"), peer, config], { env, encoding: "utf8" }),
  );
}
