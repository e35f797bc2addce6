import type { ScheduledPlan } from "@mmm/core";
import { type CsvTable, csv } from "../tables/csv.ts";
import { planTable } from "../tables/planning.ts";

/** One row for each period and channel. It can be read back as a flighting to keep. */
function scheduleTable({ schedule, channels }: ScheduledPlan): CsvTable {
  return csv(
    "schedule.csv",
    ["date", "channel", "spend", "current", "min", "max"],
    schedule.flatMap(({ date, spend, current, min, max }) =>
      channels.map(({ name }) => [date, name, spend[name], current[name], min[name], max[name]]),
    ),
  );
}

/** A schedule's two tables: by period and channel, and each channel's total in the columns of plan.csv. */
export function scheduleTables(plan: ScheduledPlan): CsvTable[] {
  return [scheduleTable(plan), { ...planTable(plan), name: "schedule-totals.csv" }];
}
