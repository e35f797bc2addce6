import { marginalAt, type ResponseDraws, summarise } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { QUICK } from "../solve/maximise.ts";
import { bestMix, type Mix } from "./best-mix.ts";
import { climb, project } from "./climb.ts";
import { meanTables, narrower, outcomes } from "./draws.ts";
import type { Problem } from "./problem.ts";
import { softTail, tailMean } from "./tail.ts";

type Spend = readonly number[];

/** The widths over which the tail's edge is smoothed in turn, as shares of the gain's sd. */
const BANDS = [1, 0.1, 0.01, 1e-3, 1e-4];
/** The gap that counts as none, as a share of the gain's sd: far below the Monte Carlo error of a tail mean. */
const TOLERANCE = 1e-4;

/** Each draw's gain over the current mix, net of spend at the goal's price, and the weighted marginal returns. */
function gainsOver(response: ResponseDraws, { current, price = 0 }: Problem) {
  const near = narrower(response);
  const base = outcomes(response, current);
  return {
    /** Below this, a gain is rounding. */
    noise: 1e-12 * Math.abs(base[0]),
    gains(spend: Spend) {
      const cost = price * (sum(spend) - sum(current));
      return outcomes(near(spend), spend).map((outcome, d) => outcome - base[d] - cost);
    },
    marginals(spend: Spend, weights: Float64Array) {
      const counted = [...weights.keys()].filter((d) => weights[d] > 0);
      return near(spend).curves.map((curve, i) =>
        counted.reduce((mean, d) => mean + weights[d] * marginalAt(curve, d, spend[i]), 0),
      );
    },
  };
}

/**
 * The mix with the greatest mean gain in the worst `share` of draws. That mean is the least of the weighted means
 * whose weights are at most 1 / (share · draws), so the best mix for any such weights bounds it from above. With
 * concave curves the bound closes. With S-shaped ones it may not, and each bound's mix is one more start.
 */
export function cautiousMix(response: ResponseDraws, problem: Problem, share: number, bold: Mix): Mix {
  const { current, limits, price = 0 } = problem;
  const { gains, marginals, noise } = gainsOver(response, problem);
  const { mean, sd } = summarise(gains(bold.spend));
  let best = { spend: bold.spend, score: tailMean(gains(bold.spend), share) };
  let proof: { bound: number; weights: Float64Array; tolls: Mix["tolls"] } = {
    tolls: bold.tolls,
    bound: mean + bold.gap,
    weights: new Float64Array(response.draws).fill(1 / response.draws),
  };
  const consider = (spend: Spend) => {
    const score = tailMean(gains(spend), share);
    if (score > best.score) best = { spend, score };
    return spend;
  };

  /** Climbs through ever narrower bands, and returns the mix behind each band's bound. */
  function refine(start: Spend, bands: readonly number[]): Spend[] {
    let from = start;
    return bands.flatMap((band) => {
      if (sd === 0 || proof.bound - best.score <= TOLERANCE * sd + noise) return [];
      const probe = (spend: Spend) => {
        const tail = softTail(gains(spend), share, band * sd);
        return {
          ...tail,
          spend,
          gradient: () => marginals(spend, tail.weights).map((slope) => slope - price),
        };
      };
      const { weights, spend } = climb(probe, from, limits, 1e-6 * band * sd);
      from = consider(spend);
      const reply = bestMix(meanTables(response, weights), problem, undefined, QUICK);
      const bound = gains(reply.spend).reduce((total, gain, d) => total + weights[d] * gain, reply.gap);
      if (bound < proof.bound) proof = { bound, weights, tolls: reply.tolls };
      return [consider(reply.spend)];
    });
  }

  const nearCurrent = consider(project(current, limits));
  const replies = refine(bold.spend, BANDS);
  const first = best;
  for (const start of [nearCurrent, ...replies.slice(0, 2)]) refine(start, BANDS.slice(1, 2));
  if (best !== first) refine(best.spend, BANDS.slice(2));
  return {
    spend: best.spend,
    gap: Math.max(proof.bound - best.score, 0),
    marginals: marginals(best.spend, proof.weights),
    tolls: proof.tolls,
    cautious: { share, worstGain: best.score, cost: Math.max(mean - summarise(gains(best.spend)).mean, 0) },
  };
}
