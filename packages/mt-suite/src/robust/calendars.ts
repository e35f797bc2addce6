// The search for events in other calendars, with several events at once, and with too many.
import type { BaselineEvent, Cadence } from "@mmm/core";
import {
  allOf,
  anchor,
  atLeast,
  atMost,
  barringChance,
  identical,
  isTrue,
  property,
  randomFrom,
  seeds,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { periodStart } from "../calendar.ts";
import { dataOf } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { periodsOf, wildPeriods } from "./terms.ts";
import type { Model, Survey } from "./types.ts";

const PLANTED = 20;
const HOLIDAYS = [
  { name: "Carnival", dates: ["2023-12-06", "2024-12-04"] },
  { name: "Fair", dates: ["2024-02-14", "2025-03-19"] },
];

/** From 2023-11-01, with noise of sd 1. */
function marketOf(cadence: Cadence, periods: number, events: readonly BaselineEvent[], seed: number): Model {
  const random = randomFrom(seed);
  const plain = dataOf({ periods, channels: 1, geos: 1, maxLag: 1, options: [], seed }, random);
  const data = { ...plain, cadence, dates: times(periods, (t) => periodStart("2023-11-01", cadence, t)) };
  const spec = {
    parts: { events: true },
    maxLag: 1,
    seasonality: 0,
    ...(cadence === "weekly" && { holidays: HOLIDAYS }),
  };
  const moved = events.map((event) => periodsOf({ data, spec }, event));
  const kpi = data.channels[0].spend.map(
    (spend, t) =>
      60 + (5 * spend) / (1 + spend) + PLANTED * sum(moved.map((own) => own[t])) + random.normal(),
  );
  return { data: { ...data, kpi }, spec };
}

const STORIES: Record<Cadence, [periods: number, events: BaselineEvent[]]> = {
  // The fourth Friday of November, which is five days later in the second year.
  daily: [
    400,
    [
      { kind: "peak", day: "11-23", weekday: 4, periods: 1 },
      { kind: "wild", start: "2024-05-06", periods: 7 },
    ],
  ],
  weekly: [
    90,
    [
      { kind: "holiday", name: "Fair" },
      { kind: "step", start: "2024-08-07" },
      { kind: "wild", start: "2024-04-17", periods: 1 },
    ],
  ],
  monthly: [
    48,
    [
      { kind: "peak", day: "12-15", periods: 1 },
      { kind: "step", start: "2026-03-01" },
    ],
  ],
};

const several = property({
  id: "robust.finds-several",
  claim:
    "In days, weeks and months, the survey finds each of several events as its own kind: a peak on a weekday, a named holiday, a step, and a wild spell with its two neighbours if it is long.",
  conditions: `Each is ${PLANTED} times the noise's sd.`,
  basis: "statistical",
  cost: "slow",
  runs: 3,
  operations: ["robust.survey"],
  source: fc.constant(["daily", "weekly", "monthly"] as const),
  async check(cadences, { call, seed }) {
    const parts = [];
    for (const cadence of cadences) {
      const model = marketOf(cadence, ...STORIES[cadence], seed);
      const { events = [] } = await call<Survey>("robust.survey", model);
      for (const planted of STORIES[cadence][1]) {
        const moved = periodsOf(model, planted);
        const spare = planted.kind === "wild" && planted.periods > 1 ? 2 : 0;
        const holds = (found: number[]) =>
          dot(found, moved) === sum(moved) && sum(found) === sum(moved) + spare;
        const found = events
          .filter(({ kind }) => kind === planted.kind)
          .map((event) => periodsOf(model, event));
        parts.push(
          isTrue(found.some(holds), `one ${cadence} ${planted.kind} event holds the planted periods`, events),
        );
      }
    }
    return barringChance(parts);
  },
});

const few = anchor({
  id: "robust.events-are-few",
  claim:
    "However many periods are wild, the survey's events take at most one column for four periods, and the wildest come first.",
  conditions:
    "Each wild period is three times as far out as the next, so each stands out once the last is set aside.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operation: "robust.survey",
  source: fc.tuple(fc.integer({ min: 20, max: 23 }), seeds()),
  input([periods, seed]) {
    const { data, spec } = marketOf("daily", periods, [], seed);
    const spikes = times(7, (i) => 3 * i).map((t, i) => ({ t, size: 30 * Math.exp(1.1 * (6 - i)) }));
    const kpi = data.kpi.map((units, t) => units + (spikes.find((spike) => spike.t + 1 === t)?.size ?? 0));
    return { data: { ...data, kpi }, spec };
  },
  expect: (survey: Survey, _, model) => {
    const wild = wildPeriods({ ...model, survey });
    const others = survey.events?.filter(({ kind }) => kind !== "wild") ?? [];
    return allOf({
      few: [atMost(wild.length + others.length, 5), atLeast(wild.length, 2)],
      first: identical(wild.slice(0, 2), [1, 4]),
    });
  },
});

export const calendars = [several, few];
