import type { Diagnostics } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Problem } from "../density/problem.ts";
import type { Draws } from "../parameters.ts";
import type { Checkpoint } from "./chain.ts";
import { diagnosticsOf, MAX_DIVERGENT } from "./convergence.ts";
import { joinDraws } from "./record.ts";
import { type RunOptions, runRound } from "./round.ts";
import type { Settings } from "./settings.ts";
import type { Earlier } from "./warm-start.ts";

/**
 * The first target acceptance rate. Regions add many coordinates that are all but Gaussian, so unless priors have long
 * tails a longer step serves, which halves most trajectories.
 */
const FIRST_ACCEPTANCE = { usual: 0.85, regional: 0.78 };
/** The later ones, tried in turn while the tolerated share of draws or more diverge. */
const CAUTIOUS_ACCEPTANCE = [0.95, 0.99];
const TOLERATED = MAX_DIVERGENT / 2;
/** Above this R̂, the chains are taken not to have warmed up, and more of the same draws would not help. */
const POOR_RHAT = 1.05;
/** Chains that are this far apart after more warm-up sit in different modes, which no number of draws will mend. */
const HOPELESS_RHAT = 1.3;
/** No further round starts once the chains have taken this many leapfrog steps each. */
const MAX_LEAPFROGS = 2_000_000;
/** Draws are added in multiples of this. A fit of many parameters most often misses its R̂ narrowly, and needs only a few. */
const MORE = 500;

let problems = 0;

/**
 * Samples in rounds until the fit converges or a cap is reached. Divergences, or chains far apart, start the
 * draws afresh after more warm-up with a smaller step. Otherwise the draws grow by about half. Every decision depends on
 * the draws alone, never on the clock, so a seed gives one result. An `earlier` fit shortens the first warm-up.
 */
export async function samplePosterior(
  problem: Problem,
  { seed, chains, maxDraws, ...first }: Settings,
  options: RunOptions,
  earlier?: Earlier,
): Promise<{ draws: Draws; diagnostics: Diagnostics }> {
  const problemId = ++problems;
  const longTailed = problem.design.media.some(({ demand, carryOver }) => demand || carryOver === "weibull");
  const kind = problem.design.regions > 1 && !longTailed ? "regional" : "usual";
  const acceptance = [FIRST_ACCEPTANCE[kind], ...CAUTIOUS_ACCEPTANCE];
  let parts: Draws[][] = [];
  let checkpoints: Checkpoint[] = [];
  let { warmup, draws: count } = first;
  let caution = 0;
  let leapfrogs = 0;
  for (let round = 0; ; round++) {
    const common = {
      problem,
      problemId,
      seed,
      round,
      warmup,
      draws: count,
      targetAcceptance: acceptance[caution],
      twoStage: longTailed,
      // Trees find the very different lengths that a posterior which needs caution may need.
      timed: caution === 0,
      earlier,
    };
    const tasks = Array.from({ length: chains }, (_, chain) => ({
      ...common,
      chain,
      from: checkpoints[chain],
    }));
    const results = await runRound(tasks, options);
    checkpoints = results.map(({ checkpoint }) => checkpoint);
    parts = results.map(({ draws }, chain) => [...(parts[chain] ?? []), draws]);
    leapfrogs += sum(results.map(({ draws }) => sum(draws.stats.leapfrogs))) / chains;

    const draws = joinDraws(problem.design, parts.flat());
    const diagnostics = diagnosticsOf(problem.design, draws, chains);
    const kept = draws.sigma.length / chains;
    const diverged = diagnostics.divergences >= TOLERATED * draws.sigma.length;
    const apart = diagnostics.maxRhat > POOR_RHAT && maxDraws > first.draws;
    if (leapfrogs > MAX_LEAPFROGS) return { draws, diagnostics };
    if ((diverged || apart) && caution + 1 < acceptance.length && first.warmup > 0) {
      caution++;
      warmup = first.warmup * (apart ? 3 : 1);
      count = first.draws;
      parts = [];
    } else if (
      !diagnostics.converged &&
      kept < maxDraws &&
      !(caution > 0 && diagnostics.maxRhat > HOPELESS_RHAT)
    ) {
      warmup = 0;
      count = Math.min(MORE * Math.ceil(kept / (2 * MORE)), maxDraws - kept);
    } else {
      return { draws, diagnostics };
    }
  }
}
