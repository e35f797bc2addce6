import type { Usage } from "../../frame/command.ts";
import { option, shared } from "../../frame/options.ts";
import { between, integer, list, oneOf, text } from "../../frame/parsers.ts";

export const DEFAULT_OUT = "mmm-simulated";

export const options = {
  out: { ...shared.out, help: `write the files to this folder (default: ${DEFAULT_OUT})` },
  seed: shared.seed,
  market: option(
    "KIND",
    "a market that departs from the model, such as drift, outage or mixed; join kinds with +",
    text,
  ),
  periods: option("N", "how many periods (default: three years' worth)", integer(12)),
  cadence: option(
    "CADENCE",
    "daily, weekly or monthly (default: weekly)",
    oneOf("daily", "weekly", "monthly"),
  ),
  channels: option(
    "N|NAMES",
    "how many channels, or their names with commas between (default: 4)",
    list(text),
  ),
  geos: option("N", "how many regions (default: 1, national data)", integer(1)),
  controls: option("N", "how many controls (default: 2)", integer(0)),
  noise: option("SHARE", "the sd of the noise, as a share of the baseline (default: 0.03)", between(0, 1)),
  confounding: option(
    "SHARE",
    "from 0 to 1, how far unseen demand drives the first channel's spend",
    between(0, 1),
  ),
  json: { ...shared.json, help: "print the true parameters as JSON" },
  quiet: shared.quiet,
};

export const simulate = {
  name: "simulate",
  summary: "Write a made-up data set, its config and its true parameters",
  details:
    "It writes data.csv, config.yaml and truth.json, so that a fit can be compared with the truth. With --market, the seed chooses the noise and the controls unless you give them.",
  options,
  examples: [
    "mmm simulate --out demo",
    "mmm simulate --channels tv,search,social --geos 8 --seed 7 --out regional",
    "mmm simulate --market drift+shopping-days --out hard",
  ],
} satisfies Usage;
