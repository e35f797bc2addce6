// What any message to a user must be. Its facts come from the generator, and its wording is left to the product.
import { type Expectation, isTrue } from "@mmm/metamorphic";

/**
 * What one message must hold: texts such as a place or a value, patterns for its subject, which must be found outside
 * the user's own quoted words, and what it must not hold. The settings in backticks are all that it may offer.
 */
export type Says = readonly (string | RegExp | { readonly not: string | RegExp })[];

export const quoted = (text: string | number): string => JSON.stringify(String(text));

/** A count or an amount, and not a part of a longer one. */
export const figure = (value: number | string): RegExp =>
  new RegExp(`(?<![\\w.,-])${String(value).replace(/[.+]/g, "\\$&")}(?![\\w-]|[.,]\\d)`);

const proseOf = (message: string) =>
  message.replace(/"(?:[^"\\]|\\.)*"/g, (text) => (text.length > 2 ? "Q" : text));
const settingsIn = (text: string) => new Set(text.match(/`[^`]*`/g));

/** What a value that is missing from a template leaves behind. */
const HOLES =
  /undefined|NaN|Infinity|\[object|""|``|\(\)|\( | \)| {2}|^ | [.,:;](?: |$)|[.,:;][.,;](?: |$)|[a-z][A-Z][a-z]/;

/** Whole sentences with nothing left out. A problem also has a remedy: what to do, or what the value must be. */
export function isWellFormed(message: string, needsRemedy = false): boolean {
  const prose = proseOf(message).replace(/`[^`]+`|\{.*\}|(?<=, )\w+(?=[,.])/g, "K");
  const sentences = prose.replace(/ \([^()]*\.\)$/, "").split(/(?<=[.?]) (?=[A-Z])/);
  return (
    !HOLES.test(prose) &&
    sentences.every((sentence) => /\S+ \S+[.?]$/.test(sentence)) &&
    (!needsRemedy || sentences.length > 1 || /\b(must|needs|expected|is not a day)\b/.test(prose))
  );
}

function fits(message: string, says: Says): boolean {
  const holds = (part: string | RegExp) =>
    typeof part === "string" ? message.includes(part) : part.test(proseOf(message));
  const offered = settingsIn(says.filter((part) => typeof part === "string").join());
  return (
    says.every((part) => (typeof part === "object" && "not" in part ? !holds(part.not) : holds(part))) &&
    [...settingsIn(message)].every((setting) => offered.has(setting))
  );
}

const shown = (says: Says) =>
  says.map((part) => (typeof part === "object" && "not" in part ? `not ${part.not}` : part)).join(" + ");

/** One well-formed message for each thing that is to be said, and no other. */
export function saysAll(messages: readonly string[], all: readonly Says[], needsRemedy = false): Expectation {
  return [
    isTrue(messages.length === all.length, `there are ${all.length} messages`, messages),
    all.map((says) =>
      isTrue(
        messages.some((message) => fits(message, says)),
        `a message holds ${shown(says)}`,
        messages,
      ),
    ),
    messages.map((message) =>
      isTrue(
        isWellFormed(message, needsRemedy),
        "the message is whole, and a problem has its remedy",
        message,
      ),
    ),
  ];
}
