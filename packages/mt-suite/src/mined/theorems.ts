// The functions in which mining should find three of the suite's theorems. The miner is given their calls and no more.
import type { Invariant } from "@mmm/mining";
import fc from "fast-check";
import { sShaped, straightLines } from "../budget/allocation.ts";
import { count, marketOf, recipes } from "../budget/markets.ts";
import { firstPayoff, studies, tableOf } from "../information/beliefs.ts";
import { DATES, type Event, events, type Folded, type Log, logs, priors } from "../store/events.ts";
import { type Recording, recordingOf } from "./recording.ts";

/** A claim counts as found only within this many lines of its function. */
export const LINES = 15;

export interface Sought {
  readonly claim: string;
  readonly recording: Recording;
  /** How many calls to record. */
  readonly calls: number;
  /** Recognises the claim among what was mined, afterwards. */
  isStatedBy(invariant: Invariant): boolean;
}

const states =
  (kind: Invariant["kind"], ...wanted: string[]) =>
  (invariant: Invariant) => {
    const terms = invariant.terms.filter((term) => wanted.includes(term));
    return invariant.kind === kind && `${kind === "equal" ? terms.sort() : terms}` === `${wanted}`;
  };

const recorded = <Source>(recording: Recording<Source>): Recording => recording;

const plans = recorded({
  name: "budget.plan",
  operations: ["budget.plan"],
  source: recipes({ draws: count(1, 6) }).map(marketOf),
  observe: async (input, ask) => ({ input, output: await ask("budget.plan", input) }),
});

const worth = recorded({
  name: "information.evpi and information.evsi",
  operations: ["information.evpi", "information.evsi"],
  source: studies,
  async observe({ table, se }, ask) {
    const choice = tableOf(table);
    const input = { ...choice, study: firstPayoff(table.actions, se) };
    const [evpi, evsi] = [await ask("information.evpi", choice), await ask("information.evsi", input)];
    return { input, output: { evpi, evsi } };
  },
});

/** `Λ` and `η` written out over some coordinates, so that a position means the same in two beliefs. */
function dense({ coordinates, precision, information }: Folded, over: readonly string[]) {
  const at = over.map((name) => coordinates.indexOf(name));
  const entry = (i: number, j: number) =>
    precision.find(([row, column]) => row === Math.min(i, j) && column === Math.max(i, j))?.[2] ?? 0;
  return {
    precision: at.map((i) => at.map((j) => entry(i, j))),
    information: at.map((i) => information[i] ?? 0),
  };
}

/** The step from a log's result to that with one more measurement, which is in no pool and corrects no other. */
function oneMore<Result>(
  operation: string,
  type: Event["type"],
  source: fc.Arbitrary<Log>,
  view: (result: Result, last: Result) => unknown = (result) => result,
): Recording {
  return recorded({
    name: `${operation}, with one more ${type}`,
    operations: [operation],
    source: fc.tuple(source, events([type])),
    async observe([drawn, [event]], ask) {
      const log = { ...drawn, asOf: DATES[3] };
      const added = { ...event, id: "new", pool: undefined, supersedes: undefined };
      const first = (await ask(operation, log)) as Result;
      const last = (await ask(operation, { ...log, events: [...log.events, added] })) as Result;
      return { input: { before: view(first, last), added }, output: view(last, last) };
    },
  });
}

const ofStudies = logs(events(["study", "study", "study", "retraction"]));
const ofObservations = fc
  .tuple(logs(events(["observation", "observation", "observation", "retraction"])), priors())
  .map(([log, prior]) => ({ ...log, prior }));

export const sought: readonly Sought[] = [
  {
    claim: "An allocation spends its budget.",
    recording: recordingOf("budget.allocate", [sShaped, straightLines]),
    calls: 200,
    isStatedBy: states("equal", "input.budget", "sum(output.spend[])"),
  },
  {
    claim: "A plan spends its budget.",
    recording: plans,
    calls: 200,
    isStatedBy: states("equal", "input.request.budget", "sum(output.channels[].planned)"),
  },
  {
    claim: "0 ≤ EVSI ≤ EVPI.",
    recording: worth,
    calls: 400,
    isStatedBy: states("ordered", "0", "output.evsi.value", "output.evpi.value"),
  },
  {
    claim: "An independent study never lowers precision.",
    recording: oneMore<Folded>("store.fold", "study", ofStudies, (belief, last) =>
      dense(belief, last.coordinates),
    ),
    calls: 300,
    isStatedBy: states("ordered", "input.before.precision[][]", "output.precision[][]"),
  },
  {
    claim: "An independent observation never raises a variance.",
    recording: oneMore("store.moments", "observation", ofObservations),
    calls: 200,
    isStatedBy: states("ordered", "diagonal(output.covariance[][])", "diagonal(input.before.covariance[][])"),
  },
];
