import {
  allOf,
  close,
  type Expectation,
  identical,
  type Move,
  type Stateful,
  stateful,
  UNIT_ROUNDOFF,
} from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { weighed } from "../store/definition.ts";
import type { Event } from "../store/events.ts";
import { type Answer, type Book, played, type Step } from "./book.ts";
import { model } from "./model.ts";

interface Outcome {
  readonly answer: Omit<Answer, "refused"> & { readonly refused?: string };
  readonly ids: readonly string[];
  readonly evidence: unknown;
  readonly resumed?: unknown;
}

function evidenceIn(events: readonly Event[]) {
  const { counted, leftOut } = weighed({ events });
  const terms = [...new Set(counted.map(({ event }) => event.channel))].sort().map((channel) => {
    const own = counted.filter(({ event }) => event.channel === channel);
    const precision = sum(own.map(({ weight, se }) => weight / se ** 2));
    const information = sum(own.map(({ event, weight, se }) => (weight * event.estimate) / se ** 2));
    return { channel, estimate: information / precision, precision };
  });
  return { version: events.length, terms, leftOut };
}

function judge(
  { answer, ids, evidence, resumed }: Outcome,
  { before, choice, after }: Move<Book, Step>,
): Expectation {
  const { log, snapshot } = after;
  // An estimate is a ratio of two sums of n positive terms, each a few roundings old. Both sides compute it.
  const rtol = 4 * (log.length + 6) * UNIT_ROUNDOFF;
  return allOf({
    answer: identical(
      { ...answer, refused: answer.refused === undefined ? undefined : true },
      played(before, choice)[1],
    ),
    ids: identical(
      ids,
      log.map(({ id }) => id),
    ),
    evidence: close(evidence, evidenceIn(log), { rtol }),
    "evidence from the snapshot": identical(resumed, snapshot === undefined ? undefined : evidence),
  });
}

export const STEPS = 20;
/** All of them: `corepack pnpm campaign stateful` finds that no smaller number catches the flags sooner. */
export const FOCUS = 8;

/** The test of one storage, with `focus` of the eight operations in each run. */
export function ledgerTest(storage: "memory" | "sqlite", focus = FOCUS, steps = STEPS): Stateful {
  return stateful({
    id: `stateful.${storage}`,
    claim: `Through any appends, redeliveries, retractions, corrections, snapshots, crashes, reopenings and merges, a ledger in ${storage === "memory" ? "memory" : "SQLite"} answers as a list would, and gives that list's evidence. A snapshot changes no bit of it.`,
    basis: "theorem",
    cost: "slow",
    runs: storage === "memory" ? 60 : 20,
    mustSucceed: true,
    operation: "stateful.ledger",
    model,
    steps,
    focus,
    input: (script) => ({ storage, steps: script.map(({ choice }) => choice) }),
    expect: judge,
  });
}
