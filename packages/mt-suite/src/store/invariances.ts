import { atLeast, identical, pick, real, relation, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { beliefIn, canonical, dense } from "./definition.ts";
import {
  anyEvents,
  COORDINATES,
  DATES,
  type Event,
  type Folded,
  isMeasurement,
  type Log,
  logs,
  observations,
} from "./events.ts";

const fold = { basis: "theorem", operation: "store.fold", mustSucceed: true } as const;

const order = relation({
  ...fold,
  id: "store.order",
  claim: "The order in which events arrive does not change one bit of the fold.",
  source: logs(anyEvents(2)),
  change: seeds(),
  followUp: (log: Log, seed) => ({ ...log, events: shuffled(log.events, seed) }),
  expect: (before: Folded, after: Folded) => identical(after, before),
});

const idempotent = relation({
  ...fold,
  id: "store.idempotent",
  claim: "Delivering an event again leaves the posterior unchanged.",
  source: logs(anyEvents()),
  change: fc.nat(7),
  followUp: (log: Log, i) => ({ ...log, events: [...log.events, pick(log.events, i)] }),
  expect: (before: Folded, after: Folded) => identical(after, before),
});

const respelled = relation({
  ...fold,
  id: "store.respelled",
  claim:
    "An event with its defaults written out, and its fields and lists in another order, is the same event.",
  source: logs(anyEvents()),
  followUp(log: Log) {
    const respell = (event: Event) => {
      const full = canonical(event);
      const padded = full.direction ? { ...full, direction: [...full.direction, ["unused", 0]] } : full;
      return Object.fromEntries(Object.entries(padded).reverse()) as unknown as Event;
    };
    return { ...log, events: [...log.events, ...log.events.map(respell)] };
  },
  expect: (before: Folded, after: Folded) => identical(after, before),
});

const weightless = relation({
  ...fold,
  id: "store.weightless",
  claim: "A validation study, or one with no credibility, changes nothing: not the ages, and not its pool.",
  source: logs(anyEvents()),
  change: fc.constantFrom({ estimand: "validation" }, { credibility: 0 }),
  followUp(log: Log, how) {
    const study: Event = {
      type: "study",
      id: "new",
      channel: "tv",
      estimate: 9,
      se: 0.1,
      end: "2029-01-01",
      pool: "p",
      ...how,
    };
    return { ...log, events: [...log.events, study] };
  },
  expect: (before: Folded, after: Folded) => identical(beliefIn(after), beliefIn(before)),
});

const unpooled = (log: Log): Log => ({
  ...log,
  events: log.events.map((event) => (event.pool ? { ...event, pool: undefined } : event)),
});

const units = relation({
  ...fold,
  id: "store.units",
  claim: "(c, y, s) says the same as (kc, ky, |k|s).",
  conditions:
    "The observation is unpooled. With k a power of 2 nothing is rounded, so the bits are the same.",
  source: logs(observations()).map(unpooled),
  change: fc.tuple(fc.nat(7), fc.constantFrom(2, -1, -0.25, 2 ** 40, 2 ** -40)),
  followUp(log: Log, [i, k]) {
    const scale = (event: Event): Event => {
      if (event !== pick(log.events, i) || !isMeasurement(event)) return event;
      const direction = event.direction?.map(([name, c]) => [name, k * c] as const);
      return { ...event, direction, estimate: k * event.estimate, se: Math.abs(k) * event.se };
    };
    return { ...log, events: log.events.map(scale) };
  },
  expect: (before: Folded, after: Folded) => identical(beliefIn(after), beliefIn(before)),
});

const addsPrecision = relation({
  ...fold,
  id: "store.adds-precision",
  claim:
    "Evidence adds precision: Λ′ − Λ is positive semi-definite, and leaves unmeasured coordinates alone.",
  conditions: "The new observation is unpooled and supersedes nothing, and `asOf` is fixed.",
  source: logs(observations()).map((log): Log => ({ ...log, asOf: DATES[3] })),
  change: fc.record({
    c: fc.tuple(real(0.1, 2), real(-2, 2)),
    se: real(0.1, 1),
    probe: fc.tuple(real(-1, 1), real(-1, 1), real(-1, 1)),
  }),
  followUp(log: Log, { c, se }) {
    const direction = c.map((value, i) => [COORDINATES[i], value] as const);
    const event: Event = { type: "observation", id: "new", direction, estimate: 1, se, date: DATES[1] };
    return { ...log, events: [...log.events, event] };
  },
  expect(before: Folded, after: Folded, { change: { probe } }) {
    const [was, now] = [before, after].map((belief) => dense(belief, COORDINATES).precision);
    const gain = sum(probe.flatMap((x, i) => probe.map((y, j) => x * y * (now[i][j] - was[i][j]))));
    // Each of 9 differences is of two sums of up to 10 terms, none larger than the trace.
    const atol = 180 * 2 ** -53 * sum(now.map((row, i) => row[i]));
    return [atLeast(gain, 0, { atol }), identical(now[2], was[2])];
  },
});

export const invariances = [order, idempotent, respelled, weightless, units, addsPrecision];
