import { expect, test } from "vitest";
import { parseTable, periodRules } from "../src/index.ts";

const panel = {
  dates: ["2024-12-16", "2024-12-23"],
  cadence: "weekly",
  channels: [{ name: "tv" }, { name: "paid_search" }],
};

async function read(text, options) {
  const { rules } = periodRules(await parseTable(Buffer.from(text), "weeks.csv"), panel, options);
  return rules.map(({ place, end, ...rule }) => rule);
}
const [first, second] = [{ start: "2024-12-30" }, { start: "2025-01-06" }];

test.each([
  "week,tv min,paid_search cost,total max\n2024-12-30,1500.5,,\n2025-01-06,,1.2,9000\n",
  "Q1 plan\n\nDate;TV committed;Cost Paid Search;Max;Comment\n30.12.2024;1.500,50 €;;;booked\n06.01.2025;;120%;9000;\n",
  "date,channel,min,cost,max\n2024-12-30,TV,1500.5,,\n2025-01-06,paid search,,1.2,\n2025-01-06,,,,9000\n",
])("wide, long and as a spreadsheet saves it, a table states the same rules: %j", async (text) => {
  expect(await read(text)).toEqual([
    { ...second, maxSpend: 9000 },
    { ...first, channel: "tv", minSpend: 1500.5 },
    { ...second, channel: "paid_search", cost: 1.2 },
  ]);
});

test.each([
  "week,tv,Total\n2024-12-30,3,3\n2025-01-06,,0\n",
  "date,channel,spend,current,min,max\n2024-12-30,tv,3,1,1,5\n2025-01-06,tv,0,1,0,5\n",
])("a flighting's blank is no spend, and the columns beside it state nothing: %j", async (text) => {
  expect(await read(text, { flighting: true })).toEqual([
    { ...first, channel: "tv", flighting: 3 },
    { ...second, channel: "tv", flighting: 0 },
  ]);
});

test.each([
  ["week,tvv max\n2024-12-30,1\n", /column "tvv max".*Did you mean "tv max"/],
  ["week,channel,max\n2024-12-30,tvv,1\n", /row 2, column "channel".*Did you mean "tv"/],
  ["week,tv cost\n2024-12-30,1\n2025-01-13,1\n", /no row for 2025-01-06/],
  ["week,tv max\n2025-01-01,1\n", /row 2.*period that starts on 2024-12-30/],
  ["week,tv max\n2024-12-30,1\n,2\n", /row 3.*date is missing/],
  ["week,tv max\n2024-12-30,1\n2024-12-30,2\n", /row 3.*a second time, after weeks.csv, row 2/],
  ["week,tv max\n2024-12-30,lots\n2025-01-06,2\n", /row 2, column "tv max": "lots" is not a number/],
  ["week,tv max\n2024-12-30,#REF!\n2025-01-06,2\n", /row 2, column "tv max".*is not a number/],
  ["week,tv max\n", /no rows under the header/],
  ["week,notes\n2024-12-30,none\n", /no column says anything of a schedule/],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
