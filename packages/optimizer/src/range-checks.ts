/** A range of numbers, and how a message names it. */
export interface Range {
  readonly holds: (value: number) => boolean;
  readonly text: string;
}

export const FINITE: Range = { holds: Number.isFinite, text: "a finite number" };
export const AMOUNT: Range = {
  holds: (value) => value >= 0 && value < Infinity,
  text: "a finite number, 0 or more",
};
export const POSITIVE: Range = {
  holds: (value) => value > 0 && value < Infinity,
  text: "a finite number above 0",
};

/** One message if an optional number is given and lies outside its range, or else none. */
export function outside(range: Range, place: string, value: number | undefined): string[] {
  return value === undefined || range.holds(value) ? [] : [`${place} is ${value}. Make it ${range.text}.`];
}
