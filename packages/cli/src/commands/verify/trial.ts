import type { Court, Failures } from "@mmm/harness";
import type { Relation, Result } from "@mmm/metamorphic";
import type { Given } from "./request.ts";

/** The options, with their defaults. */
export type Settings = Given & { readonly out: string; readonly corpus: string; readonly timeoutMs?: number };

export interface Trial {
  readonly relations: readonly Relation[];
  readonly failures: Failures;
  readonly court: Court;
  readonly replayCommand: (token: string) => string;
}

export interface Outcome {
  readonly results: readonly Result[];
  readonly text: string;
  readonly json: object;
  /** The exhibits that show a fault, each as a violation. */
  readonly unsound?: readonly Result[];
}
