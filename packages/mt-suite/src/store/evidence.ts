import type { Evidence } from "@mmm/core";
import { allOf, anchor, close, identical, isTrue, listOf } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { POOLED } from "./anchors.ts";
import { canonical, weighed } from "./definition.ts";
import { type Event, events, type Log, logs } from "./events.ts";

function quantityOf(event: Event) {
  const { channel, estimand, start, end, through, geos, from, to } = canonical(event);
  return {
    channel,
    estimand: estimand === "tangent" ? "tangent" : "secant",
    start,
    end,
    through,
    geos,
    from,
    to,
  };
}

const isSame = (a: unknown, b: unknown) => identical(a, b).gap === 0;

const once = anchor({
  id: "store.evidence",
  claim:
    "Each distinct quantity (channel, estimand, dates, regions, from, to) gets one term, which equals the sum of " +
    "its studies' weighted log likelihoods. Every other measurement is listed as left out.",
  basis: "theorem",
  operation: "store.evidence",
  mustSucceed: true,
  source: fc
    .tuple(
      logs(events(["study", "study", "study", "study", "study", "retraction", "observation"])),
      fc.nat(12),
    )
    .map(
      ([log, k]): Log => ({
        ...log,
        lastDate: log.lastDate ?? "2022-01-01",
        prior: undefined,
        version: k > log.events.length ? undefined : k,
      }),
    ),
  expect(evidence: Evidence, log) {
    const seen = log.events.slice(0, log.version);
    const observed = seen.flatMap(({ type, id }) => (type === "observation" ? id : []));
    const { asOf, counted, leftOut } = weighed({
      ...log,
      events: seen,
      exclude: [...(log.exclude ?? []), ...observed],
    });
    const studies = counted.map(({ event, weight, se }) => ({
      study: { ...canonical(event), type: undefined },
      quantity: quantityOf(event),
      weight,
      se,
    }));
    const matches = (study: (typeof studies)[number]) =>
      evidence.terms.filter(({ quantity }) => isSame(quantity, study.quantity));
    const owners = studies.map(matches);
    return allOf({
      header: identical([evidence.version, evidence.asOf], [seen.length, asOf]),
      studies: close(evidence.studies, studies, POOLED),
      leftOut: identical(
        evidence.leftOut.map(({ id }) => id),
        leftOut.map(({ id }) => id),
      ),
      coordinates: studies.map(({ weight }, i) =>
        isTrue(weight === 0 || owners[i].length === 1, "a study has one term", owners[i]),
      ),
      terms: evidence.terms.map((term) => {
        const members = counted.filter((_, i) => owners[i].includes(term));
        const precision = sum(members.map(({ weight, se }) => weight / se ** 2));
        const estimate =
          sum(members.map(({ event, weight, se }) => (weight * event.estimate) / se ** 2)) / precision;
        return [
          close(term.precision, precision, POOLED),
          close(term.estimate, estimate, { atol: 4 * POOLED.rtol }),
        ];
      }),
    });
  },
});

const DESIGN = {
  channel: "tv",
  start: "2024-01-01",
  end: "2024-02-01",
  through: "2024-03-01",
  from: 0,
  to: 1,
};
const CHANGES: readonly Partial<Event>[] = [
  { channel: "radio" },
  { estimand: "tangent" },
  { start: "2024-01-08" },
  { end: "2024-02-08" },
  { through: "2024-03-08" },
  { geos: ["north"] },
  { from: 0.5 },
  { to: 2 },
];

const apart = anchor({
  id: "store.quantities-apart",
  claim:
    "Studies that differ in just one part of their quantity never share a term, and those that do not always do.",
  basis: "theorem",
  operation: "store.evidence",
  mustSucceed: true,
  runs: 80,
  source: fc.tuple(fc.constantFrom(...CHANGES), listOf(fc.boolean(), 0, 4)).map(([change, picks]) =>
    [false, true, ...picks].map(
      (changed, i): Event => ({
        type: "study",
        id: `${i}`,
        estimate: 1,
        se: 1,
        ...DESIGN,
        ...(changed && change),
      }),
    ),
  ),
  input: (events) => ({ events, lastDate: "2024-06-01", retention: 1 }),
  expect: ({ terms }: Evidence, events) =>
    identical(
      terms.map(({ precision }) => precision),
      terms.map(({ quantity }) => events.filter((event) => isSame(quantityOf(event), quantity)).length),
    ),
});

export const evidence = [once, apart];
