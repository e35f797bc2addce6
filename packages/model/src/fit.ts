import type { EvidenceTerm, Fit, ModelSpec, Panel, Posterior } from "@mmm/core";
import { createProblem } from "./density/problem.ts";
import type { Design } from "./design.ts";
import type { Draws } from "./sampling/record.ts";
import type { RunOptions } from "./sampling/round.ts";
import { samplePosterior } from "./sampling/sample-posterior.ts";
import { type SamplingOptions, settingsOf } from "./sampling/settings.ts";

export interface FitOptions extends SamplingOptions, RunOptions {
  /** The folded studies that calibrate the fit. */
  readonly evidence?: readonly EvidenceTerm[];
}

export function posteriorOf(
  panel: Panel,
  { terms }: Design,
  { media, ...rest }: Draws,
  chains: number,
): Posterior {
  const paid = panel.channels.length;
  const draws = rest.sigma.length / chains;
  return { chains, draws, channels: media.slice(0, paid), organic: media.slice(paid), terms, ...rest };
}

/** Samples the model's posterior. The same input and seed give the same numbers on any number of threads. */
export async function fitModel(panel: Panel, spec: ModelSpec, options: FitOptions = {}): Promise<Fit> {
  const { evidence = [] } = options;
  const problem = createProblem(panel, spec, evidence);
  const settings = settingsOf(problem.design, options);
  const { draws, diagnostics } = await samplePosterior(problem, settings, options);
  const posterior = posteriorOf(panel, problem.design, draws, settings.chains);
  return { panel, spec, evidence, seed: settings.seed, posterior, diagnostics };
}
