import { foldedNormal, halfNormal, uniform } from "../parameter.ts";
import type { ErrorModel } from "./error-model.ts";
import { persistentErrors } from "./persistent-errors.ts";
import { persistentLikelihood } from "./persistent-likelihood.ts";

/** Shocks that last longer than this allows are the level's to follow. */
const MOST_PERSISTENCE = 0.9;
/** The prior sd of the level's step over a week, on the scale of `y`. */
const WEEKLY_DRIFT = 0.1;

/**
 * The market's errors are one `Process`, so regions share its shocks and its moving level. Each region's deviation
 * from the market is another, times that region's own scale.
 */
export const persistent: ErrorModel = {
  parameters: ({ regions, periodDays }) =>
    [
      ["sigma", "persistence", "drift"],
      ["regionSigma", "regionPersistence", "regionDrift"],
    ]
      .slice(0, regions > 1 ? 2 : 1)
      .flatMap(([sigma, persistence, drift]) => [
        halfNormal(sigma, 1),
        uniform(persistence, MOST_PERSISTENCE),
        foldedNormal(drift, WEEKLY_DRIFT * Math.sqrt(periodDays / 7)),
      ]),
  likelihood: persistentLikelihood,
  errors: persistentErrors,
};
