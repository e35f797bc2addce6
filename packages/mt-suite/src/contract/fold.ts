import {
  atLeast,
  type Contract,
  type Expectation,
  identical,
  type Loop,
  withinRoundoff,
} from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { byId, weighed } from "../store/definition.ts";
import {
  anyEvents,
  type Event,
  type Folded,
  isMeasurement,
  type Log,
  logs,
  type Measurement,
} from "../store/events.ts";

type Args = [events: readonly Event[], options: Omit<Log, "events" | "exclude">];
type Sums = Pick<Folded, "coordinates" | "precision" | "information">;
type Counted = readonly { readonly event: Measurement; readonly weight: number; readonly se: number }[];
type Belief = Sums & Pick<Folded, "version" | "leftOut"> & { readonly counted: Counted };

export const problems = logs(anyEvents()).map(
  ({ events, exclude: _, ...options }): Args => [events, options],
);

const STANDS: Event = { type: "observation", id: "A", direction: [["tv", 1]], estimate: 1, se: 1 };

/** With a measurement that nothing withdraws, there is always a pass. */
export const loopProblems = problems.map(([events, options]): Args => [[...events, STANDS], options]);

/**
 * Whether `Λ` and `η` are the prior's plus these measurements', by three totals that need no coordinate's name:
 * the trace of `Λ`, and the sums of all entries of `Λ` and of `η`.
 */
function addsUp({ precision, information }: Sums, { prior }: Args[1], counted: Counted): Expectation {
  const { precision: rows = [], mean = [] } = prior ?? {};
  const terms = counted.map(({ event, weight, se }) => ({
    strength: weight / se ** 2,
    y: event.estimate,
    c: event.direction?.map(([, c]) => c) ?? [1],
  }));
  const trace =
    sum(rows.map((row, i) => row[i])) +
    sum(terms.map(({ strength, c }) => strength * sum(c.map((x) => x * x))));
  return withinRoundoff(
    {
      trace: sum(precision.map(([i, j, value]) => (i === j ? value : 0))),
      precision: sum(precision.map(([i, j, value]) => (i === j ? value : 2 * value))),
      information: sum(information),
    },
    {
      trace,
      precision: sum(rows.flat()) + sum(terms.map(({ strength, c }) => strength * sum(c) ** 2)),
      information:
        sum(rows.flatMap((row) => row.map((value, j) => value * mean[j]))) +
        sum(terms.map(({ strength, c, y }) => strength * sum(c) * y)),
    },
    // Some 80 terms, whose magnitudes add up to at most 8 traces, since |y| ≤ 4 and |c| ≥ ½.
    { factor: 80 * 8, scale: trace },
  );
}

export const contract: Contract<Args, Belief> = {
  name: "fold",
  requires: {
    "no two events share an id": (events) => new Set(events.map(({ id }) => id)).size === events.length,
    "each standard error is positive": (events) => events.filter(isMeasurement).every(({ se }) => se > 0),
    "the retention is from 0 to 1": (_, { retention = 1 }) => retention >= 0 && retention <= 1,
    "the prior's precision is symmetric": (_, { prior }) =>
      prior?.precision.every((row, i) => row.every((value, j) => value === prior.precision[j][i])) ?? true,
  },
  ensures: {
    "the version counts the events": ({ version }, [events]) => identical(version, events.length),
    "each measurement is counted or left out, once": ({ counted, leftOut }, [events]) =>
      identical(
        [...counted.map(({ event }) => event.id), ...leftOut.map(({ id }) => id)].sort(),
        byId(events.filter(isMeasurement)).map(({ id }) => id),
      ),
    "weights are from 0 to 1, and pooling narrows no error": ({ counted }) =>
      counted.every(({ event, weight, se }) => weight >= 0 && weight <= 1 && se >= event.se),
    "Λ and η total the prior's and the counted measurements'": (belief, [, options]) =>
      addsUp(belief, options, belief.counted),
  },
};

const diagonalOf = ({ coordinates, precision }: Sums, name: string) =>
  precision.find(([i, j]) => i === j && coordinates[i] === name)?.[2] ?? 0;

export const loop: Loop<{ readonly sums: Sums; readonly left: readonly string[] }, Args> = {
  name: "the fold's loop over measurements",
  invariants: {
    "those that are left are the last in id order": ({ left }, { count, args: [events, options] }) =>
      identical(
        left,
        weighed({ ...options, events })
          .counted.slice(count)
          .map(({ event }) => event.id),
      ),
    "Λ and η total the prior's and the others'": ({ sums }, { count, args: [events, options] }) =>
      addsUp(sums, options, weighed({ ...options, events }).counted.slice(0, count)),
    "no coordinate's precision has fallen": ({ sums }, { previous }) =>
      previous?.sums.coordinates.map((name) =>
        atLeast(diagonalOf(sums, name), diagonalOf(previous.sums, name)),
      ) ?? true,
  },
  measure: ({ left }) => left.length,
};
