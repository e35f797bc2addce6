import type { Estimate } from "@mmm/core";
import { batchMean } from "./batch-mean.ts";
import { type Prepared, type Problem, prepare } from "./problem.ts";

/** `evpi` of a problem that is already checked. */
export function meanRegret({ draws, batches, best, today }: Prepared): Estimate {
  const regrets = Float64Array.from(draws, (draw) => {
    const ideal = best(draw);
    let regret = 0;
    for (let k = 0; k < draw.length; k++) regret += (ideal[k] - today[k]) * draw[k];
    // Today's action is always open, even where a numerical search stops short of it.
    return Math.max(regret, 0);
  });
  return batchMean(regrets, batches);
}

/**
 * The expected value of perfect information, `E[max V(a, θ) − V(today, θ)]`. The regret is taken draw by draw,
 * so whatever all actions share adds nothing to the standard error.
 */
export function evpi(problem: Problem): Estimate {
  return meanRegret(prepare(problem));
}
