// Fits the two simulated panels in test/release/fixtures/ with CmdStan, and writes its summaries beside them.
// Usage: MMM_PEERS=CONDA_PREFIX pnpm campaign stan [national|regional]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compiledStan } from "../bench/fit/peers.ts";
import { fixture } from "../test/release/program.ts";
import { stanData } from "./stan/data.ts";

const prefix = process.env.MMM_PEERS;
if (!prefix)
  throw new Error("Set MMM_PEERS to a conda environment with CmdStan: see docs/reference/speed.md.");
const SAMPLE = "sample num_chains=4 num_warmup=1000 num_samples=2500 adapt delta=0.95 random seed=1";
const CHAINS = [1, 2, 3, 4].map((chain) => `draws_${chain}.csv`);

for (const market of process.argv.length > 2 ? process.argv.slice(2) : ["national", "regional"]) {
  const { names, data } = stanData(fixture(`${market}/basic.json`));
  const cwd = mkdtempSync(join(tmpdir(), "mmm-stan-"));
  writeFileSync(join(cwd, "data.json"), JSON.stringify(data));
  const run = (program: string, words: string) =>
    execFileSync(program, words.split(" "), { cwd, stdio: "pipe" });
  run(compiledStan(prefix), `${SAMPLE} data file=data.json output file=draws.csv`);
  run(join(prefix, "bin/cmdstan/bin/stansummary"), `-s 6 -c summary.csv ${CHAINS.join(" ")}`);
  const [header, ...rows] = readFileSync(join(cwd, "summary.csv"), "utf8")
    .split("\n")
    .map((line) => line.replaceAll('"', "").split(","));
  const figure = (name: string, column: string) =>
    Number(rows.find((row) => row[0] === name)?.[header.indexOf(column)]);
  const summary = (name: string) => ({
    mean: figure(name, "Mean"),
    mcse: figure(name, "MCSE"),
    sd: figure(name, "StdDev"),
    q05: figure(name, "5%"),
    median: figure(name, "50%"),
    q95: figure(name, "95%"),
    ess: figure(name, "ESS_bulk"),
    tailEss: figure(name, "ESS_tail"),
    rhat: figure(name, "R_hat"),
  });
  const result = {
    sampler: `CmdStan ${/stan_version_major = (\d+)\n.*minor = (\d+)/
      .exec(readFileSync(join(cwd, CHAINS[0]), "utf8"))
      ?.slice(1)
      .join(".")}`,
    command: SAMPLE,
    divergentShare: figure("divergent__", "Mean"),
    channels: Object.fromEntries(
      names.map((name, c) => [
        name,
        Object.fromEntries(["roi", "decay", "half"].map((each) => [each, summary(`${each}[${c + 1}]`)])),
      ]),
    ),
  };
  writeFileSync(fixture(`${market}/stan.json`), `${JSON.stringify(result, null, 1)}\n`);
  rmSync(cwd, { recursive: true });
}
