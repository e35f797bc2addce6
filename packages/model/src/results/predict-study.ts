import type { Fit, Quantity } from "@mmm/core";
import { createPrediction, predict } from "../density/prediction.ts";
import { createLagWeights, setLagWeights } from "../kernel/lag-weights.ts";
import { regionOf } from "../series.ts";
import { studyWindow } from "../study-window.ts";
import { designOf } from "./fitted.ts";

/** Draws of what the model predicts that a study measures. The notes say when its window was borrowed. */
export function predictStudy(fit: Fit, quantity: Quantity): { draws: Float64Array; notes: string[] } {
  const design = designOf(fit);
  const window = studyWindow(fit.panel, design.maxLag, quantity);
  const { roi, decay, half, slope, delay, beta } = fit.posterior.channels[window.channel];
  const prediction = createPrediction(window);
  const weights = createLagWeights(design.maxLag);
  const draws = roi.map((whole, draw) => {
    if (window.whole) return whole;
    const shape = Float64Array.of(decay[draw], half[draw], slope?.[draw] ?? 1, delay?.[draw] ?? 0);
    setLagWeights(weights, decay[draw], delay !== undefined, delay?.[draw] ?? 0);
    predict(prediction, design, window, shape, weights, regionOf(beta, draw, design.regions));
    return prediction.value;
  });
  return { draws, notes: [...window.notes] };
}
