import { compareText, type Direction } from "./event.ts";

/** What a field may hold. `read` gives a value's canonical form, or undefined if it is not allowed. */
export interface Rule<T = unknown> {
  readonly wants: string;
  read(value: unknown): T | undefined;
}

/** Within 10^±50, no product that the fold or the pooling forms can overflow. */
const LARGEST = 1e50;
const SMALLEST = 1e-50;
/** Control characters would garble a terminal, and half a surrogate pair cannot be stored as UTF-8. */
const NAME = /^[^\p{Cc}\p{Cs}]{1,200}$/u;
/** A date that every year has. Parsing is slow, and is needed only for the other one. */
const DATE =
  /^\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)$/;
const LEAP_DAY = /^\d{4}-02-29$/;
const LONGEST_TEXT = 10_000;
const LONGEST_QUOTE = 60;
const MOST_REGIONS = 10_000;
const MOST_TERMS = 100;

function between(low: number, high: number): Rule<number> {
  return {
    wants: `a number from ${low} to ${high}`,
    // Adding 0 turns −0 into 0, which is how JSON stores it.
    read: (value) => (typeof value === "number" && value >= low && value <= high ? value + 0 : undefined),
  };
}

export const real = between(-LARGEST, LARGEST);
export const positive = between(SMALLEST, LARGEST);
export const multiple = between(0, LARGEST);
export const fraction = between(0, 1);

export const name: Rule<string> = {
  wants: "text of 1 to 200 characters on one line",
  read: (value) => (typeof value === "string" && NAME.test(value) ? value : undefined),
};

export const text: Rule<string> = {
  wants: `text of at most ${LONGEST_TEXT} characters`,
  read: (value) => (typeof value === "string" && value.length <= LONGEST_TEXT ? value : undefined),
};

export const date: Rule<string> = {
  wants: "a date of the form 2024-01-31",
  read(value) {
    if (typeof value !== "string") return undefined;
    // In a common year the 29th of February parses, as the 1st of March.
    const exists = DATE.test(value) || (LEAP_DAY.test(value) && new Date(value).getUTCDate() === 29);
    return exists ? value : undefined;
  },
};

const ESTIMANDS: readonly unknown[] = ["secant", "tangent", "validation"];

export const estimand: Rule = {
  wants: `one of ${ESTIMANDS.join(", ")}`,
  read: (value) => (ESTIMANDS.includes(value) ? value : undefined),
};

export const relativeTo: Rule = {
  wants: '"usual", or left out for the observed spend',
  read: (value) => (value === "usual" ? value : undefined),
};

function isList(value: unknown, most: number): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.length <= most;
}

export const regions: Rule = {
  wants: `a list of 1 to ${MOST_REGIONS} names`,
  read: (value) =>
    isList(value, MOST_REGIONS) && value.every(name.read) ? [...new Set(value)].sort() : undefined,
};

function isTerm(term: unknown): term is Direction[number] {
  return isList(term, 2) && name.read(term[0]) !== undefined && real.read(term[1]) !== undefined;
}

export const direction: Rule<Direction> = {
  wants: `a list of 1 to ${MOST_TERMS} pairs of a coordinate and its coefficient, with no name twice and not all 0`,
  read(value) {
    if (!isList(value, MOST_TERMS) || !value.every(isTerm)) return undefined;
    if (new Set(value.map(([coordinate]) => coordinate)).size < value.length) return undefined;
    const terms = value.filter(([, coefficient]) => coefficient !== 0);
    if (terms.length === 0) return undefined;
    return terms.map((term) => [term[0], term[1]] as const).sort((a, b) => compareText(a[0], b[0]));
  },
};

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  // No more parts are visited than could be shown, so that deep nesting cannot overflow the stack.
  let parts = 0;
  return JSON.stringify(value, (_, part) => (parts++ < LONGEST_QUOTE ? part : null)).slice(0, LONGEST_QUOTE);
}

/** The problem with a value that `rule` refused. */
export function complaint(field: string, rule: Rule, value: unknown): string {
  return `"${field}" is ${value === undefined ? "missing" : shown(value)}; give ${rule.wants}.`;
}
