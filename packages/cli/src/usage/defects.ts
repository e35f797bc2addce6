import { command } from "../frame/command.ts";
import { option, shared, toggle } from "../frame/options.ts";
import { integer } from "../frame/parsers.ts";

export const options = {
  matrix: toggle("switch on each flag in turn, and measure what catches it (in a checkout)"),
  out: { ...shared.out, help: "the folder for matrix.json and matrix.html (default: out/matrix)" },
  runs: option(
    "N",
    "cases of a cheap relation that a flag reaches but does not name (default: 50)",
    integer(1, 100_000),
  ),
  seed: { ...shared.seed, help: "the seed of the generated cases (default: 1, as in the tests)" },
  skipExamples: toggle("do not ask whether the example tests catch each flag"),
  json: shared.json,
  quiet: shared.quiet,
};

export const defects = command({
  name: "defects",
  summary: "List the deliberate mistakes that the relations must catch, or measure the catch",
  details:
    "The whole matrix takes minutes. It exits with 1 if a default test run could miss a flag more than 1% of the time.",
  arguments: { "[flags...]": "only these flags, such as 'store.*'" },
  options,
  examples: [
    "mmm defects store",
    "mmm defects --matrix --out out/matrix",
    "mmm defects 'graph.*' --matrix --skip-examples",
  ],
  load: async () => (await import("../commands/defects/defects.ts")).defects,
});
