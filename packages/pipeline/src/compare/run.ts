import type { Fit, PlanRequest } from "@mmm/core";
import type { Findings } from "../decision/decide-plan.ts";

/** A fit under the name by which the comparison calls it. What `loadFit` gives, with a name, will do. */
export interface NamedFit {
  readonly name: string;
  readonly fit: Fit;
  readonly plan?: PlanRequest;
  /** Its analysis and audit, which the verdict on its plan draws on. */
  readonly findings?: Findings;
  readonly defects?: readonly string[];
}

/** A part of a comparison that these runs do not allow. The rest goes on, with the message as a note. */
export class NotComparable extends Error {}
