import type { SchedulePageInput } from "./input.ts";

/** A schedule as one HTML file that needs no network. The first call loads the charting library. */
export async function renderSchedule(input: SchedulePageInput): Promise<string> {
  const { schedulePage } = await import("./page.ts");
  return schedulePage(input);
}
