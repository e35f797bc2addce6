import type { Usage } from "../../frame/command.ts";
import { option, shared, toggle } from "../../frame/options.ts";
import { oneOf } from "../../frame/parsers.ts";

export const options = {
  data: shared.data,
  method: option(
    "NAME",
    "the method that makes the study: synthetic (default) or did",
    oneOf("synthetic", "did"),
  ),
  out: { ...shared.out, help: "write lift.json and lift.svg to this folder (default: mmm-out)" },
  add: toggle("add the study to the config's ledger"),
  ledger: { ...shared.ledger, help: "add the study to this ledger: a SQLite file or a postgres:// URL" },
  force: toggle("add the study even if a check failed"),
  strict: toggle("exit with 1 if a check failed"),
  json: shared.json,
  quiet: shared.quiet,
  defect: shared.defect,
};

export const lift = {
  name: "lift",
  summary: "Read out a finished regional experiment as a study",
  details:
    "The config is that of regional data, with one more section:\n" +
    "  lift: { channel: tv, test: [north, east], start: 2025-03-03, end: 2025-04-27 }",
  arguments: { "<config>": "a config with `geo` and `lift`" },
  options,
  examples: ["mmm lift experiment.yaml", "mmm lift experiment.yaml --method did --ledger ledger.db"],
} satisfies Usage;
