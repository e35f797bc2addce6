import type { Usage } from "../../frame/command.ts";
import { option, shared, toggle } from "../../frame/options.ts";
import { between, duration, integer, list, oneOf, shard, text } from "../../frame/parsers.ts";

const PARTS = ["contracts", "invariants", "traces", "stateful", "soak", "tester"] as const;

export const options = {
  relation: option("GLOB", "run only these relations, such as 'store.*' (may be repeated)", list(text)),
  cost: option(
    "CLASS",
    "run only relations of these costs: cheap, slow, refit",
    list(oneOf("cheap", "slow", "refit")),
  ),
  runs: option(
    "N",
    "cases for each relation (default: 200 if cheap, 20 if slow, 4 for a refit)",
    integer(1, 10_000_000),
  ),
  seed: {
    ...shared.seed,
    help: "the seed of the generated cases (default: 1, as in the tests; for a soak, a fresh one)",
  },
  replay: option(
    "TOKEN",
    "run again the one case that a failure printed, or a .json file of the corpus",
    text,
  ),
  soak: option("DURATION", "run on fresh seeds for this long, such as 20m; run it again to resume", duration),
  shard: option("I/N", "run only the I-th of N parts of the relations", shard),
  out: { ...shared.out, help: "the folder in which a soak keeps its tallies (default: out/soak)" },
  corpus: option("DIR", "the saved failures, which run first (default in a checkout: its corpus/)", text),
  show: option(
    "PART",
    `show one result in full, and run no relation: ${PARTS.join(", ")} or all`,
    list(oneOf(...PARTS, "all")),
  ),
  against: option("COMMAND", "judge this program, over JSON lines, in place of our own code", text),
  timeout: option("SECONDS", "how long one call may take (default: 120)", between(0.01, 86_400)),
  list: toggle("list the relations and run none"),
  json: shared.json,
  junit: option("FILE", "also write the verdicts as JUnit XML", text),
  quiet: shared.quiet,
  defect: shared.defect,
};

export const verify = {
  name: "verify",
  summary: "Run the theorems as tests, against this program or another",
  details:
    "Each relation is held, violated, inconclusive, unsupported or errored. The exit code is 0 only if at least one held and all the others are unsupported.",
  options,
  examples: [
    "mmm verify --relation 'store.*' --runs 1000",
    "mmm verify --relation store.idempotent --defect store.no-dedup",
    "mmm verify --soak 20m --shard 1/4",
    "mmm verify --show invariants",
    'mmm verify --against "python3 adapter.py" --junit verdicts.xml',
  ],
} satisfies Usage;
