import type { Usage } from "../../frame/command.ts";
import { runArguments, runOptions } from "../run/options.ts";

export const fit = {
  name: "fit",
  summary: "Fit the model and save the posterior",
  details:
    "It makes no plan and no report. `mmm plan` plans from the saved fit, and `mmm analyze` does it all.",
  arguments: runArguments,
  options: runOptions,
  examples: ["mmm fit config.yaml --out results", "mmm fit config.yaml --ledger ledger.db --strict --json"],
} satisfies Usage;
