import type { Fit } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import { createDesign, type Design, designOf, scalesOf } from "../design.ts";
import { demandCoefficient } from "../media/demand-signal.ts";
import { unsplit } from "../parameters.ts";
import { regionOf } from "../series.ts";
import type { Completed } from "./complete.ts";
import { type Guess, guessControl } from "./guess-control.ts";

/** A series that had to be guessed past the data. */
interface Doubt extends Pick<Guess, "misses"> {
  /** What one unit of it adds to `y`. */
  effect(draw: number): number;
}

function controlDoubts(fit: Fit, { guessed }: Completed): Doubt[] {
  const { terms, gamma } = fit.posterior;
  // The controls are the last of the baseline's terms.
  const firstControl = terms.length - fit.panel.controls.length;
  return [...guessed].map(([j, { misses }]) => {
    const { sd } = scalesOf(fit).controls[j];
    return { misses, effect: (draw) => (sd > 0 ? gamma[draw * terms.length + firstControl + j] / sd : 0) };
  });
}

/**
 * The design of the completed rows, and what is in doubt in it. Past spend is a sign of the demand that it followed,
 * but choosing to spend more makes no demand. So that demand is as fitted in the data, and is guessed after it.
 */
export function designAhead(fit: Fit, completed: Completed): { design: Design; doubts: Doubt[] } {
  const design = createDesign(completed.panel, fit.spec, scalesOf(fit));
  const known = fit.panel.dates.length;
  const { regions, periods } = design;
  const doubts = controlDoubts(fit, completed);
  const media = design.media.map((medium, c) => {
    const fitted = designOf(fit).media[c].demand;
    const draws = unsplit(fit.posterior).media[c];
    if (!fitted || periods === known) return { ...medium, demand: fitted };
    const columns = fitted.columns.map((signal, k) => {
      const { values, misses } = guessControl(fit.panel, signal, periods - known);
      doubts.push({ misses, effect: (draw) => demandCoefficient(draws, k, draw) });
      const column = new Float64Array(regions * periods);
      for (let g = 0; g < regions; g++) {
        column.set(regionOf(signal, g, known), g * periods);
        column.set(regionOf(values, g, periods - known), g * periods + known);
      }
      return column;
    });
    return { ...medium, demand: { ...fitted, columns } };
  });
  return { design: { ...design, media }, doubts };
}

/** Adds a run of the guesses' past misses to the rows after `known`. All start from one period, so they move together. */
export function addMisses(
  rows: Float64Array,
  { regions, periods, known }: Record<"regions" | "periods" | "known", number>,
  doubts: readonly Doubt[],
  draw: number,
  sign: number,
  random: Random,
): void {
  const place = random.uniform();
  const horizon = periods - known;
  for (const { misses, effect } of doubts) {
    const [path, factor] = [misses[Math.floor(place * misses.length)], sign * effect(draw)];
    for (let g = 0; g < regions; g++)
      for (let step = 0; step < horizon; step++)
        rows[g * periods + known + step] += factor * path[g * horizon + step];
  }
}
