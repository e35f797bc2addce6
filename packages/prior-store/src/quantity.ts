import type { Quantity, Study } from "@mmm/core";

/** What the model predicts for a study. A validation measures a secant. */
export function quantityOf({
  channel,
  estimand,
  start,
  end,
  through,
  geos,
  from,
  to,
  relativeTo,
}: Study): Quantity {
  return {
    channel,
    estimand: estimand === "tangent" ? estimand : "secant",
    start,
    end,
    through,
    geos,
    from,
    to,
    ...(relativeTo && { relativeTo }),
  };
}

const sameDesign = (a: Study, b: Study) =>
  a.estimand === b.estimand &&
  a.end === b.end &&
  a.through === b.through &&
  a.geos === b.geos &&
  a.from === b.from &&
  a.to === b.to &&
  a.relativeTo === b.relativeTo;

/**
 * Gives `lookUp` of a study's coordinate. That is its quantity as JSON, so that studies share one only if they measure
 * one thing. Quantities repeat, and making and hashing a name is the dearest part of a fold, so results are kept.
 */
export function byCoordinate<T>(lookUp: (name: string) => T): (study: Study) => T {
  // Channels share designs, so the few designs are compared and not the many quantities.
  const designs = new Map<string | undefined, { example: Study; byChannel: Map<string, T> }>();
  return (study) => {
    let design = designs.get(study.start);
    if (!design || !sameDesign(design.example, study)) {
      design = { example: study, byChannel: new Map() };
      designs.set(study.start, design);
    }
    let found = design.byChannel.get(study.channel);
    if (found === undefined) {
      found = lookUp(JSON.stringify(quantityOf(study)));
      design.byChannel.set(study.channel, found);
    }
    return found;
  };
}
