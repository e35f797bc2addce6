// The scales of a chart, as a reader takes them from its ticks.
import type { Text } from "./drawing.ts";
import { figureIn, must, type Said } from "./said.ts";

export interface Axis {
  /** `days` count from 1970. `heights` have no ticks: they run from 0 to the highest mark. */
  readonly scale?: "linear" | "log" | "days" | "heights";
  /** The names of the places 0, 1, 2 and so on. Those of `y` are rows, which are all named. */
  readonly names?: readonly string[];
  /** What follows each tick's number. */
  readonly unit?: "%" | "×";
  readonly title?: Said;
  /** Where `y` ends, if several charts share it. */
  readonly top?: number;
}

export interface Scale {
  pixel(value: number): number;
  value(pixel: number): number;
  readonly faults: readonly string[];
}

/** Places are rounded to a tenth of a pixel, and a scale is carried past its last tick. */
export const PIXELS = 0.6;

export function through([a, p]: readonly number[], [b, q]: readonly number[], log = false): Scale {
  const [to, back] = log ? [Math.log, Math.exp] : [Number, Number];
  const rate = (q - p) / (to(b) - to(a));
  return {
    pixel: (value) => p + rate * (to(value) - to(a)),
    value: (pixel) => back(to(a) + (pixel - p) / rate),
    faults: [],
  };
}

/** Every tick lies on the one scale, which rises to the right or upwards. */
export function scaleOf(ticks: readonly Text[], side: 0 | 1, { scale, names, unit }: Axis, right = 0): Scale {
  const pairs = ticks.map(({ text, points }) => [
    names ? names.indexOf(text) : (figureIn(text)?.value ?? Number.NaN),
    points[0][side],
  ]);
  // One name alone has no neighbour to measure from, so its place is the middle of what is drawn.
  if (names?.length === 1 && pairs.length === 1) return through(pairs[0], [0.38, right]);
  if (pairs.length < 2) return { ...through([0, 0], [1, 1]), faults: ["an axis has fewer than two ticks"] };
  const found = through(pairs[0], pairs[pairs.length - 1], scale === "log");
  // Past the trillions, a number has an exponent.
  const form = new RegExp(`^−?\\d+(\\.\\d*[1-9])?(k|M|bn|tn|e\\+(1[5-9]|[2-9]\\d))?${unit ?? ""}$`);
  const texts = ticks.map(({ text }) => text);
  const faults = [
    must(
      pairs.every(([value, pixel]) => Math.abs(found.pixel(value) - pixel) <= PIXELS),
      `the ticks ${texts} are not on one scale`,
    ),
    must(
      texts.every((text) => (names ? names.includes(text) : form.test(text))),
      `the ticks ${texts} are not short numbers in their unit`,
    ),
    must(found.pixel(2) > found.pixel(1) === (side === 0), `the ticks ${texts} run backwards`),
  ];
  return { ...found, faults: faults.flat() };
}

/** Each tick names the day, the month or the year of its place. */
export function dated(ticks: readonly Text[], scale: Scale): Scale {
  const wrong = ticks.filter(({ text, points }) => {
    const words = new Date(Math.round(scale.value(points[0][0])) * 86_400_000)
      .toUTCString()
      .replace(/ 0/, " ")
      .split(" ");
    return !text.split(" ").every((word) => words.includes(word));
  });
  return {
    ...scale,
    faults: must(
      ticks.length > 1 && wrong.length === 0,
      `the dates "${ticks.map(({ text }) => text)}" are not at their places`,
    ),
  };
}
