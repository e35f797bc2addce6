import type { Check, Diagnostics } from "@mmm/core";
import { checkFit, type FitOptions, fitModel, type Progress } from "@mmm/model";
import { asJson, type DrawJson, drawsFrom, type ModelJson, panelFrom, scalesFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";

interface FitJson extends ModelJson {
  seed: number;
  chains: number;
  warmup: number;
  /** Per chain. Without it, sampling goes on until the fit converges. */
  draws?: number;
  /** A hint, which must not change the result. */
  threads?: number;
  /** Whether the calling thread is one of them. */
  blocking?: boolean;
}

const fit = (input: FitJson, hooks: Pick<FitOptions, "signal" | "onProgress"> = {}) =>
  fitModel(panelFrom(input.data), input.spec, { threads: 0, ...input, ...hooks, scales: scalesFrom(input) });

interface RunJson {
  draws: DrawJson[];
  diagnostics: Diagnostics;
  /** For each draw: `acceptance`, `stepSize`, `treeDepth`, `leapfrogs`, `divergent`, `energy` and `logDensity`. */
  stats: Record<string, number[]>;
  progress: Progress[];
}

export const operations = {
  /** The posterior's draws, chain after chain, and what the sampler says of their convergence. */
  "fit.posterior": async (input: FitJson): Promise<{ draws: DrawJson[]; diagnostics: Diagnostics }> => {
    const { posterior, diagnostics } = await fit(input);
    return { draws: drawsFrom(posterior), diagnostics };
  },

  /** The same with the record of each transition, and the reports of progress. With `stop`, it is told to at the first. */
  "fit.run": async (input: FitJson & { stop?: boolean }): Promise<RunJson | { stopped: true }> => {
    const [progress, stopper] = [[] as Progress[], new AbortController()];
    const onProgress = (own: Progress) => progress.push(own) > 0 && input.stop && stopper.abort();
    try {
      const { posterior, diagnostics } = await fit(input, { signal: stopper.signal, onProgress });
      return { draws: drawsFrom(posterior), diagnostics, stats: asJson(posterior.stats), progress };
    } catch (error) {
      if (stopper.signal.aborted && error === stopper.signal.reason) return { stopped: true };
      throw error;
    }
  },

  /** The checks of a fit. */
  "fit.checks": async (input: FitJson): Promise<Check[]> => checkFit(await fit(input), { threads: 0 }),
} satisfies Operations;
