import { grouped, listed } from "@mmm/core";

/** How many faults of one kind are shown one by one. */
export const SHOWN = 5;
const QUOTED = 60;

/** A user's text for a message: in quotes, on one line, and cut short. */
export function quote(value: string | number): string {
  const text = String(value);
  return JSON.stringify(text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text);
}

/** `a, b and c`, or the first few and a count of the rest. */
export const inWords = (items: readonly string[], most = SHOWN): string => listed(items, most);

/** A message for each of the first few faults. The last one counts the rest. */
export function describeEach<T>(faults: readonly T[], describe: (fault: T) => string): string[] {
  const messages = faults.slice(0, SHOWN).map(describe);
  if (faults.length > SHOWN) messages[SHOWN - 1] += ` (And ${grouped(faults.length - SHOWN)} more like it.)`;
  return messages;
}
