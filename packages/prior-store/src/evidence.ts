import type { Evidence, Study } from "@mmm/core";
import { distinctBrands, otherBrand, refuseSeveral } from "./brands.ts";
import type { EventInput, StudyEvent } from "./event.ts";
import { fold } from "./fold.ts";
import { quantityOf } from "./quantity.ts";
import type { Replay } from "./snapshot.ts";
import type { LeftOut } from "./standing.ts";
import type { Weighing } from "./weigh.ts";

export interface EvidenceOptions extends Replay, Omit<Weighing, "exclude"> {
  /** The data's last date. Without `asOf`, ages run to the later of this and the newest study that counts. */
  readonly lastDate: string;
  /** Whose studies to read, beside those with no brand. Without it, studies of several brands are refused. */
  readonly brand?: string;
  /** Gives the reason why the model cannot predict a study, if it cannot. */
  readonly exclude?: (study: Study) => string | undefined;
}

/**
 * What a log's studies tell a model. Each distinct quantity is one coordinate, and the fold starts from zero
 * precision, so the terms add `w · log Normal(estimate | prediction, se)` for each study, exactly once.
 */
export function evidenceOf(
  events: readonly EventInput[],
  { from, version, asOf, lastDate, retention, brand, exclude }: EvidenceOptions,
): Omit<Evidence, "leftOut"> & { readonly leftOut: readonly LeftOut[] } {
  const brands = new Set<string>();
  const belief = fold(events, {
    ...{ from, version, asOf, lastDate, retention },
    exclude(event) {
      if (event.type !== "study") return "It is not a study of a channel.";
      if (event.brand !== undefined) brands.add(event.brand);
      return otherBrand(event, brand) ?? exclude?.(event);
    },
  });
  if (brand === undefined) refuseSeveral(distinctBrands(brands));
  return {
    version: belief.version,
    asOf: belief.asOf as string,
    // A study names one coordinate, so Λ is diagonal.
    terms: belief.precision.map(([i, , precision]) => ({
      quantity: JSON.parse(belief.coordinates[i]),
      estimate: belief.information[i] / precision,
      precision,
    })),
    studies: belief.counted.map(({ event, weight, se }) => {
      const { type: _, ...study } = event as StudyEvent;
      return { study, quantity: quantityOf(study), weight, se };
    }),
    leftOut: belief.leftOut,
  };
}
