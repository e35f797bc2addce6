import type { Call } from "./calls.ts";
import type { Slack } from "./laws.ts";
import type { Variable } from "./variables.ts";

/** Of the relations that held on the first calls, how many were dropped for each reason, and how many were kept. */
export interface Funnel {
  refuted: number;
  generator: number;
  chance: number;
  implied: number;
  kept: number;
}

/** What every family of invariants is put through. */
export interface Sieve {
  /** Those that relations are proposed from, and then the fresh ones. */
  readonly calls: readonly Call[];
  /** How many come before the fresh ones. */
  readonly first: number;
  readonly funnel: Funnel;
  readonly rtol: number;
  /** The evidence that a relation needs. */
  readonly bits: number;
}

/** Whether a test passes on every call, by its number. One that only a fresh call fails is counted as refuted. */
export function survives({ calls, first, funnel }: Sieve, test: (call: number) => boolean): boolean {
  const failure = calls.findIndex((_, call) => !test(call));
  if (failure >= first) funnel.refuted++;
  return failure < 0;
}

/** Whether there is evidence enough. */
export function convinces(sieve: Sieve, bits: number): boolean {
  if (bits < sieve.bits) sieve.funnel.chance++;
  return bits >= sieve.bits;
}

/** What rounding may do to a comparison of these. Whole numbers get nothing. */
export function slackOf({ rtol }: Sieve, variables: readonly Variable[]): Slack {
  const size = Math.max(...variables.map(({ size, role }) => (role === "constant" ? 0 : size)));
  return size === 0 || rtol === 0
    ? {}
    : { rtol, atol: Number(`1e${Math.ceil(Math.log10(rtol * size))}`) || 0 };
}
