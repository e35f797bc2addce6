// Numbers and dates as the page writes them. No locale is consulted, so a report reads the same everywhere.
import { grouped, percent } from "@mmm/core";
import { pow, sum } from "@mmm/numerics";

const MINUS = "−";
const SUFFIXES = ["", "k", "M", "bn", "tn"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** With thousands separators. Whatever rounds to zero has no sign. */
export function fixed(value: number, decimals = 0): string {
  return grouped(value, decimals).replace("-", MINUS);
}

const exponentOf = (value: number) => Number(value.toExponential().split("e")[1]);

function significant(value: number, digits: number): string {
  if (value === 0) return "0";
  const rounded = Number(value.toPrecision(digits));
  const exponent = exponentOf(rounded);
  if (exponent < -6 || exponent >= 3 * SUFFIXES.length)
    return rounded.toExponential(digits - 1).replace(/^-/, MINUS);
  const group = Math.max(Math.floor(exponent / 3), 0);
  return fixed(rounded / pow(1000, group), digits - 1 - exponent + 3 * group) + SUFFIXES[group];
}

/** To three significant digits: 0.0123, 45.6, 789k, 1.20M. */
export const amount = (value: number): string => significant(value, 3);

const trimmed = (text: string) => text.replace(/\.0+(?!\d)|(\.\d*[1-9])0+(?!\d)/, "$1");

/** `amount` without its trailing zeros. */
export const short = (value: number): string => trimmed(amount(value));

/** An axis label. Three digits would not tell the ticks of a steady series apart. */
export const tick = (value: number): string => trimmed(significant(value, 6));

/** A return per unit of spend, or its inverse: two decimals wherever those say enough. */
export function ratio(value: number): string {
  return Math.abs(value) >= 0.1 && Math.abs(value) < 10 ? fixed(value, 2) : amount(value);
}

/** A probability estimated from draws is never shown as certain. */
export function chance(probability: number): string {
  if (probability > 0.99) return "over 99%";
  return probability < 0.01 ? "under 1%" : percent(probability, 0);
}

export function signed(value: number, format: (value: number) => string = amount): string {
  const text = format(value).replace(/^-/, MINUS);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** A 90% interval. */
export function between({ q05, q95 }: { q05: number; q95: number }, format = amount): string {
  return `${format(q05)} to ${format(q95)}`;
}

/** An ISO date as 5 Jan 2026. */
export function day(date: string): string {
  const [year, month, dayOfMonth] = date.split("-").map(Number);
  return `${dayOfMonth} ${MONTHS[month - 1]} ${year}`;
}

/** Enough for five digits of a column's total. */
function decimalsFor(values: readonly number[]): number {
  const size = values.reduce((sum, value) => sum + Math.abs(value), 0);
  return Math.min(Math.max(4 - exponentOf(size || 1e4), 0), 12);
}

/** A column and its total, rounded by largest remainders so that the digits shown add up. */
export function addingUp(
  values: readonly number[],
  decimals = decimalsFor(values),
): { parts: string[]; total: string } {
  const scaled = values.map((value) => value * pow(10, decimals));
  const units = scaled.map(Math.floor);
  const total = Math.round(sum(scaled));
  const missing = total - sum(units);
  const byRemainder = [...units.keys()].sort((a, b) => scaled[b] - units[b] - (scaled[a] - units[a]));
  for (const i of byRemainder.slice(0, Math.max(missing, 0))) units[i]++;
  const show = (count: number) => fixed(count / pow(10, decimals), decimals);
  return { parts: units.map(show), total: show(total) };
}

/** Each value's share of their total, as percentages that add up to 100 as printed. */
export function sharesAddingUp(values: readonly number[]): { parts: string[]; total: string } {
  const whole = sum(values) || 1;
  const { parts, total } = addingUp(
    values.map((value) => (100 * value) / whole),
    1,
  );
  return { parts: parts.map((part) => `${part}%`), total: `${total}%` };
}
