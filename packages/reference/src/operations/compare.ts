import type { Comparison } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { compareFits, fitDataset, type NamedFit } from "@mmm/pipeline";
import { type DrawJson, fitFrom, type ModelJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";
import type { Run } from "./pipeline.ts";

type Given = ModelJson & { draws: DrawJson[]; seed?: number };

export const operations = {
  /** Compares fits of one chain whose draws are given. They are named `run 1`, `run 2` and so on. */
  "compare.draws": ({ runs }: { readonly runs: readonly Given[] }): Promise<Comparison> =>
    compareFits(
      runs.map((run, i) => ({ name: `run ${i + 1}`, fit: { ...fitFrom(run), seed: run.seed ?? 1 } })),
    ),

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
