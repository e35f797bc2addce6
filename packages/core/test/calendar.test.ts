import { expect, test } from "vitest";
import { addPeriods, dayNumber, isoDate, periodHolding, periodStart, periodsPerYear } from "../src/index.ts";

test("day numbers count from 1970 and turn back into dates", () => {
  expect(dayNumber("1970-01-02")).toBe(1);
  expect(isoDate(dayNumber("2024-02-28") + 2)).toBe("2024-03-01");
});

test("a month later than the 31st is the next month's last day", () => {
  expect(addPeriods("2024-01-31", "monthly", 1)).toBe("2024-02-29");
  expect(addPeriods("2024-01-01", "monthly", -13)).toBe("2022-12-01");
  expect(addPeriods("2024-01-01", "weekly", 2)).toBe("2024-01-15");
  expect(addPeriods("2024-01-01", "daily", -1)).toBe("2023-12-31");
});

test("a 4-4-5 calendar goes on in its pattern, which a 53rd week does not change", () => {
  const dates = ["2023-07-30", "2023-08-27", "2023-09-24", "2023-10-29", "2023-11-26", "2023-12-24"];
  const calendar = { cadence: "monthly", dates, days: [28, 28, 35, 28, 28, 42] };
  const starts = { [-1]: "2023-06-25", 6: "2024-02-04", 8: "2024-03-31", 9: "2024-05-05" };
  for (const [t, start] of Object.entries(starts)) {
    expect([
      periodStart(calendar, +t),
      periodHolding(calendar, start),
      periodHolding(calendar, addPeriods(start, "daily", -1)),
    ]).toEqual([start, +t, t - 1]);
  }
  expect([calendar, { ...calendar, days: dates.map(() => 28) }].map(periodsPerYear)).toEqual([12, 13]);
});
