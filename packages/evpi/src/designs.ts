import { type Cadence, type Design, type ExperimentRequest, InputError, nearest } from "@mmm/core";

/** About 4, 8, 13 and 26 weeks. */
const DURATIONS: Readonly<Record<Cadence, readonly number[]>> = {
  daily: [28, 56, 91, 182],
  weekly: [4, 8, 13, 26],
  monthly: [1, 2, 3, 6],
};
const CHANGES = [-1, -0.5, 0.5, 1];
/**
 * A share tells as much as its complement. The larger is the cheaper where the plan makes that change anyway: most of the
 * market then makes it at once, and only the control waits.
 */
const SHARES = [0.1, 0.2, 0.5, 0.8, 0.9];

/** Release 0.1.0 took 200, with shorter default lists. Each request that it took makes no more than this. */
const MAX_DESIGNS = 450;
const MAX_CHANGE = 4;
const MAX_PERIODS = 10_000;

/** A hold-out in 20% of the market for 8 weeks. */
export function defaultDesign(cadence: Cadence): Design {
  return { change: -1, share: 0.2, periods: DURATIONS[cadence][1] };
}

/** The distinct values to try for each part of a design. */
function designLists({ designs = {} }: ExperimentRequest, cadence: Cadence) {
  const { changes = CHANGES, shares = SHARES, periods = DURATIONS[cadence] } = designs;
  return { changes: [...new Set(changes)], shares: [...new Set(shares)], periods: [...new Set(periods)] };
}

/** Every combination of the request's lists. */
export function searchedDesigns(request: ExperimentRequest, cadence: Cadence): Design[] {
  const lists = designLists(request, cadence);
  return lists.changes.flatMap((change) =>
    lists.periods.flatMap((periods) => lists.shares.map((share) => ({ change, share, periods }))),
  );
}

/** The fee that was stated for an experiment on a channel, if any. */
export function feeOf(request: ExperimentRequest, channel: string): number | undefined {
  return request.channels?.find(({ name }) => name === channel)?.fee ?? request.fee;
}

/** Throws an `InputError` with everything that is wrong with a request. It needs no fit, so it can come first. */
export function checkExperiments(request: ExperimentRequest, channels: readonly string[]): void {
  const problems: string[] = [];
  const check = (place: string, value: number | undefined, valid: (x: number) => boolean, wanted: string) => {
    if (value !== undefined && !(Number.isFinite(value) && valid(value)))
      problems.push(`experiments.${place}: ${value} is not allowed. Give ${wanted}.`);
  };
  const checkFee = (place: string, fee?: number) =>
    check(place, fee, (x) => x >= 0, "an amount of 0 or more");
  const checkList = (key: keyof typeof lists, valid: (x: number) => boolean, wanted: string) => {
    if (lists[key].length === 0)
      problems.push(`experiments.designs.${key} is empty. Fill it, or leave it out.`);
    for (const value of lists[key].slice(0, MAX_DESIGNS)) check(`designs.${key}`, value, valid, wanted);
  };

  checkFee("fee", request.fee);
  const lists = designLists(request, "weekly");
  checkList(
    "changes",
    (x) => x >= -1 && x <= MAX_CHANGE && x !== 0,
    `a fraction from -1 to ${MAX_CHANGE}, but not 0`,
  );
  checkList("shares", (x) => x > 0 && x < 1, "a share above 0 and below 1");
  checkList(
    "periods",
    (x) => Number.isInteger(x) && x >= 1 && x <= MAX_PERIODS,
    `a whole number from 1 to ${MAX_PERIODS}`,
  );
  const count = lists.changes.length * lists.shares.length * lists.periods.length;
  if (count > MAX_DESIGNS)
    problems.push(
      `experiments.designs makes ${count} designs a channel. Shorten its lists to make ${MAX_DESIGNS} at most.`,
    );

  const seen = new Set<string>();
  for (const { name, se, fee } of request.channels ?? []) {
    if (!channels.includes(name))
      problems.push(
        `experiments.channels: there is no paid channel "${name}". Did you mean "${nearest(name, channels)[0]}"?`,
      );
    if (seen.has(name)) problems.push(`experiments.channels lists "${name}" twice. Keep one entry.`);
    seen.add(name);
    check(`channels.${name}.se`, se, (x) => x > 0, "a standard error above 0");
    checkFee(`channels.${name}.fee`, fee);
  }
  if (problems.length > 0) throw new InputError(problems);
}
