import { type Analysis, InputError } from "@mmm/core";
import { buildDataset, type Config, type Dataset, openQuestions, parseConfig } from "@mmm/dataset";
import { type Analyzed, analyzeFit } from "./analyze-fit.ts";
import { checkPlan } from "./check-plan.ts";
import { type Fitted, fitDataset, requestOf } from "./fit-dataset.ts";
import type { RunOptions } from "./options.ts";

/** Every stage in turn, from checked data. Beside the analysis, it gives what a report and a saved fit need. */
export async function analyzeDataset(
  dataset: Dataset,
  config: Config,
  options: RunOptions = {},
): Promise<Analyzed & { readonly fitted: Fitted }> {
  checkPlan(dataset, requestOf(config, options.budget));
  const fitted = await fitDataset(dataset, config, options);
  return { fitted, ...(await analyzeFit(fitted, options)) };
}

/**
 * From rows to the content of analysis.json: fits, checks, plans and prices experiments, and writes nothing.
 * Each row maps column names to cells. The config is that of a config file, without `data`. Bad rows or a bad
 * config throw an `InputError`. An unconverged fit does not throw: read `diagnostics.converged`.
 */
export async function analyze(
  rows: readonly Readonly<Record<string, unknown>>[],
  config: Config,
  options: RunOptions = {},
): Promise<Analysis> {
  const checked = parseConfig(config);
  const dataset = buildDataset(rows, checked);
  if (openQuestions(dataset).length > 0) throw new InputError(openQuestions(dataset));
  return (await analyzeDataset(dataset, checked, options)).analysis;
}
