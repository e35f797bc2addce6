import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compiledStan } from "../../bench/fit/compile.ts";

const CHAINS = [1, 2, 3, 4].map((chain) => `draws_${chain}.csv`);

/** Runs four chains of a model in bench/fit/, and gives the run's record and any parameter's summary. */
export function sampleStan(model: string, command: string, data: object) {
  const prefix = process.env.MMM_PEERS;
  if (!prefix)
    throw new Error("Set MMM_PEERS to a conda environment with CmdStan: see docs/reference/speed.md.");
  const cwd = mkdtempSync(join(tmpdir(), "mmm-stan-"));
  writeFileSync(join(cwd, "data.json"), JSON.stringify(data));
  const run = (program: string, words: string) =>
    execFileSync(program, words.split(" "), { cwd, stdio: "pipe" });
  run(compiledStan(prefix, model), `${command} data file=data.json output file=draws.csv`);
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
  const version = /stan_version_major = (\d+)\n.*minor = (\d+)/.exec(
    readFileSync(join(cwd, CHAINS[0]), "utf8"),
  );
  rmSync(cwd, { recursive: true });
  const sampler = `CmdStan ${version?.slice(1).join(".")}`;
  return { record: { sampler, command, divergentShare: figure("divergent__", "Mean") }, summary };
}
