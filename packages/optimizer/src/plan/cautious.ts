import { marginalAt, type ResponseDraws, summarise } from "@mmm/core";
import type { Curve } from "../solve/curve.ts";
import type { Limits } from "../solve/limits.ts";
import { maximise } from "../solve/maximise.ts";
import { bestMix, type Mix } from "./best-mix.ts";
import { sum } from "./cells.ts";
import { meanTables, outcomes } from "./draws.ts";
import type { Problem } from "./problem.ts";
import { softTail, tailMean } from "./tail.ts";

type Spend = readonly number[];

/** A smooth objective at a point. */
interface Probe {
  readonly spend: Spend;
  readonly value: number;
  readonly weights: Float64Array;
  readonly gradient: () => number[];
}

/** The widths over which the tail's edge is smoothed in turn, as shares of the gain's sd. */
const BANDS = [1, 0.1, 0.01, 1e-3, 1e-4];
const STEPS_PER_BAND = 150;
/** The gap that counts as none, as a share of the gain's sd: far below the Monte Carlo error of a tail mean. */
const TOLERANCE = 1e-4;

/** The mix within the limits that is nearest to `point`, with each cell's distance measured against its range. */
function project(point: Spend, limits: Limits): Spend {
  const curves = point.map((centre, i): Curve => {
    const nodes = [limits.min[i], limits.reach[i]];
    const range = nodes[1] - nodes[0] || 1;
    return {
      nodes,
      slopes: nodes.map((node) => (centre - node) / range),
      concave: true,
      value: (spend) => -((spend - centre) ** 2) / (2 * range),
      crossing: (_, price) => centre - price * range,
    };
  });
  return maximise(curves, limits, 0).spend;
}

/** The spectral projected gradient method: Barzilai–Borwein steps, with a line search that may dip for a while. */
function climb(probe: (spend: Spend) => Probe, start: Spend, limits: Limits, enough: number): Probe {
  const ranges = limits.reach.map((high, i) => high - limits.min[i] || 1);
  let here = probe(start);
  let best = here;
  let gradient = here.gradient();
  const steepest = gradient.reduce(
    (most, slope) => Math.max(most, Math.abs(slope)),
    Number.MIN_VALUE ** 0.25,
  );
  let stride = 1 / steepest;
  const recent = [here.value];
  for (let step = 0; step < STEPS_PER_BAND; step++) {
    const from = here.spend;
    const to = project(
      from.map((x, i) => x + stride * ranges[i] * gradient[i]),
      limits,
    );
    const promise = sum(to.map((x, i) => (x - from[i]) * gradient[i]));
    if (promise <= enough) break;
    const floor = Math.min(...recent.slice(-10));
    here = probe(to);
    for (let share = 1; here.value < floor + 1e-4 * share * promise && share * promise > enough; ) {
      share /= 4;
      here = probe(from.map((x, i) => x + share * (to[i] - x)));
    }
    const before = gradient;
    gradient = here.gradient();
    const moved = here.spend.map((x, i) => x - from[i]);
    const bend = sum(moved.map((dx, i) => dx * (before[i] - gradient[i])));
    stride = Math.min(
      bend > 0 ? sum(moved.map((dx, i) => (dx * dx) / ranges[i])) / bend : 10 * stride,
      1e4 / steepest,
    );
    recent.push(here.value);
    if (here.value > best.value) best = here;
  }
  return best;
}

/**
 * The mix with the greatest mean gain in the worst `share` of draws. That mean is the least of the weighted means
 * whose weights are at most 1 / (share · draws), so the best mix for any such weights bounds it from above. With
 * concave curves the bound closes. With S-shaped ones it may not, and each bound's mix is one more start.
 */
export function cautiousMix(response: ResponseDraws, problem: Problem, share: number, bold: Mix): Mix {
  const { current, limits, price = 0 } = problem;
  const base = outcomes(response, current);
  const gains = (spend: Spend) => {
    const cost = price * (sum(spend) - sum(current));
    return outcomes(response, spend).map((outcome, d) => outcome - base[d] - cost);
  };
  const marginals = (spend: Spend, weights: Float64Array) =>
    response.curves.map((curve, i) =>
      weights.reduce((mean, w, d) => (w > 0 ? mean + w * marginalAt(curve, d, spend[i]) : mean), 0),
    );
  const { mean, sd } = summarise(gains(bold.spend));
  let best = { spend: bold.spend, score: tailMean(gains(bold.spend), share) };
  let proof: { bound: number; weights: Float64Array } = {
    bound: mean + bold.gap,
    weights: base.map(() => 1 / response.draws),
  };
  const consider = (spend: Spend) => {
    const score = tailMean(gains(spend), share);
    if (score > best.score) best = { spend, score };
  };
  const closed = () => proof.bound - best.score <= TOLERANCE * sd + 1e-12 * Math.abs(base[0]);

  const nearCurrent = project(current, limits);
  consider(nearCurrent);
  const starts = [bold.spend, nearCurrent];
  for (const [attempt, start] of starts.entries()) {
    let spend = start;
    // Later starts skip the widest band, which would lead them all to the same place.
    for (const band of BANDS.slice(Math.min(attempt, 1))) {
      if (closed()) break;
      const probe = (at: Spend): Probe => {
        const { value, weights } = softTail(gains(at), share, band * sd);
        return {
          spend: at,
          value,
          weights,
          gradient: () => marginals(at, weights).map((slope) => slope - price),
        };
      };
      const { weights, spend: top } = climb(probe, spend, limits, 1e-7 * band * sd);
      spend = top;
      consider(spend);
      const reply = bestMix(meanTables(response, weights), problem);
      consider(reply.spend);
      const bound = gains(reply.spend).reduce((total, gain, d) => total + weights[d] * gain, reply.gap);
      if (bound < proof.bound) proof = { bound, weights };
      if (attempt === 0 && band > 1e-3) starts.push(reply.spend);
    }
  }
  return {
    spend: best.spend,
    gap: Math.max(proof.bound - best.score, 0),
    marginals: marginals(best.spend, proof.weights),
  };
}
