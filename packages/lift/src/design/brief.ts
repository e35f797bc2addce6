import { type Cadence, InputError, periodStart, periodsPerYear, plural } from "@mmm/core";
import { channelOf, unknownRegions } from "../regions.ts";
import { isDate, MIN_PRE_PERIODS } from "../schedule.ts";
import type { RegionalData } from "../types.ts";
import type { TestRequest } from "./types.ts";

const DEFAULTS: Readonly<Record<Cadence, { periods: number[]; carryOver: number }>> = {
  daily: { periods: [28, 42, 56, 84], carryOver: 14 },
  weekly: { periods: [4, 6, 8, 12], carryOver: 2 },
  monthly: { periods: [1, 2, 3], carryOver: 1 },
};
/**
 * Among alike regions, the error at a share s goes as 1/√(s(1 − s)), so a half would lower it by 8% for two thirds more
 * cost. A history cannot show so small a lead, and a half would be chosen mostly by luck.
 */
const SHARES = [0.1, 0.2, 0.3];
const MOST_CANDIDATES = 200;

/** A request, checked and with its defaults, and how the history is divided. */
export interface Brief extends Required<Omit<TestRequest, "effect" | "start">> {
  readonly effect?: number;
  /** The regions are chosen from this many of the first periods, and the test is tried on the rest. */
  readonly chosenFrom: number;
  /** The length of each pre-period. The real test's holds none of the periods that chose the regions. */
  readonly before: number;
  /** The test's first period, counted from the data's first. */
  readonly start: number;
}

function numberProblems({ effect, power, maxCost, shares, periods, changes, carryOver }: TestRequest) {
  const rules: [string, number | readonly number[] | undefined, string, (value: number) => boolean][] = [
    ["The effect", effect, "above 0", (x) => x > 0 && x < Infinity],
    ["The power", power, "from 0.5 to 0.99", (x) => x >= 0.5 && x <= 0.99],
    ["The cap on cost", maxCost, "above 0", (x) => x > 0],
    ["A share", shares, "between 0 and 1", (x) => x > 0 && x < 1],
    ["A length", periods, "a whole number of 1 or more", (x) => Number.isInteger(x) && x >= 1],
    ["A change", changes, "−1 or more, and not 0", (x) => x >= -1 && x < Infinity && x !== 0],
    ["The carry-over", carryOver, "a whole number of 0 or more", (x) => Number.isInteger(x) && x >= 0],
  ];
  return rules.flatMap(([what, given, rule, holds]) => {
    const values = [given ?? []].flat();
    if (given !== undefined && values.length === 0) return [`${what} is needed, and the list is empty.`];
    return values.filter((x) => !holds(x)).map((x) => `${what} must be ${rule}, not ${x}.`);
  });
}

function regionProblems(geos: readonly string[], { include = [], control = [], exclude = [] }: TestRequest) {
  const lists = [include, control, exclude];
  const twice = geos.filter((name) => lists.filter((list) => list.includes(name)).length > 1);
  return [
    ...unknownRegions(geos, lists.flat()),
    ...twice.map((name) => `"${name}" is in more than one of include, control and exclude. Choose one.`),
  ];
}

function startOf(data: RegionalData, day: string | undefined): number {
  const { dates } = data;
  if (day === undefined) return dates.length;
  const first = (t: number) => periodStart(data, t);
  const latest = dates.length + periodsPerYear(data);
  if (!isDate(day) || day < first(dates.length) || day > first(latest)) {
    throw new InputError(
      `The start must be a date from ${first(dates.length)}, when the data ends, to ${first(latest)}, not "${day}".`,
    );
  }
  let start = dates.length;
  while (first(start) < day) start++;
  return start;
}

export function briefOf(data: RegionalData, request: TestRequest): Brief {
  if (data.geos.length === 1) {
    throw new InputError(
      "The data is national, and a test compares regions. Export it by region, and set `geo` to that column.",
    );
  }
  const problems = [...numberProblems(request), ...regionProblems(data.geos, request)];
  if (problems.length > 0) throw new InputError(problems);
  const usual = DEFAULTS[data.cadence];
  const { shares = SHARES, changes = [-1, -0.5, 0.5, 1], periods = usual.periods } = request;
  const { include = [], control = [], exclude = [], carryOver = usual.carryOver } = request;
  if (shares.length * changes.length * periods.length > MOST_CANDIDATES) {
    throw new InputError(`The shares, lengths and changes make over ${MOST_CANDIDATES} tests. List fewer.`);
  }

  // The later half must hold the test twice over, or all its windows would be nearly the same one.
  const needed = (length: number) => 2 * Math.max(2 * (length + carryOver), MIN_PRE_PERIODS);
  const history = data.dates.length;
  const decisive = request.periods ? Math.max(...periods) : Math.min(...periods);
  if (history < needed(decisive)) {
    throw new InputError(
      `The data has ${plural(history, "period")}, and a test of ${decisive}, with ${carryOver} more for carry-over, ` +
        `needs ${needed(decisive)}: half to choose the regions, and half to try the test on. ` +
        "Add earlier rows, or ask for a shorter test.",
    );
  }
  const chosenFrom = history >> 1;
  return {
    channel: channelOf(data, request.channel).name,
    include,
    control,
    exclude,
    effect: request.effect,
    power: request.power ?? 0.8,
    maxCost: request.maxCost ?? Infinity,
    shares,
    changes: [...new Set(changes)],
    periods: [...new Set(periods)].filter((length) => needed(length) <= history),
    carryOver,
    method: request.method ?? "synthetic",
    chosenFrom,
    before: Math.min(chosenFrom, periodsPerYear(data)),
    start: startOf(data, request.start),
  };
}
