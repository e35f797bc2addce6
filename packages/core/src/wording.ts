// No locale is consulted: the first use of Intl costs more than the rest of a summary, and varies by machine.
import type { Diagnostics } from "./posterior.ts";

/** With thousands separators. Whatever rounds to zero has no sign. */
export function grouped(value: number, decimals = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  const sign = value < 0 && Number(digits) > 0 ? "-" : "";
  return sign + digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A number to three significant digits, or more where its whole part is longer: 0.0123, 1.20, 45.7, 1,234,568. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-6 || size >= 1e21) return value.toExponential(2);
  if (size < 99.95) return value.toPrecision(3);
  return grouped(value);
}

/** A share as a percentage. Unless told otherwise, one below 10% keeps a decimal: 0%, 4.2%, 42%. */
export function percent(share: number, decimals = share !== 0 && Math.abs(share) < 0.0995 ? 1 : 0): string {
  return `${grouped(100 * share, decimals)}%`;
}

/** "1 week", "1,200 weeks", "2.5 hours". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count < 100 ? count : grouped(count)} ${count === 1 ? noun : nouns}`;
}

/** "a, b and c". Past `most` items, the rest are counted: "a, b and 4 more". */
export function listed(items: readonly string[], most = Infinity): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** The same for users' names, each in quotation marks. */
export function quotedList(names: readonly string[], most?: number): string {
  return listed(
    names.map((name) => `"${name}"`),
    most,
  );
}

/** R̂ is rounded up and the effective draws down, so that a fit that just misses a threshold never seems to meet it. */
export function shownMixing({ maxRhat, minEss }: Diagnostics): { rhat: string; ess: number } {
  return { rhat: (Math.ceil(maxRhat * 1000) / 1000).toFixed(3), ess: Math.floor(minEss) };
}
