import type { LedgerEvent } from "./event.ts";
import { isCanonical, type Reading, readFields } from "./read-event.ts";

type Fields = Record<string, unknown>;

/** `UPGRADES[n]` takes an event from schema `n` to `n + 1`. Stored events are upgraded on read, never rewritten. */
const UPGRADES: readonly ((fields: Fields) => Fields)[] = [
  // Schema 0 is a line with no "schema", as another tool would write it: a study, unless it says otherwise.
  (fields) => ({ type: "study", ...fields }),
];
const SCHEMA = UPGRADES.length;

/** An event as one line of JSON, marked with its schema. */
export function encodeEvent(event: LedgerEvent): string {
  return JSON.stringify({ schema: SCHEMA, ...event });
}

/** The keys of a line that are no part of its event. An export numbers its lines. */
const ENVELOPE = ["schema", "line", "of"];

const MARK = `{"schema":${SCHEMA},"`;

/** The event in one line of JSON, of this schema or an older one. */
export function decodeEvent(line: string): Reading {
  let parsed: Fields;
  try {
    // A line of our own needs checking but no copy, which would be a third of the time that a large ledger takes.
    const own: object | false = line.startsWith(MARK) && JSON.parse(`{${line.slice(MARK.length - 1)}`);
    if (own && isCanonical(own)) return { event: own };
    parsed = Object(JSON.parse(line));
  } catch {
    return { problems: ["this is not valid JSON; each line must hold one whole event."] };
  }
  const { schema = 0 } = parsed;
  if (typeof schema !== "number" || !Number.isInteger(schema) || schema < 0) {
    return { problems: [`"schema" must be a whole number, such as ${SCHEMA}.`] };
  }
  if (schema > SCHEMA) {
    return {
      problems: [
        `a newer release wrote this (schema ${schema}; this one reads up to ${SCHEMA}). Upgrade mmm.`,
      ],
    };
  }
  return readFields(
    UPGRADES.slice(schema).reduce((older, upgrade) => upgrade(older), parsed),
    ENVELOPE,
  );
}
