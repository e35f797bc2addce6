import { InputError, nearest } from "@mmm/core";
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
      ...MEASURED,
      start: DATE,
      end: DATE,
      through: DATE,
      geos: { rule: rules.regions, optional: true },
      from: { rule: rules.multiple, fallback: 0 },
      to: { rule: rules.multiple, fallback: 1 },
    }),
  ],
  ["observation", fields({ direction: { rule: rules.direction }, ...MEASURED, date: DATE })],
  ["retraction", fields({ target: NAME, reason: TEXT })],
]);

/** Problems that no one field shows. */
function contradictions(event: Measurement): string[] {
  const problems: string[] = [];
  if (event.supersedes === event.id)
    problems.push(`"supersedes" is its own id; give the correction a new one.`);
  if (event.type === "observation") return problems;
  const dates = (["start", "end", "through"] as const).filter((key) => event[key]);
  for (let i = 1; i < dates.length; i++) {
    const [before, after] = [`${event[dates[i - 1]]}`, `${event[dates[i]]}`];
    if (after < before)
      problems.push(`"${dates[i]}" (${after}) is before "${dates[i - 1]}" (${before}); correct one.`);
  }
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

export type Reading =
  | { readonly event: LedgerEvent; readonly problems?: undefined }
  | { readonly event?: undefined; readonly problems: readonly string[] };

/** Any value as an event in canonical form, or else everything that is wrong with it. */
export function readEvent(value: unknown): Reading {
  const given: Record<string, unknown> = Object(value);
  const known = TYPES.get(given.type);
  if (!known) return { problems: [`"type" must be one of ${[...TYPES.keys()].join(", ")}.`] };
  const problems: string[] = [];
  for (const key in given) {
    if (known.has(key)) continue;
    problems.push(`${rules.shown(key)} is not a field; did you mean "${nearest(key, [...known.keys()])}"?`);
  }
  const canonical: Record<string, unknown> = {};
  known.forEach(({ rule, optional, fallback }, key) => {
    const stated = given[key] ?? fallback;
    if (stated === undefined && optional) return;
    canonical[key] = rule.read(stated);
    if (canonical[key] === undefined) problems.push(rules.complaint(key, rule, stated));
  });
  if (problems.length > 0) return { problems };
  const event = canonical as unknown as LedgerEvent;
  if (event.type !== "retraction") problems.push(...contradictions(event));
  return problems.length > 0 ? { problems } : { event };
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
