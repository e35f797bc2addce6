import type { Usage } from "../../frame/command.ts";
import { shared } from "../../frame/options.ts";

export const options = {
  data: shared.data,
  json: { ...shared.json, help: "print the table as it was read, as JSON" },
  quiet: shared.quiet,
  defect: shared.defect,
};

export const inspect = {
  name: "inspect",
  summary: "Check the data without fitting",
  details:
    "Shows what was read, and what will hurt the fit: gaps, outliers, flat or overlapping channels, few periods.",
  arguments: { "<config>": "a YAML or JSON config, or a data file whose columns can be guessed" },
  options,
  examples: ["mmm inspect sales.yaml", "mmm inspect sales.yaml --data latest.xlsx --json"],
} satisfies Usage;
