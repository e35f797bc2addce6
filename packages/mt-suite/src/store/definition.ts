// The fold as its definition reads: dense, quadratic, and with no care for rounding.
import { dot, sum } from "../arithmetic.ts";
import { type Event, type Folded, isMeasurement, type Log, type Measurement } from "./events.ts";

export const byId = <T extends { readonly id: string }>(items: readonly T[]) =>
  items.toSorted((a, b) => (a.id < b.id ? -1 : 1));

const dateOf = (event: Event) => event.date ?? event.end;
const hasWeight = (event: Event) => event.estimand !== "validation" && event.credibility !== 0;

function strengthOf(event: Measurement): number {
  // In the order of the coordinates, so that rounding breaks no tie in another way.
  const direction = event.direction?.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, c]) => c) ?? [1];
  return hasWeight(event) ? ((event.credibility ?? 1) * dot(direction, direction)) / event.se ** 2 : 0;
}

function causeOf(event: Event, { events, asOf, exclude }: Log): string | undefined {
  const retracted = ({ id }: Event) => events.some(({ target }) => target === id);
  if (retracted(event)) return "retracted";
  const corrections = byId(
    events.filter(isMeasurement).filter((other) => other.supersedes && !retracted(other)),
  );
  const corrected = ({ id }: Event) => corrections.some(({ supersedes }) => supersedes === id);
  if (corrected(event)) return "superseded";
  // Of the latest versions of one experiment, only the first of the weakest stands.
  const family = new Set<string | undefined>([event.id]);
  for (const member of family)
    for (const { id, supersedes } of corrections)
      if (member === id || member === supersedes) family.add(id).add(supersedes);
  const latest = corrections.filter((other) => family.has(other.id) && !corrected(other));
  const weakest = latest.find((other) => strengthOf(other) === Math.min(...latest.map(strengthOf)));
  if (weakest && weakest.id !== event.id) return "superseded";
  if (asOf && (dateOf(event) ?? "") > asOf) return "later";
  return exclude?.includes(event.id) ? "excluded" : undefined;
}

export function textbookTau2(results: readonly { readonly estimate: number; readonly se: number }[]): number {
  if (results.length < 2) return 0;
  const w = results.map(({ se }) => se ** -2);
  const mean = sum(results.map(({ estimate }, i) => w[i] * estimate)) / sum(w);
  const q = sum(results.map(({ estimate }, i) => w[i] * (estimate - mean) ** 2));
  return Math.max(0, (q - results.length + 1) / (sum(w) - sum(w.map((x) => x * x)) / sum(w)));
}

/** Which measurements stand, in id order, with their weights and pooled standard errors. */
export function weighed(log: Log) {
  const measurements = byId(log.events.filter(isMeasurement));
  const standing = measurements.filter((event) => !causeOf(event, log));
  const counting = standing.filter(hasWeight);
  const asOf = log.asOf ?? [log.lastDate, ...counting.map(dateOf)].filter(Boolean).sort().at(-1);
  const weigh = (event: Measurement) => {
    if (!hasWeight(event)) return { event, weight: 0, se: event.se };
    const years = dateOf(event)
      ? (Date.parse(`${asOf}`) - Date.parse(`${dateOf(event)}`)) / 31_557_600_000
      : 0;
    const tau2 = event.pool ? textbookTau2(counting.filter(({ pool }) => pool === event.pool)) : 0;
    return {
      event,
      weight: (event.credibility ?? 1) * (log.retention ?? 0.8) ** years,
      se: Math.sqrt(event.se ** 2 + tau2),
    };
  };
  return {
    asOf,
    counted: standing.map(weigh),
    leftOut: measurements
      .map((event) => ({ id: event.id, cause: causeOf(event, log) }))
      .filter(({ cause }) => cause),
  };
}

/** `Λ` and `η` over the names given, for a log of observations. */
export function naturalForm(log: Log, names: readonly string[]) {
  const { counted } = weighed(log);
  const { coordinates = [], mean = [], precision = [] } = log.prior ?? {};
  const prior = (a: string, b: string) => precision[coordinates.indexOf(a)]?.[coordinates.indexOf(b)] ?? 0;
  const c = (event: Event, name: string) => event.direction?.find(([other]) => other === name)?.[1] ?? 0;
  const over = (term: (event: Measurement) => number) =>
    sum(counted.map(({ event, weight, se }) => (weight * term(event)) / se ** 2));
  return {
    precision: names.map((a) => names.map((b) => prior(a, b) + over((event) => c(event, a) * c(event, b)))),
    information: names.map(
      (a) =>
        sum(coordinates.map((b, j) => prior(a, b) * mean[j])) + over((event) => c(event, a) * event.estimate),
    ),
  };
}

/** A fold's sparse result over the names given, with 0 for those that it does not list. */
export function dense({ coordinates, precision, information }: Folded, names: readonly string[]) {
  const at = names.map((name) => coordinates.indexOf(name));
  const entry = (i: number, j: number) =>
    precision.find(([row, column]) => row === Math.min(i, j) && column === Math.max(i, j))?.[2] ?? 0;
  return {
    precision: at.map((i) => at.map((j) => entry(i, j))),
    information: at.map((i) => information[i] ?? 0),
  };
}

/** All of a fold that bears on a fit. */
export const beliefIn = ({ asOf, coordinates, precision, information }: Folded) => ({
  asOf,
  coordinates,
  precision,
  information,
});

/** An event with its defaults filled in and its lists in order. */
export function canonical(event: Event): Event {
  if (event.type === "retraction") return event;
  const measured = { estimand: "secant", credibility: 1, ...event };
  if (event.type === "study")
    return { from: 0, to: 1, ...measured, geos: event.geos && [...new Set(event.geos)].sort() };
  return { ...measured, direction: event.direction?.toSorted((a, b) => (a[0] < b[0] ? -1 : 1)) };
}

/** The same id with other content. */
export function altered(event: Event): Event {
  return isMeasurement(event) ? { ...event, estimate: event.estimate + 1 } : { ...event, reason: "another" };
}
