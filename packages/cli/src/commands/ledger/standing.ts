import {
  type Belief,
  fold,
  type LedgerEvent,
  type LeftOut,
  type Measurement,
  otherBrand,
} from "@mmm/prior-store";

/** A study with what the fold made of it. */
export interface Standing {
  readonly study: Measurement;
  readonly status: "counts" | "compared" | LeftOut["cause"];
  readonly weight: number;
  /** After pooling. */
  readonly se: number;
  /** Why it is left out, if it is. */
  readonly reason?: string;
  readonly rival?: string;
}

/** The fold that `list` and `show` describe. */
export function foldFor(
  events: readonly LedgerEvent[],
  { asOf, retention, brand }: { asOf?: string; retention?: number; brand?: string },
): Belief {
  return fold(events, {
    asOf,
    retention,
    exclude: (event) => (event.type === "study" ? otherBrand(event, brand) : undefined),
  });
}

/** Each study's standing, by id. */
export function standings(
  events: readonly LedgerEvent[],
  belief: Belief = fold(events),
): Map<string, Standing> {
  const out = new Map(belief.leftOut.map((left) => [left.id, left]));
  const counted = new Map(belief.counted.map((entry) => [entry.event.id, entry]));
  const all = new Map<string, Standing>();
  for (const study of events) {
    if (study.type === "retraction") continue;
    const { weight = 0, se = study.se } = counted.get(study.id) ?? {};
    const left = out.get(study.id);
    all.set(study.id, {
      study,
      status: left?.cause ?? (weight > 0 ? "counts" : "compared"),
      weight,
      se,
      reason: left?.reason,
      rival: left?.rival,
    });
  }
  return all;
}

/** What a sound log may hold, above all after a merge, that its owners probably did not mean. */
export function looseEnds(events: readonly LedgerEvent[]): string[] {
  const all = standings(events);
  const notes = events.flatMap((event) => {
    const [verb, target] =
      event.type === "retraction" ? ["retracts", event.target] : ["supersedes", event.supersedes];
    return target === undefined || all.has(target)
      ? []
      : `"${event.id}" ${verb} "${target}", which is not a study in the ledger.`;
  });
  // Corrections join studies into families, each of which is one experiment. The fold counts it once, unless a
  // retracted correction was the only link between two versions.
  const parent = new Map<string, string>();
  const root = (id: string): string => {
    let at = id;
    while (parent.has(at)) at = parent.get(at) as string;
    if (at !== id) parent.set(id, at);
    return at;
  };
  for (const { study } of all.values()) {
    if (study.supersedes === undefined) continue;
    const [own, older] = [root(study.id), root(study.supersedes)];
    if (own === older)
      notes.push(
        `"${study.id}" and "${study.supersedes}" are in a circle of corrections. Retract the wrong one.`,
      );
    else parent.set(own, older);
  }
  const first = new Map<string, string>();
  for (const [id, { reason, rival }] of all) {
    if (rival !== undefined) notes.push(`"${id}" does not count. ${reason}`);
    if (reason) continue;
    const other = first.get(root(id));
    if (other === undefined) first.set(root(id), id);
    else notes.push(`"${other}" and "${id}" are versions of one study, and both count. Retract one.`);
  }
  return notes;
}
