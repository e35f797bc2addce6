import type { Cadence } from "@mmm/core";
import { anchor, identical, seeds } from "@mmm/metamorphic";
import { addDays, dayOf, periodStart } from "../calendar.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { times } from "../sampler/targets.ts";

/** Each calendar's periods in a year, and for a retail one the weeks in the three periods that it repeats. */
const KINDS: readonly { cadence: Cadence; perYear: number; weeks?: number[] }[] = [
  { cadence: "daily", perYear: 364 },
  { cadence: "weekly", perYear: 52 },
  { cadence: "monthly", perYear: 12 },
  { cadence: "monthly", perYear: 12, weeks: [4, 4, 5] },
  { cadence: "monthly", perYear: 12, weeks: [4, 5, 4] },
  { cadence: "monthly", perYear: 13, weeks: [4, 4, 4] },
];

const MARGIN = 15;

/** The same day so many months later, or the last day of a month that lacks it. */
function monthsLater(date: string, count: number): string {
  const [first, next] = [count, count + 1].map((t) => periodStart(date, "monthly", t));
  return addDays(first, Math.min(Number(date.slice(8)), dayOf(next) - dayOf(first)) - 1);
}

function caseOf(seed: number) {
  const { oneOf, below } = diceFor({ seed }, "calendar");
  const { cadence, perYear, weeks } = oneOf(...KINDS);
  const count = 6 + below(20);
  const first =
    cadence === "monthly" && !weeks
      ? periodStart("2019-01-01", cadence, below(60))
      : addDays("2019-01-01", below(2000));
  // A retail year may have one more week, which the periods around the data do not repeat.
  const long = oneOf(-99, below(count), count - 1, 0);
  const lengthOf = (t: number) => 7 * ((weeks?.[(t + 3 * MARGIN) % 3] ?? 0) + Number(t === long));
  const startOf = (t: number): string =>
    !weeks || t === 0
      ? periodStart(first, cadence, t)
      : t > 0
        ? addDays(startOf(t - 1), lengthOf(t - 1))
        : addDays(startOf(t + 1), -lengthOf(t));
  const periods = times(4, () => below(count + 2 * MARGIN) - MARGIN);
  const dates = periods.map((t) => {
    const length = dayOf(startOf(t + 1)) - dayOf(startOf(t));
    return addDays(startOf(t), oneOf(0, length - 1, below(length)));
  });
  const later = dates.map((date, i) =>
    cadence === "monthly" ? monthsLater(date, periods[i]) : periodStart(date, cadence, periods[i]),
  );
  const calendar = { cadence, dates: times(count, startOf), ...(weeks && { days: times(count, lengthOf) }) };
  return {
    input: { calendar, periods, dates },
    expected: { starts: periods.map(startOf), holding: periods, later, perYear },
  };
}

export const calendar = anchor({
  id: "core.calendar",
  claim:
    "Days, weeks, months and retail periods go on in their pattern before and after the data, and each date lies in the period that holds it.",
  basis: "theorem",
  runs: 100,
  operation: "core.calendar",
  source: seeds().map(caseOf),
  input: ({ input }) => input,
  expect: (found, { expected }) => identical(found, expected),
});
