import type { Option } from "./command.ts";
import { date, integer, list, positive, text } from "./parsers.ts";

export function option<T>(value: string, help: string, parse: (text: string, earlier?: T) => T): Option<T> {
  return { value, help, parse };
}

/** An option that takes no value. */
export function toggle(help: string): Option<boolean> {
  return { help };
}

/** The options that mean the same in every command that has them. */
export const shared = {
  data: option("FILE", "read this data file in place of the config's", text),
  out: option("DIR", "write the results to this folder", text),
  ledger: option("PATH|URL", "the experiment ledger: a SQLite file or a postgres:// URL", text),
  brand: option("NAME", "read this brand's studies, and those with no brand", text),
  asOf: option("DATE", "leave out studies that end after this date, and age the rest to it", date),
  budget: option("N", "the money to plan with (default: what the planning window spent)", positive),
  seed: option("N", "the seed of the random numbers (default: 1)", integer(0, 2 ** 32 - 1)),
  chains: option("N", "how many chains to run (default: 4)", integer(1)),
  warmup: option("N", "warm-up iterations per chain (default: 160 to 300)", integer(0)),
  draws: option("N", "draws per chain (default: sample until the fit converges)", integer(1)),
  json: toggle("print the result as JSON"),
  strict: toggle("exit with 1 if the fit has not converged"),
  quiet: toggle("print no progress and no notes; warnings and results still appear"),
  defect: option("ID", "switch on a defect flag (in a checkout; may be repeated)", list(text)),
};
