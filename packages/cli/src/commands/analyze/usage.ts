import type { Usage } from "../../frame/command.ts";
import { shared } from "../../frame/options.ts";
import { runArguments, runOptions } from "../run/options.ts";

export const options = {
  budget: shared.budget,
  ...runOptions,
  defect: {
    ...shared.defect,
    help: "show the harm that a defect flag does to this analysis (in a checkout)",
  },
};

export const analyze = {
  name: "analyze",
  summary: "Fit, check, plan the budget, price experiments and write a report",
  details: "It writes report.html, analysis.json, CSV tables, the draws and the saved fit.",
  arguments: runArguments,
  options,
  handlesDefects: true,
  examples: ["mmm analyze sales.csv", "mmm analyze config.yaml --budget 2500000 --out results"],
} satisfies Usage;
