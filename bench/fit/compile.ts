import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../pipeline/process.ts";

export const CACHE = fromRoot("node_modules/.cache/mmm-peers");

const MAKE = [
  // Conda's own flags hold the compiler to -O2 and to a processor of 2004.
  ...["env", "CXXFLAGS=-march=native -fno-math-errno -fno-trapping-math", "CPPFLAGS=-DNDEBUG"],
  ...["make", "STANCFLAGS=--O1", "STAN_CPP_OPTIMS=true", "STAN_NO_RANGE_CHECKS=true"],
  // CmdStan does not know conda's compiler by its name, and so ignores STAN_CPP_OPTIMS.
  "CXX_TYPE=gcc",
  // A model is one translation unit, and link-time optimisation would add minutes to each compilation.
  ...["CXXFLAGS_FLTO=", "LDFLAGS_FLTO="],
  // Eigen's alignment follows -march, so the main program needs the same flags.
  `CMDSTAN_MAIN_O=${join(CACHE, "main.o")}`,
];

/** The executable of a program in this folder. It is compiled again when the program changes, but for its comments. */
export function compiledStan(prefix: string, model: string): string {
  const source = readFileSync(fromRoot(`bench/fit/${model}.stan`), "utf8");
  const digest = createHash("sha256").update(source.replace(/\/\/.*/g, "").replace(/\s+/g, " "));
  const binary = join(CACHE, `${model}_${digest.digest("hex").slice(0, 8)}`);
  if (existsSync(binary)) return binary;
  console.error(`Compiling ${model}.stan, which is not timed.`);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${binary}.stan`, source);
  execFileSync("micromamba", ["run", "-p", prefix, ...MAKE, binary], {
    cwd: join(prefix, "bin/cmdstan"),
  });
  return binary;
}
