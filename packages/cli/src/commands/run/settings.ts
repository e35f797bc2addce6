import type { RunOptions, Stage } from "@mmm/pipeline/fit";
import type { Context } from "../../frame/context.ts";
import type { RunValues } from "./input.ts";

const LABELS: Readonly<Record<Stage | "warmup" | "sampling", string>> = {
  evidence: "Reading the ledger",
  fit: "Preparing the fit",
  warmup: "Warming up",
  sampling: "Sampling",
  plan: "Planning the budget",
  effects: "Measuring each channel",
  information: "Pricing experiments",
  checks: "Checking the fit",
  calibration: "Comparing the studies with the data",
};

/** The pipeline's options from the command line's, with its progress shown. */
export function runSettings(
  { seed, chains, warmup, draws, asOf, atVersion }: RunValues,
  context: Context,
): RunOptions {
  return {
    seed,
    chains,
    warmup,
    draws,
    asOf,
    atVersion,
    onWarning: context.warn,
    onStage(stage) {
      if (stage === "fit") context.fitting();
      context.progress(LABELS[stage]);
    },
    onProgress: ({ stage, done, total }) => context.progress(LABELS[stage], done, total),
  };
}
