import { option, shared } from "../../frame/options.ts";
import { integer } from "../../frame/parsers.ts";

export const DEFAULT_OUT = "mmm-out";

/** What `mmm fit` and `mmm analyze` have in common. */
export const runArguments = {
  "<config>": "a YAML or JSON config, or a data file (CSV or .xlsx) whose columns are then guessed",
};

export const runOptions = {
  data: shared.data,
  out: { ...shared.out, help: `write the results to this folder (default: ${DEFAULT_OUT})` },
  ledger: shared.ledger,
  brand: shared.brand,
  asOf: shared.asOf,
  atVersion: option("N", "read the ledger as it was at this version", integer(0)),
  seed: shared.seed,
  chains: shared.chains,
  warmup: shared.warmup,
  draws: shared.draws,
  json: shared.json,
  strict: shared.strict,
  quiet: shared.quiet,
  defect: shared.defect,
};
