import { expect, test } from "vitest";
import { addPeriods, dayNumber, isoDate } from "../src/index.ts";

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
