import type { Summary } from "@mmm/core";

/** One of the parts that add up to the fitted total. */
export interface Source {
  readonly name: string;
  /** This, and never the name, tells the baseline from a channel that is called "baseline". */
  readonly kind: "baseline" | "paid" | "organic";
  readonly spend?: number;
  readonly contribution: Summary;
  readonly roi?: Summary;
}

interface Parts {
  readonly baseline: { readonly contribution: Summary };
  readonly channels: readonly Omit<Source, "kind">[];
  readonly organic: readonly Omit<Source, "kind">[];
}

/** The baseline, the paid channels and the organic ones, of the whole market or of one region. */
export function sourcesOf({ baseline, channels, organic }: Parts): Source[] {
  return [
    { name: "baseline", kind: "baseline", contribution: baseline.contribution },
    ...channels.map((channel) => ({ ...channel, kind: "paid" as const })),
    ...organic.map((channel) => ({ ...channel, kind: "organic" as const })),
  ];
}
