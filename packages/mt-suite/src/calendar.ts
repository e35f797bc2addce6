import type { Cadence } from "@mmm/core";

export const dayOf = (date: string) => Date.parse(date) / 86_400_000;

export const addDays = (date: string, days: number): string =>
  new Date((dayOf(date) + days) * 86_400_000).toISOString().slice(0, 10);

/** The first day of period `t`. Monthly periods begin on the first of each month. */
export function periodStart(first: string, cadence: Cadence, t: number): string {
  if (cadence !== "monthly") return addDays(first, cadence === "weekly" ? 7 * t : t);
  const [year, month] = first.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + t, 1)).toISOString().slice(0, 10);
}
