import type { Usage } from "../../frame/command.ts";
import { option, shared } from "../../frame/options.ts";
import { list, text } from "../../frame/parsers.ts";
import { runArguments, runOptions } from "../run/options.ts";

export const options = {
  check: option("NAME", "run only these checks, such as placebo,outlier (may be repeated)", list(text)),
  budget: shared.budget,
  ...runOptions,
};

export const audit = {
  name: "audit",
  summary: "Change your data in ways that should not matter, refit, and see how far the plan moves",
  details:
    "It writes all that `mmm analyze` does, with audit.json and an audit page in the report. The exit code is 1 if a must-hold is violated, which is a bug: the table is then cut down to a case for a bug report.",
  arguments: runArguments,
  options,
  examples: ["mmm audit config.yaml", "mmm audit config.yaml --check future-spend,drift --json"],
} satisfies Usage;
