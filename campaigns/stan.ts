// Fits four simulated panels with CmdStan, and writes its summaries beside them for the tests.
// Usage: MMM_PEERS=CONDA_PREFIX pnpm campaign stan [national|regional|robust-national|robust-regional]
import { readFileSync, writeFileSync } from "node:fs";
import { robustStanData } from "../bench/fit/data.ts";
import { fixture } from "../test/release/program.ts";
import { stanData } from "./stan/data.ts";
import { sampleStan } from "./stan/sample.ts";

const write = (file: string | URL, value: object) =>
  writeFileSync(file, `${JSON.stringify(value, null, 1)}\n`);

function basic(market: string): void {
  const { names, data } = stanData(fixture(`${market}/basic.json`));
  const command = "sample num_chains=4 num_warmup=1000 num_samples=2500 adapt delta=0.95 random seed=1";
  const { record, summary } = sampleStan("mmm", command, data);
  const channels = names.map((name, c) => [
    name,
    Object.fromEntries(["roi", "decay", "half"].map((each) => [each, summary(`${each}[${c + 1}]`)])),
  ]);
  write(fixture(`${market}/stan.json`), { ...record, channels: Object.fromEntries(channels) });
}

function robust(market: string): void {
  const file = (name: string) => new URL(`../test/fixtures/${market}/${name}.json`, import.meta.url);
  const { names, data } = robustStanData(JSON.parse(readFileSync(file("model"), "utf8")));
  // At the longer step, Stan diverges on the regional panel.
  const length = market === "robust-national" ? "1500 adapt delta=0.85" : "1500 adapt delta=0.98";
  const command = `sample num_chains=4 num_warmup=300 num_samples=${length} random seed=1`;
  const { record, summary } = sampleStan("robust", command, data);
  const parameters = Object.entries(names).map(([ours, theirs]) => [ours, summary(theirs)]);
  write(file("stan"), { ...record, parameters: Object.fromEntries(parameters) });
}

const MARKETS = ["national", "regional", "robust-national", "robust-regional"];
for (const market of process.argv.length > 2 ? process.argv.slice(2) : MARKETS)
  (market.startsWith("robust") ? robust : basic)(market);
