import { InputError, nearMiss } from "@mmm/core";
import type { LedgerEvent, Measurement } from "./event.ts";
import * as rules from "./rules.ts";

interface Field {
  readonly rule: rules.Rule;
  readonly optional?: true;
  readonly fallback?: unknown;
}

const NAME: Field = { rule: rules.name };
const LABEL: Field = { rule: rules.name, optional: true };
const DATE: Field = { rule: rules.date, optional: true };
const TEXT: Field = { rule: rules.text, optional: true };
const MEASURED: Record<string, Field> = {
  estimand: { rule: rules.estimand, fallback: "secant" },
  estimate: { rule: rules.real },
  se: { rule: rules.positive },
  credibility: { rule: rules.fraction, fallback: 1 },
  pool: LABEL,
  note: TEXT,
  supersedes: LABEL,
};

function fields(own: Record<string, Field>): Map<string, Field> {
  return new Map(Object.entries({ type: NAME, id: NAME, ...own }));
}

/** Each type's fields, in canonical order. */
const TYPES = new Map<unknown, Map<string, Field>>([
  [
    "study",
    fields({
      channel: NAME,
      brand: LABEL,
      ...MEASURED,
      start: DATE,
      end: DATE,
      through: DATE,
      geos: { rule: rules.regions, optional: true },
      from: { rule: rules.multiple, fallback: 0 },
      to: { rule: rules.multiple, fallback: 1 },
      relativeTo: { rule: rules.relativeTo, optional: true },
    }),
  ],
  ["observation", fields({ direction: { rule: rules.direction }, ...MEASURED, date: DATE })],
  ["retraction", fields({ target: NAME, reason: TEXT })],
]);

const reversed = (first: string, before: string, second: string, after: string) =>
  `"${second}" (${after}) is before "${first}" (${before}); correct one.`;

/** Problems that no one field shows. */
function contradictions(event: Measurement): string[] {
  const problems: string[] = [];
  if (event.supersedes === event.id)
    problems.push(`"supersedes" is its own id; give the correction a new one.`);
  if (event.type === "observation") return problems;
  const { start, end, through } = event;
  const last = end ?? start;
  if (start && end && end < start) problems.push(reversed("start", start, "end", end));
  if (last && through && through < last)
    problems.push(reversed(end ? "end" : "start", last, "through", through));
  if (event.estimand === "tangent" && (event.from !== 0 || event.to !== 1)) {
    problems.push(
      `"from" and "to" belong to a secant; leave them out of a tangent, the return at observed spend.`,
    );
  } else if (event.from === event.to) {
    problems.push(
      `"from" and "to" are both ${event.to}; give the two multiples of spend that were compared.`,
    );
  }
  return problems;
}

/** Each type's fields in a list, as objects of one shape. */
const ORDERS = new Map(
  [...TYPES].map(([type, known]) => [
    type,
    [...known].map(([key, { rule, optional }]) => ({ key, rule, optional })),
  ]),
);

/** Whether `readFields` would only make a copy of this: a sound event, with its fields in canonical form and order. */
export function isCanonical(given: object): given is LedgerEvent {
  const event = given as LedgerEvent;
  const order = ORDERS.get(event.type);
  if (!order) return false;
  let at = 0;
  for (const key in given) {
    let field = order[at++];
    while (field?.key !== key) {
      if (!field?.optional) return false;
      field = order[at++];
    }
    const value = given[key as keyof object];
    if (!Object.is(field.rule.read(value), value)) return false;
  }
  while (order[at]?.optional) at++;
  return at === order.length && (event.type === "retraction" || contradictions(event).length === 0);
}

export type Reading =
  | { readonly event: LedgerEvent; readonly problems?: undefined }
  | { readonly event?: undefined; readonly problems: readonly string[] };

/** As `readEvent`, for an object that may have some keys more. Copying it without them would be slower than reading it. */
export function readFields(given: Record<string, unknown>, spare: readonly string[] = []): Reading {
  const known = TYPES.get(given.type);
  if (!known) return { problems: [`"type" must be one of ${[...TYPES.keys()].join(", ")}.`] };
  const problems: string[] = [];
  for (const key in given) {
    if (known.has(key) || spare.includes(key)) continue;
    const meant = nearMiss(key, [...known.keys()]);
    const advice = meant ? `did you mean "${meant}"?` : `the fields are ${[...known.keys()].join(", ")}.`;
    problems.push(`${rules.shown(key)} is not a field; ${advice}`);
  }
  const canonical: Record<string, unknown> = {};
  known.forEach(({ rule, optional, fallback }, key) => {
    const stated = given[key] ?? fallback;
    if (stated === undefined && optional) return;
    const value = rule.read(stated);
    if (value === undefined) problems.push(rules.complaint(key, rule, stated));
    canonical[key] = value;
  });
  if (problems.length > 0) return { problems };
  const event = canonical as unknown as LedgerEvent;
  if (event.type !== "retraction") problems.push(...contradictions(event));
  return problems.length > 0 ? { problems } : { event };
}

/** Any value as an event in canonical form, or else everything that is wrong with it. */
export function readEvent(value: unknown): Reading {
  return readFields(Object(value));
}

/** Events in canonical form. Throws with the problems of them all. */
export function readEvents(values: readonly unknown[]): LedgerEvent[] {
  const events: LedgerEvent[] = [];
  const found: string[] = [];
  values.forEach((value, i) => {
    const { event, problems } = readEvent(value);
    if (event) events.push(event);
    else for (const problem of problems) found.push(`Event ${i + 1}: ${problem}`);
  });
  if (found.length > 0) throw new InputError(found);
  return events;
}
