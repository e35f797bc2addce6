import type { Study } from "@mmm/core";

/** A study of one channel. One that `supersedes` another is its correction, and takes its place. */
export interface StudyEvent extends Study {
  readonly type: "study";
  readonly supersedes?: string;
}

/** The coefficients `c` of a linear combination of named coordinates. */
export type Direction = readonly (readonly [coordinate: string, coefficient: number])[];

/** A measurement of any linear combination of the coordinates `θ`: `estimate ~ Normal(c·θ, se)`. */
export interface Observation {
  readonly type: "observation";
  readonly id: string;
  readonly estimand: Study["estimand"];
  readonly direction: Direction;
  readonly estimate: number;
  readonly se: number;
  readonly credibility: number;
  /** The day from which it ages. Without one, it never does. */
  readonly date?: string;
  readonly pool?: string;
  readonly note?: string;
  readonly supersedes?: string;
}

/** Withdraws a measurement for good. It may arrive before its target, and cannot itself be withdrawn. */
export interface Retraction {
  readonly type: "retraction";
  readonly id: string;
  readonly target: string;
  readonly reason?: string;
}

export type Measurement = StudyEvent | Observation;

/** An event in canonical form: two are the same event exactly when their JSON is the same. */
export type LedgerEvent = Measurement | Retraction;

type Optional<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;

/** An event as a caller writes it, with or without the fields that have defaults. */
export type EventInput =
  | Optional<StudyEvent, "estimand" | "credibility" | "from" | "to">
  | Optional<Observation, "estimand" | "credibility">
  | Retraction;

/** Orders text by UTF-16 code unit. `localeCompare` varies by machine, and ties distinct strings. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
