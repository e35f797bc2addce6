import type { Subject } from "@mmm/metamorphic";

export interface Drawing {
  readonly states: readonly { readonly name: string; readonly initial: boolean; readonly final: boolean }[];
  readonly transitions: readonly { readonly from: string; readonly to: string; readonly label: string }[];
  /** The same machine as Mermaid text. */
  readonly mermaid: string;
}

/** Plain text throughout. The first row of a table is its header. */
export type Block =
  | { readonly text: string }
  | { readonly code: string }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly drawing: Drawing };

/** A result that is more than a verdict: what was mined, reached or decided. */
export interface Exhibit {
  /** False when the result shows a fault, in the subject or in the tester. */
  readonly sound: boolean;
  /** One sentence, with the figures. */
  readonly summary: string;
  readonly blocks: readonly Block[];
}

/** The same subject and seed give the same exhibit. */
export type Exhibitor = (subject: Subject, seed: number) => Promise<Exhibit>;
