// What a piece of text must say: its names, figures and key words in order. It may hold no other name or figure.
import type { Summary } from "@mmm/core";
import { isTrue } from "@mmm/metamorphic";

export interface Figure {
  readonly value: number;
  readonly percent?: boolean;
  /** A change, which shows its sign either way. */
  readonly signed?: boolean;
  /** Allowed beside the rounding to three digits, or in place of it for a percentage. */
  readonly atol?: number;
  /** The figures above it add up to it, digit for digit. */
  readonly total?: boolean;
}

interface Anywhere {
  readonly pattern: RegExp;
  readonly wanted: boolean;
}

/** A string is quoted in full. What is false or undefined is not said, and a text that says nothing is blank. */
export type Said = string | RegExp | number | Figure | Anywhere | false | undefined | readonly Said[];

/** The words are somewhere in the text exactly when the condition holds. */
export const iff = (wanted: boolean, pattern: RegExp): Said => ({ pattern, wanted });
export const has = (pattern: RegExp): Said => iff(true, pattern);
export const WORDS = has(/\p{L}{2}/u);

/** The words come next, and then the rest; or else, where the condition fails, they are nowhere. */
export const when = (condition: boolean, pattern: RegExp, ...rest: Said[]): Said =>
  condition ? [pattern, rest] : iff(false, pattern);

/** The words of one choice, and of no other. */
export const choice = <Key extends string>(
  chosen: NoInfer<Key>,
  patterns: Readonly<Record<Key, RegExp>>,
): Said => Object.entries<RegExp>(patterns).map(([key, pattern]) => iff(key === chosen, pattern));

export const name = (text: string): string => `⟦${text}⟧`;
export const date = (iso: string): string => new Date(iso).toUTCString().slice(5, 16).replace(/^0/, "");
export const dates = ({ start, end }: { start: string; end: string }): Said => [
  date(start),
  /^ to /,
  date(end),
];
export const count = (value: number, noun: string): Said => [
  value,
  new RegExp(`^ ${noun}${value === 1 ? "" : "s"}\\b`),
];
export const change = (value: number): Figure => ({ value, signed: true });
export const wholeShare = (value: number): Figure => ({ value, percent: true, atol: 0.005 });
export const share = (value: number): Figure => ({
  value,
  percent: true,
  atol: Math.abs(value) < 0.0995 ? 0.0005 : 0.005,
});
export const growth = (value: number): Figure => ({ ...share(value), signed: true });
export const chance = (value: number): Said =>
  value > 0.99 ? /over 99%/ : value < 0.01 ? /under 1%/ : wholeShare(value);
export const range = ({ q05, q95 }: Pick<Summary, "q05" | "q95">): Said => [q05, /^ to /, q95];
export const estimate = (summary: Pick<Summary, "mean" | "q05" | "q95">): Said => [
  summary.mean,
  range(summary),
];
export const gain = (summary: Summary): Said => [change(summary.mean), range(summary)];

/** A column that is rounded to add up. It shows five digits of the size of its values. */
export function column(values: readonly number[]): { parts: Figure[]; total: Figure } {
  const atol = 1e-4 * values.reduce((size, value) => size + Math.abs(value), 0);
  return {
    parts: values.map((value) => ({ value, atol })),
    total: { value: values.reduce((a, b) => a + b, 0), atol, total: true },
  };
}

/** Past `most` items, the last place counts the others. */
export function listing(items: readonly Said[], most: number): Said {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), count(items.length - most + 1, "other")] : items;
  return shown.map((item, i) => [i > 0 && (i === shown.length - 1 ? /^\)? and / : /^\)?, /), item]);
}

const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, M: 1e6, bn: 1e9, tn: 1e12, "%": 0.01 };
const FIGURE = /([+−]?)(\d{1,3}(?:,\d{3})*(?:\.(\d+))?)(?:e([-+]\d+))?(k|M|bn|tn|%)?/;

/** The first figure in a text, with the size of its last digit. */
export function figureIn(text: string) {
  const match = FIGURE.exec(text);
  if (!match) return undefined;
  const [whole, sign, digits, decimals = "", power = "0", suffix] = match;
  const scale = 10 ** Number(power) * (MULTIPLES[suffix] ?? 1);
  const value = (sign === "−" ? -1 : 1) * Number(digits.replaceAll(",", "")) * scale;
  return {
    value,
    sign,
    digit: scale / 10 ** decimals.length,
    percent: suffix === "%",
    index: match.index,
    length: whole.length,
  };
}

function shows(
  found: NonNullable<ReturnType<typeof figureIn>>,
  { value, percent = false, signed, atol = 0 }: Figure,
) {
  const size = Math.abs(value);
  // A return from 0.1 to 1 has two decimals.
  const rounding = percent ? 0 : Math.min(found.digit / 2, size >= 0.1 && size < 1 ? 0.005 : 0.005 * size);
  const isNear = Math.abs(found.value - value) <= (rounding + atol) * (1 + 1e-9);
  return isNear && found.percent === percent && (found.sign === "+") === Boolean(signed && found.value > 0);
}

/** A figure, a name, or one of the suite's made-up «messages». */
const UNREAD = /[\d⟦«]/;

type Token = Exclude<Said, false | undefined | readonly Said[]>;

const tokensOf = (said: Said): Token[] =>
  Array.isArray(said) ? said.flatMap(tokensOf) : said === false || said === undefined ? [] : [said as Token];

/** How a text fails to say something, if it does. The level of an interval must be 90%, and is no figure. */
export function misreading(wording: string, said: Said): string | undefined {
  const level = (text: string) => text.replace(/90% (?=interval|band)/g, "");
  const [tokens, text] = [tokensOf(said), level(wording)];
  if (tokens.length === 0) return text === "" ? undefined : "nothing";
  let rest = text;
  for (const token of tokens) {
    let place: { index: number; length: number } | undefined;
    if (typeof token === "string")
      place = rest.includes(level(token))
        ? { index: rest.indexOf(level(token)), length: level(token).length }
        : undefined;
    else if (token instanceof RegExp) {
      const match = token.exec(rest);
      place = match ? { index: match.index, length: match[0].length } : undefined;
    } else if (typeof token === "object" && "pattern" in token) {
      if (token.pattern.test(text) !== token.wanted) return `${token.wanted ? "" : "no "}${token.pattern}`;
      continue;
    } else {
      const found = figureIn(rest);
      place = found && shows(found, typeof token === "number" ? { value: token } : token) ? found : undefined;
    }
    if (!place || UNREAD.test(rest.slice(0, place.index)))
      return `${token instanceof RegExp ? token : JSON.stringify(token)} at "${rest.slice(0, 40)}"`;
    rest = rest.slice(place.index + place.length);
  }
  return UNREAD.test(rest) ? `no more at "${rest.slice(0, 60)}"` : undefined;
}

/** The faults of a text: none, or one that names its place. */
export function says(place: string, wording: string | undefined, said: Said): string[] {
  const missed = misreading(wording ?? "", said);
  return missed === undefined ? [] : [`${place} should say ${missed}, and reads "${wording}"`];
}

export const must = (condition: boolean, what: string): string[] => (condition ? [] : [what]);

export const faultless = (faults: readonly string[]) =>
  isTrue(faults.length === 0, faults[0], faults.slice(1, 4));
