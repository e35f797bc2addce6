import type { Usage } from "../../frame/command.ts";
import { option, shared } from "../../frame/options.ts";
import { between, date, integer, list, number, oneOf, positive, text } from "../../frame/parsers.ts";

/** A list with commas, in which `\,` is part of a name. */
const regions = (value: string, earlier: readonly string[] = []): readonly string[] => [
  ...earlier,
  ...value.split(/(?<!\\),/).map((name) => text(name.trim().replaceAll("\\,", ",").normalize("NFC"))),
];

export const options = {
  channel: option("NAME", "the channel to test (default: the only one)", text),
  include: option("REGIONS", "regions that must be tested", regions),
  control: option("REGIONS", "regions that must not be tested, and may be controls", regions),
  exclude: option("REGIONS", "regions that take no part", regions),
  effect: option(
    "RETURN",
    "the return per unit of spend to detect (default: 1, which breaks even)",
    positive,
  ),
  power: option("P", "the chance of detecting it (default: 0.8)", between(0.5, 0.99)),
  maxCost: option("N", "the most spend to add or to withhold", positive),
  share: option("SHARES", "the most of the spend to test (default: 0.1,0.2,0.3)", list(number)),
  periods: option("LENGTHS", "lengths to try, in periods (default: 4 to 12 weeks)", list(integer(1))),
  change: option(
    "FRACTIONS",
    "changes in spend to try; -1 is a hold-out (default: -1,-0.5,0.5,1)",
    list(number),
  ),
  carryOver: option("N", "periods to count after the change (default: 2 weeks)", integer(0)),
  start: option("DATE", "when the test can start (default: when the data ends)", date),
  method: option("NAME", "how it will be read out: synthetic (default) or did", oneOf("synthetic", "did")),
  data: shared.data,
  out: {
    ...shared.out,
    help: "write design.json, lift.yaml and tables to this folder (default: mmm-design)",
  },
  json: shared.json,
  quiet: shared.quiet,
  defect: shared.defect,
};

export const design = {
  name: "design",
  summary: "Choose the regions, length and size of a regional experiment",
  details:
    "It finds the cheapest test that would detect the effect, and writes the config with which `mmm lift` reads\n" +
    "it out. Lists have commas between their items. In a region's name, write a comma as \\, inside quotes.",
  arguments: { "<config>": "a config with `geo`" },
  options,
  examples: [
    "mmm design config.yaml --channel tv",
    "mmm design config.yaml --channel tv --exclude London --max-cost 50000",
  ],
} satisfies Usage;
