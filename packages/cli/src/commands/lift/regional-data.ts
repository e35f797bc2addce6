import { InputError } from "@mmm/core";
import { type Config, type Dataset, loadDataset } from "@mmm/dataset";

/** Excluded regions are never read, so the library cannot see that one also has a part to play. */
export function checkApart(used: readonly string[], exclude: readonly string[], lists: string): void {
  const both = used.filter((name) => exclude.includes(name));
  if (both.length > 0) throw new InputError(both.map((name) => `"${name}" is in both ${lists}. Choose one.`));
}

/** The data without the excluded regions, whose gaps and faults then do not matter. */
export function loadRegions(config: Config, exclude: readonly string[]): Promise<Dataset> {
  const excludeGeos = [...(config.excludeGeos ?? []), ...exclude];
  // No model is fitted, so the history that its lags and seasons would need is not asked for.
  return loadDataset({ ...config, excludeGeos, maxLag: 0, seasonality: 0 });
}

/** Names the place in each problem that a step finds. */
export function inConfig<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => `${place}: ${problem}`));
  }
}
