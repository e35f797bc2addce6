import type { Usage } from "../../frame/command.ts";
import { option, shared, toggle } from "../../frame/options.ts";
import { integer, list, oneOf, text } from "../../frame/parsers.ts";

export const options = {
  matrix: toggle("switch on each flag in turn, and measure what catches it (in a checkout)"),
  out: { ...shared.out, help: "the folder for matrix.json and matrix.html (default: out/matrix)" },
  relation: option("GLOB", "beyond those that a flag names, try only these relations", list(text)),
  runs: option(
    "N",
    "cases of a cheap relation that a flag reaches but does not name (default: 50)",
    integer(1, 100_000),
  ),
  nearRefits: toggle(
    "try a refit relation only on the flags that belong to its area, or name a relation of it",
  ),
  seed: { ...shared.seed, help: "the seed of the generated cases (default: 1, as in the tests)" },
  examples: option(
    "WHICH",
    "the example tests to try: all (default), own (the edited package's) or none",
    oneOf("all", "own", "none"),
  ),
  json: shared.json,
  quiet: shared.quiet,
};

export const defects = {
  name: "defects",
  summary: "List the deliberate mistakes that the relations must catch, or measure the catch",
  details:
    "The whole matrix takes minutes. It exits with 1 if a default test run could miss a flag more than 1% of the time.",
  arguments: { "[flags...]": "only these flags, such as 'store.*'" },
  options,
  examples: [
    "mmm defects store",
    "mmm defects --matrix --out out/matrix",
    "mmm defects 'graph.*' --matrix --examples own",
  ],
} satisfies Usage;
