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

/** `coordinateOf`, for many studies. Quantities repeat, and making and hashing a name is the dearest part of a fold. */
export function createNamer(): (study: Study) => string {
  const latest = new Map<string, Map<string | undefined, { study: Study; name: string }>>();
  const alike = (a: Study, b: Study) =>
    a.estimand === b.estimand &&
    a.end === b.end &&
    a.through === b.through &&
    a.geos === b.geos &&
    a.from === b.from &&
    a.to === b.to;
  return (study) => {
    let byStart = latest.get(study.channel);
    if (!byStart) {
      byStart = new Map();
      latest.set(study.channel, byStart);
    }
    const known = byStart.get(study.start);
    if (known && alike(known.study, study)) return known.name;
    const name = coordinateOf(study);
    byStart.set(study.start, { study, name });
    return name;
  };
}
