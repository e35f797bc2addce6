import type { Comparison } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { compareFits, fitDataset, type NamedFit } from "@mmm/pipeline";
import { type DrawJson, fitFrom, type ModelJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";
import type { Run } from "./pipeline.ts";

type Given = ModelJson &
  Partial<Omit<NamedFit, "fit">> & { draws: DrawJson[]; seed?: number; converged?: boolean };

function named(run: Given, i: number): NamedFit {
  const { name = `run ${i + 1}`, seed = 1, converged = true, plan, defects } = run;
  const fit = fitFrom(run);
  return { name, plan, defects, fit: { ...fit, seed, diagnostics: { ...fit.diagnostics, converged } } };
}

export const operations = {
  /** Compares fits of one chain whose draws are given. Those without a name are called `run 1`, `run 2` and so on. */
  "compare.draws": ({
    runs,
    explain,
  }: {
    readonly runs: readonly Given[];
    readonly explain?: boolean;
  }): Promise<Comparison> => compareFits(runs.map(named), { explain, threads: 0 }),

  /** Fits each table, compares the fits, and explains the changes by refitting. */
  "compare.explain": async ({
    runs,
  }: {
    readonly runs: readonly Omit<Run, "studies">[];
  }): Promise<Comparison> => {
    const fits: NamedFit[] = [];
    for (const { rows, config, options } of runs) {
      const checked = parseConfig(config);
      fits.push({
        name: `run ${fits.length + 1}`,
        ...(await fitDataset(buildDataset(rows, checked), checked, options)),
      });
    }
    return compareFits(fits, { explain: true, threads: 0 });
  },
} satisfies Operations;
