import type { Quantity, Study } from "@mmm/core";

/** What the model predicts for a study. A validation measures a secant. */
export function quantityOf({ channel, estimand, start, end, through, geos, from, to }: Study): Quantity {
  return {
    channel,
    estimand: estimand === "tangent" ? estimand : "secant",
    start,
    end,
    through,
    geos,
    from,
    to,
  };
}

/** The name of a study's coordinate: its quantity as JSON, so that studies share one only if they measure one thing. */
export function coordinateOf(study: Study): string {
  return JSON.stringify(quantityOf(study));
}
