import type { EventInput } from "@mmm/prior-store";

const study = (id: string, estimate: number): EventInput => ({
  type: "study",
  id,
  channel: "tv",
  estimate,
  se: 0.5,
  note: "x".repeat(2000),
});

/** A writer's `n`th append: two events of its own around one that every writer sends. It spans several pages. */
export function batchOf(writer: number, n: number): EventInput[] {
  return [study(`${writer}.${n}.a`, n), study(`shared.${n}`, n), study(`${writer}.${n}.b`, n)];
}

/** What a writer prints, a line at a time: that it starts an append, and then what that added. */
export interface Said {
  readonly n: number;
  readonly added?: readonly string[];
  /** In milliseconds. */
  readonly took?: number;
}
