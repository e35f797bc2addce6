import type { Check, Diagnostics } from "@mmm/core";
import { checkFit, fitModel } from "@mmm/model";
import { type DrawJson, drawsFrom, type ModelJson, panelFrom, scalesFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";

interface FitJson extends ModelJson {
  seed: number;
  chains: number;
  warmup: number;
  /** Per chain. Without it, sampling goes on until the fit converges. */
  draws?: number;
  /** A hint, which must not change the result. */
  threads?: number;
}

const fit = (input: FitJson) =>
  fitModel(panelFrom(input.data), input.spec, { threads: 0, ...input, scales: scalesFrom(input) });

export const operations = {
  /** The posterior's draws, chain after chain, and what the sampler says of their convergence. */
  "fit.posterior": async (input: FitJson): Promise<{ draws: DrawJson[]; diagnostics: Diagnostics }> => {
    const { posterior, diagnostics } = await fit(input);
    return { draws: drawsFrom(posterior), diagnostics };
  },

  /** The checks of a fit. */
  "fit.checks": async (input: FitJson): Promise<Check[]> => checkFit(await fit(input), { threads: 0 }),
} satisfies Operations;
