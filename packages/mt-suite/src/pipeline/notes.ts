// A plan says what it assumed, exactly where it assumed it.
import type { Plan, PlanRequest, ScheduledPlan } from "@mmm/core";
import { allOf, identical, property, refusal, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { baseOf, PERIODS, type Run, sure, withData, within, withTv } from "../compare/edits.ts";
import { reads } from "../compare/findings.ts";
import { faultless, must, type Said } from "../report/read/said.ts";
import { type Dice, diceFor } from "../results/cases/recipe.ts";

/** The note with some words is there exactly when it should be, and then says this. */
function noted(notes: readonly string[], words: RegExp, said: Said): string[] {
  const found = notes.filter((note) => words.test(note));
  return found.length === Number(said !== false)
    ? said === false
      ? []
      : reads("a note", found[0], said)
    : [`${found.length} notes say ${words}: ${notes}`];
}

/** Frequencies run from 2 to 4. */
function marketOf(seed: number, { below }: Dice) {
  const base = below(2) === 0 ? baseOf(seed) : within(baseOf(seed), 0, PERIODS, ["north"]);
  const [isBought, isCapped, isVarying] = [below(3) > 0, below(2) === 0, below(2) === 0];
  const { population, kpi } = base.data;
  const frequency = population.map((_, row) => 2 + (row % 3));
  const bought = withTv(base, {
    frequency,
    exposure: frequency.map(
      (often, row) => often * population[row] * (isCapped ? 0.2 : 9) * (kpi[row] / 2e4),
    ),
  });
  const channels = [
    { name: "tv", maxLag: 1 },
    { name: "email", varying: true },
    ...(isVarying ? [{ name: "search", varying: true }] : []),
  ];
  const run: Run = { ...(isBought ? bought : base), spec: { ...base.spec, channels } };
  return { input: sure(run, seed), isBought, isCapped, isVarying };
}

const NOTES = { basis: "theorem", cost: "slow", mustSucceed: true, source: seeds() } as const;
const tenths = (value: number) => ({ value, atol: 0.05 });

const planNotes = property({
  ...{ ...NOTES, id: "pipeline.plan-notes", runs: 24, operations: ["media.plan"] },
  claim:
    "A plan says where its window was rounded or runs past the data, what costs and frequency it took, and what it assumed of reach and of a changing effect. It says each only where it applies.",
  async check(seed, { call }) {
    const dice = diceFor({ seed }, "plan");
    const { oneOf, below } = dice;
    const { input, isBought, isCapped, isVarying } = marketOf(seed, dice);
    const dateOf = (t: number) => addDays(input.data.dates[0], 7 * t);
    const last = oneOf(8, PERIODS - 1, PERIODS);
    const [start, end] = [dateOf(3), addDays(dateOf(last), 6)];
    const window = { start: addDays(start, oneOf(0, 0, 2)), end: addDays(end, oneOf(0, 0, -3)) };
    const costs = [
      { channel: "tv", multiple: 1.5 },
      { channel: "search", multiple: 0.8 },
    ].slice(below(3));
    const frequency = isBought ? oneOf(undefined, 1.5, 2, 3.3, 4, 6) : undefined;
    const request = { window, costs, ...(frequency && { frequencies: [{ channel: "tv", frequency }] }) };
    const plan = await call<Plan>("media.plan", { ...input, request });
    const [{ notes, frequencies: [move] = [] }, isAhead] = [plan, last === PERIODS];
    const money = (value: number) => ({ value, atol: Math.abs(value) < 100 ? 0.005 : 0.5 });
    return [
      identical(
        [plan.costs, plan.frequencies?.length],
        [costs.length > 0 ? costs : undefined, frequency && 1],
      ),
      faultless([
        ...noted(
          notes,
          /whole periods/,
          (window.start !== start || window.end !== end) && [window.start, window.end, start, end, /quarter/],
        ),
        ...noted(notes, /Past the data, the current/, isAhead && /repeat/),
        ...noted(
          notes,
          /cost of an exposure/,
          costs.length > 0 &&
            costs.map(({ channel, multiple }, i) => [i > 0 && /, /, `"${channel}"`, multiple]),
        ),
        ...noted(
          notes,
          /steady frequency/,
          move !== undefined && [
            /"tv"/,
            tenths(move.frequency),
            tenths(move.current),
            [move.gain.mean, move.gain.q05, move.gain.q95].map(money),
          ],
        ),
        ...noted(notes, /reaches more people/, isBought && /on "tv" /),
        ...noted(notes, /No population/, isBought && !isCapped && /of "tv"\./),
        ...noted(
          notes,
          /supports frequencies/,
          (frequency === 1.5 || frequency === 6) && [/"tv"/, 2, 4, frequency],
        ),
        ...noted(notes, /effect of "/, isVarying && [/of "search" /, isAhead ? /last period/ : /own dates/]),
        ...must(
          notes.every((note) => /^[A-Z"].*\.$/.test(note)),
          `a note is no sentence: ${notes}`,
        ),
      ]),
    ];
  },
});

const scheduleNotes = property({
  ...{ ...NOTES, id: "pipeline.schedule-notes", runs: 12, operations: ["schedule.plan"] },
  claim:
    "A schedule says what it assumed of the time past the data, of limits, of seasons, of regions and of frequency, each only where it applies. It records costs and values only where they were stated.",
  async check(seed, { call }) {
    const dice = diceFor({ seed }, "schedule");
    const { oneOf, below } = dice;
    const { input, isBought } = marketOf(seed, dice);
    const dateOf = (t: number) => addDays(input.data.dates[0], 7 * t);
    const [first, alone, keep] = [
      oneOf(PERIODS, PERIODS, PERIODS - 3),
      below(2) === 0,
      ["tv", "search"].slice(below(3)),
    ];
    const [isValued, isPriced] = [below(2) === 0, below(2) === 0];
    const on = { start: dateOf(first), end: dateOf(first) };
    const periods = [
      ...(isValued ? [{ ...on, kpiValue: 2 }] : []),
      ...(isPriced ? [{ ...on, channel: "search", cost: 1.5 }] : []),
    ];
    const window = { start: dateOf(first), end: addDays(dateOf(first + 2), oneOf(6, 2)) };
    const { notes, schedule, frequencies } = await call<ScheduledPlan>("schedule.plan", {
      ...input,
      request: { window, schedule: { alone, keep, periods } },
    });
    return allOf({
      terms: identical(
        schedule.map(({ cost, kpiValue }) => [cost, kpiValue]),
        [0, 1, 2].map((t) => [
          isPriced ? { tv: 1, search: t === 0 ? 1.5 : 1 } : undefined,
          isValued && t === 0 ? 2 : undefined,
        ]),
      ),
      notes: faultless([
        ...noted(
          notes,
          /Past the data, the current/,
          first === PERIODS && [/flighting/, alone ? /\. Nothing is spent/ : /\. That spend/],
        ),
        ...noted(notes, /no limit was stated/, keep.length < 2 && /flighting needs/),
        ...noted(notes, /any season/, !isValued && /value/),
        ...noted(notes, /over the regions/, input.data.geos.length > 1 && /current mix/),
        ...noted(notes, /driven channel/, false),
        ...noted(
          notes,
          /steady frequency/,
          isBought && [/"tv"/, tenths(Number(frequencies?.[0].frequency)), /its average in/],
        ),
        ...must(
          notes.some((note) => /whole periods/.test(note)) === (window.end === addDays(dateOf(first + 2), 2)),
          "the window is said to be rounded, or not, wrongly",
        ),
        ...must(
          notes.every((note) => /^[A-Z"].*\.$/.test(note)),
          `a note is no sentence: ${notes}`,
        ),
      ]),
    });
  },
});

const goals = refusal({
  ...{
    id: "pipeline.goal-needs-unit",
    basis: "theorem",
    cost: "slow",
    runs: 20,
    operation: "media.plan",
    source: fc.boolean(),
  },
  claim:
    "The most profit is refused of a KPI that is counted, and a cost per unit of one in money, each with the goal to use in its place.",
  input(isCounted) {
    const run = withData(baseOf(1), { organic: [] });
    const request: PlanRequest = isCounted ? { profit: true } : { costPerUnit: 2 };
    return { ...sure({ ...run, spec: { ...run.spec, kpiUnit: isCounted ? "count" : "money" } }, 1), request };
  },
  mentions: (isCounted) =>
    isCounted ? [/money value/, /marginal ROI/] : [/counted/, /target ROI/, /may cost/],
});

export const notes = [planNotes, scheduleNotes, goals];
