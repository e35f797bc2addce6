import type { Analysis } from "@mmm/core";
import { buildDataset, type Config, parseConfig } from "@mmm/dataset";
import { analyzeFit } from "./analyze-fit.ts";
import { fitDataset } from "./fit-dataset.ts";
import type { RunOptions } from "./options.ts";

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
  const fitted = await fitDataset(buildDataset(rows, checked), checked, options);
  return (await analyzeFit(fitted, options)).analysis;
}
