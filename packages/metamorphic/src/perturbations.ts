import type { Random } from "./random.ts";

/** A small change to one value. It may give the value back where it has no change to offer. */
export type Perturbation<T> = (value: T, random: Random) => T;

const oneOf = <T>(items: readonly T[], random: Random) => items[random.below(items.length)];

/** Changes one field of a row, and leaves the row that it is given as it was. */
function field<Row, Key extends keyof Row>(key: Key, change: Perturbation<Row[Key]>): Perturbation<Row> {
  return (row, random) => {
    if (!(key in Object(row))) throw new RangeError(`A row has no field "${String(key)}".`);
    return { ...row, [key]: change(row[key], random) };
  };
}

/** Several changes, in order. */
function all<T>(...changes: readonly Perturbation<T>[]): Perturbation<T> {
  return (value, random) => changes.reduce((current, change) => change(current, random), value);
}

const shift =
  (amount: number): Perturbation<number> =>
  (value) =>
    value + amount;

const scale =
  (factor: number): Perturbation<number> =>
  (value) =>
    value * factor;

/** Adds normal noise. With `relative`, `sd` is that of the logarithm, so that signs and zeros stay. */
function noise(sd: number, { relative = false } = {}): Perturbation<number> {
  return (value, random) =>
    relative ? value * Math.exp(sd * random.normal()) : value + sd * random.normal();
}

/** Another of the categories, each as likely. */
function category<T>(categories: readonly T[]): Perturbation<T> {
  return (value, random) => {
    const others = categories.filter((other) => other !== value);
    return others.length > 0 ? oneOf(others, random) : value;
  };
}

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

function neighbouringKey(letter: string, random: Random): string {
  const lower = letter.toLowerCase();
  const row = KEYBOARD.find((keys) => keys.includes(lower)) ?? "";
  const near = [row[row.indexOf(lower) - 1], row[row.indexOf(lower) + 1]].filter(Boolean);
  if (near.length === 0) return "";
  return letter === lower ? oneOf(near, random) : oneOf(near, random).toUpperCase();
}

/** One slip of the fingers: a letter dropped, doubled, swapped with the next, or replaced by a key beside it. */
function typo(): Perturbation<string> {
  const segmenter = new Intl.Segmenter("en");
  return (text, random) => {
    const marks = Array.from(segmenter.segment(text), ({ segment }) => segment);
    const isLetter = (i: number) => /^\p{L}/u.test(marks[i] ?? "");
    const places = [...marks.keys()].filter(isLetter);
    if (places.length === 0) return text;
    const i = oneOf(places, random);
    const slips = [
      [1, ""],
      [1, marks[i].repeat(2)],
      [1, neighbouringKey(marks[i], random)],
    ] as [number, string][];
    if (isLetter(i + 1) && marks[i] !== marks[i + 1]) slips.push([2, marks[i + 1] + marks[i]]);
    return marks.toSpliced(i, ...oneOf(slips, random)).join("");
  };
}

const capitalised = (word: string) => word.replace(/\p{L}/u, (letter) => letter.toUpperCase());

/** The text in capitals, in small letters, or with a capital to each word. */
function letterCase(): Perturbation<string> {
  return (text, random) => {
    const lower = text.toLowerCase();
    return category([text.toUpperCase(), lower, lower.replace(/\S+/g, capitalised)])(text, random);
  };
}

/** Replaces one whole word or phrase by another of its group, whatever its case, and keeps its capitals. */
function synonym(groups: readonly (readonly string[])[]): Perturbation<string> {
  const words = groups
    .flat()
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (words.length === 0) throw new RangeError("Give at least one group of synonyms.");
  const choices = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{M}\p{N}])(?:${choices})(?![\p{L}\p{M}\p{N}])`, "giu");
  return (text, random) => {
    const found = [...text.matchAll(pattern)];
    if (found.length === 0) return text;
    const { 0: word, index } = oneOf(found, random);
    const same = (other: string) => other.toLowerCase() === word.toLowerCase();
    const others = groups
      .filter((group) => group.some(same))
      .flat()
      .filter((other) => !same(other));
    if (others.length === 0) return text;
    let other = oneOf(others, random);
    if (!words.includes(word) && word !== word.toLowerCase())
      other = word === word.toUpperCase() ? other.toUpperCase() : capitalised(other);
    return text.slice(0, index) + other + text.slice(index + word.length);
  };
}

/** Perturbations of numbers, categories and text, and ways to aim and to join them. */
export const perturb = { field, all, shift, scale, noise, category, typo, letterCase, synonym };
