import type { EvidenceTerm, Link, ModelSpec, Panel, Posterior, Scales } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import type { LogDensity } from "@mmm/sampler";
import { createDensity } from "./density/density.ts";
import { locate } from "./density/locate.ts";
import { createProblem } from "./density/problem.ts";
import { tune } from "./density/tune.ts";
import { emptyDraws, posteriorOf, unsplit } from "./parameters.ts";
import { recordParameters, untunedLogDensity } from "./sampling/record.ts";
import { surveyed } from "./survey/survey.ts";

export interface DensityOptions {
  readonly evidence?: readonly EvidenceTerm[];
  /** A fit's. By default they are measured as a fit would measure them. */
  readonly scales?: Scales;
  /** A fit's. Without them, a study of a channel that drives another is taken to measure its direct effect. */
  readonly links?: readonly Link[];
  /** Default `simd`, which falls back to `plain` where the platform rules it out. */
  readonly kernel?: "simd" | "plain";
  /** The coordinates depend on the mode that is found from this seed's random start. Default 1. */
  readonly seed?: number;
}

/** The posterior as a sampler sees it, with the linear baseline integrated out. */
export interface PosteriorDensity {
  readonly scales: Scales;
  /** The kernel in use. */
  readonly kernel: "simd" | "plain";
  /** A position near a mode. What each coordinate means is not fixed: ask `parametersAt`. */
  readonly mode: Float64Array;
  readonly logDensity: LogDensity;
  /** The same to about five digits, and sooner. A chain may steer by it. */
  readonly roughLogDensity: LogDensity;
  /** The parameters at a position, as one draw. Those that were integrated out are drawn. */
  parametersAt(position: Float64Array): Posterior;
  /** What a fit records as `stats.logDensity` for one of a posterior's draws. */
  logDensityOf(posterior: Posterior, draw: number): number;
}

export function posteriorDensity(
  panel: Panel,
  spec: ModelSpec,
  options: DensityOptions = {},
): PosteriorDensity {
  const model = { panel, spec, evidence: options.evidence ?? [], links: options.links };
  const scales = options.scales ?? surveyed(panel, spec, model.evidence, model).scales;
  const problem = createProblem({ ...model, scales });
  const random = createRandom(options.seed ?? 1);
  // Tuned on one kernel, so that both kernels have the very same coordinates.
  const pilot = createDensity(problem);
  const mode = tune(pilot, random);
  const density = options.kernel === "plain" ? createDensity(problem, "plain") : pilot;
  for (const [c, channel] of density.channels.entries()) channel.tuning = pilot.channels[c].tuning;
  return {
    scales,
    kernel: density.kernel.name,
    mode,
    logDensity: density.logDensity,
    roughLogDensity: density.roughLogDensity,
    parametersAt(position) {
      const draws = emptyDraws(problem.design, 1);
      recordParameters(density, density.value(position), random, draws, 0);
      return posteriorOf(problem.design, draws, 1);
    },
    logDensityOf: (posterior, draw) =>
      untunedLogDensity(density, density.value(locate(density, unsplit(posterior), draw))),
  };
}
