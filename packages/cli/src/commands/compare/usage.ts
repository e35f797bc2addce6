import type { Usage } from "../../frame/command.ts";
import { shared, toggle } from "../../frame/options.ts";

export const options = {
  explain: toggle("refit, to split each change among restated rows, settings, new rows and studies"),
  out: { ...shared.out, help: "write compare.html, compare.json, CSV tables and a workbook to this folder" },
  json: shared.json,
  strict: toggle("exit with 1 if a fit has not converged"),
  quiet: shared.quiet,
  defect: shared.defect,
};

export const compare = {
  name: "compare",
  summary: "Set runs side by side: what differs, what moved, and which predicts better",
  details: "Each run is compared with the first. A change of seed alone does not read as a change.",
  arguments: { "<dirs...>": "two or more folders that `mmm fit` or `mmm analyze` wrote" },
  options,
  examples: ["mmm compare short-lag long-lag", "mmm compare q1 q2 --explain --out review"],
} satisfies Usage;
