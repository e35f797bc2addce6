import { expect, test } from "vitest";
import { load, refusal, weekly } from "./samples.ts";

const resolved = async (holidays) =>
  Object.fromEntries(
    (await load(weekly(), { holidays })).spec.holidays.map(({ name, dates }) => [name, dates]),
  );

test("a country has its holidays and shopping days, until three years past the data", async () => {
  const days = await resolved("us");
  expect(days["Black Friday"]).toEqual(["2024-11-29", "2025-11-28", "2026-11-27", "2027-11-26"]);
  expect(days["Cyber Monday"]).toEqual(["2024-12-02", "2025-12-01", "2026-11-30", "2027-11-29"]);
  expect(days["Mother's Day"][0]).toBe("2024-05-12");
  expect(days["Independence Day"]).toContain("2026-07-03");
  expect(Object.keys(days).join()).not.toMatch(/Singles|Tax Day|substitute/);
});

test.each([
  ["DE-by", "Epiphany", "2024-01-06"],
  ["GB", "Mother's Day", "2024-03-10"],
  ["CN", "Singles' Day", "2024-11-11"],
  ["AE", "End of Ramadan (Eid al-Fitr)", "2024-04-11"],
])("%s has %s on %s", async (code, name, date) => {
  expect((await resolved(code))[name]).toContain(date);
});

const [A, B] = ["2024-02-01", "2024-02-02"];
test.each([
  [
    [
      { name: "Sale", date: B },
      { name: "Sale", date: A },
    ],
  ],
  [[{ name: "Sale", dates: [A, B] }]],
  [[{ name: "Sale", start: A, end: B }]],
  [{ Sale: [A, B] }],
  [[{ Sale: A }, { Sale: B }]],
])("%j are named dates", async (holidays) => {
  expect(await resolved(holidays)).toEqual({ Sale: [A, B] });
});

test("a calendar and named dates mix", async () => {
  expect(await resolved(["FR", { Sale: A }])).toEqual({ ...(await resolved("FR")), Sale: [A] });
});

test.each([
  ["USA", /nearest is US \(United States/],
  ["UK", /nearest is GB/],
  ["Germany", /nearest is DE/],
  ["DE-BAY", /nearest is DE-BY/],
  ["PL-XX-Y", /no calendar "PL-XX-Y"/],
  [{ Sale: "2024-02-30" }, /"Sale" the date "2024-02-30"/],
  [[{ name: "Sale" }], /"Sale" no date/],
  [[{ name: "Sale", day: A }], /cannot read "Sale"/],
  [[{ name: "Sale", start: B, end: A }], /cannot read "Sale"/],
])("%j is refused", async (holidays, message) => {
  expect(await refusal(() => resolved(holidays))).toMatch(message);
});
