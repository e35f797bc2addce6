// Draws of the KPI in the periods of a forecast.
import type { Fit } from "@mmm/core";
import { createRandom, type Random } from "@mmm/numerics";
import { createDesign, type Design, designOf, scalesOf } from "../design.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import { regionOf, thinned } from "../series.ts";
import type { Completed } from "./complete.ts";
import { addMisses, designAhead } from "./doubts.ts";
import { byPeriod } from "./rows.ts";

/** Each posterior draw gives two paths, whose noise is equal and opposite. So a mean has none of that noise in it. */
export interface Paths {
  readonly draws: number;
  /** The whole market's KPI in money and in its own units, at `period · draws + draw`. */
  readonly kpi: Float64Array;
  readonly units: Float64Array;
  /** Each channel's money over all the periods, with one value a path. */
  readonly media: readonly Float64Array[];
}

/** As many as a plan is made from, and the same ones. */
const MOST_DRAWS = 2000;

/** One stream of random numbers, with the sign of its normals set. */
function signed(seed: number, sign: number): Random {
  const random = createRandom(seed).split("forecast");
  return { ...random, normal: () => sign * random.normal() };
}

/** What a unit of `y` is in each row: in money, and in the KPI's own units. */
function worthOf(fit: Fit, { panel }: Completed, design: Design): Float64Array[] {
  const kpiValue = panel.kpiValue.map(() => 1);
  return [design.money, createDesign({ ...panel, kpiValue }, fit.spec, scalesOf(fit)).money];
}

export function drawPaths(fit: Fit, completed: Completed): Paths {
  const { first, end } = completed;
  const known = fit.panel.dates.length;
  const { design, doubts } = designAhead(fit, completed);
  const { regions, periods, origin } = design;
  const posterior = unsplit(fit.posterior);
  const ahead = createPredictor(design, posterior);
  // The residuals are those of the spend that was, whatever the rows put in its place.
  const past = first < known ? createPredictor(designOf(fit), posterior) : ahead;
  const chosen = thinned(posterior.sigma.length, first < known ? Infinity : MOST_DRAWS);
  const draws = 2 * chosen.length;
  const streams = [1, -1].map((sign) => signed(fit.seed, sign));
  const worth = worthOf(fit, completed, design);
  const marketWorth = worth.map((own) => byPeriod(own, periods));
  const totals = worth.map(() => new Float64Array((end - first) * draws));
  const media = design.media.map(() => new Float64Array(draws));
  const [residual, movement, error] = [0, 1, 2].map(() => new Float64Array(regions * periods));

  /** Copies each region's fitted periods into rows of the design's length. */
  function lay(rows: Float64Array, fitted: Float64Array): void {
    for (let g = 0; g < regions; g++)
      rows.set(regionOf(fitted, g, fitted.length / regions).subarray(0, known), g * periods);
  }

  function addUp(path: number, random: Random): void {
    for (let t = first; t < end; t++) {
      // A fitted period keeps the level that it had and gets new noise, as in the fit's own band.
      const noise = t < known ? Math.sqrt(past.errors.marketVariance(past.noise, t)) * random.normal() : 0;
      const departure = t < known ? movement : error;
      for (let k = 0; k < worth.length; k++) {
        let total = noise && (noise * marketWorth[k][t]) / marketWorth[0][t];
        for (let row = t; row < error.length; row += periods)
          total += worth[k][row] * (origin + ahead.expected[row] + departure[row]);
        totals[k][(t - first) * draws + path] = total;
      }
    }
  }

  function credit(i: number, draw: number): void {
    for (const [c, { series }] of ahead.media.entries()) {
      let total = 0;
      for (let g = 0; g < regions; g++) {
        const beta = posterior.media[c].beta[draw * regions + g];
        for (let t = first; t < end; t++) total += beta * ahead.money[g][t] * series[g].effect[t];
      }
      media[c].fill(total, 2 * i, 2 * i + 2);
    }
  }

  for (const [i, draw] of chosen.entries()) {
    ahead.run(draw);
    credit(i, draw);
    if (past !== ahead) past.run(draw);
    lay(residual, past.residual);
    if (past !== ahead) {
      past.moveLevel(draw);
      lay(movement, past.movement);
    }
    for (const [side, random] of streams.entries()) {
      if (end > known) {
        error.set(residual);
        ahead.errors.forecast(ahead.noise, error, known, random);
        addMisses(error, { regions, periods, known }, doubts, draw, side ? -1 : 1, random);
      }
      addUp(2 * i + side, random);
    }
  }
  return { draws, kpi: totals[0], units: totals[1], media };
}
