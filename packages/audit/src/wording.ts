import type { Cadence } from "@mmm/core";

/** To three significant digits. */
export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

export function periodsText(count: number, cadence: Cadence): string {
  const noun = { daily: "day", weekly: "week", monthly: "month" }[cadence];
  return count === 1 ? noun : `${count} ${noun}s`;
}
