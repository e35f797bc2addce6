import { describe, expect, test } from "vitest";
import { parseTable, readDates, readNumbers, tableFromRows } from "../src/index.ts";

async function numbers(text, options) {
  const table = await parseTable(Buffer.from(text), "a.csv");
  const { values, problems } = readNumbers(table, table.columns[0], options);
  return problems.length > 0 ? problems.join("\n") : [...values];
}

function dates(cells, options) {
  const table = tableFromRows(cells.map((date) => ({ date })));
  const { values, problems } = readDates(table, table.columns[0], options);
  return problems.length > 0 ? problems.join("\n") : values;
}

describe("numbers", () => {
  test.each([
    ["1,234.50", 1234.5],
    ["1.234,50", 1234.5],
    ["1 234,50", 1234.5],
    ["1\u202f234,5", 1234.5],
    ["1’234.5", 1234.5],
    ["$1,234", 1234],
    ["1.234 €", 1234],
    ["€1,234", 1234],
    ["R$ 1.234,5", 1234.5],
    ["USD 12", 12],
    ["12,34,567", 1234567],
    ["(12)", -12],
    ["($1,200.00)", -1200],
    ["$(12)", -12],
    ["-$12", -12],
    ["−12", -12],
    ["12-", -12],
    ["+12", 12],
    ["1.2E+06", 1.2e6],
    ["1,234E+03", 1234],
    ["7%", 0.07],
    [".5", 0.5],
    ["5.", 5],
    ["0,123", 0.123],
    ["１２", 12],
    ["$ -", 0],
    ["-0", 0],
    ["'12", 12],
    ["NA", Number.NaN],
    ["-", Number.NaN],
  ])("%s is %d", async (text, value) => {
    expect(await numbers(`a;b\n${text};1`)).toEqual([value]);
  });

  test.each([
    "1,2,3",
    "12 34",
    "1.2.3",
    "1,23.4",
    "(-5)",
    "0x10",
    "1e",
    "Infinity",
    "5k",
    "#DIV/0!",
    "1e999",
    "2024-01-31",
  ])("%s is refused", async (text) => {
    expect(await numbers(`a;b;c\n${text};1;1`)).toContain(`row 2, column "a": "${text}" is`);
  });

  test("the other columns settle a decimal mark, and dates do not", async () => {
    expect(await numbers("a;b\n1.234;0,5")).toEqual([1234]);
    expect(await numbers("a;b\n1.234;0.5")).toEqual([1.234]);
    expect(await numbers("a;b\n1.234;10.2024")).toMatch(/Set `decimal`/);
    expect(await numbers('a,b\n"1,234",1')).toEqual([1234]);
  });

  test("a point after a dollar sign may separate thousands, as in pesos", async () => {
    expect(await numbers("a;b\n$1.234;1")).toMatch(/Set `decimal`/);
    expect(await numbers("a,b\n$1.234,1")).toEqual([1.234]);
  });

  test("scientific notation may keep its point among decimal commas", async () => {
    expect(await numbers("a;b\n0,5;1\n-3.5e-05;1")).toEqual([0.5, -3.5e-5]);
  });

  test("one slip does not turn thousands into fractions", async () => {
    expect(await numbers("a;b\n1,234;0.5\n2,345;1\n3,45;2")).toMatch(/Set `decimal`/);
    expect(await numbers("a;b\n1.5;1\n2.5;1\n3,5;2")).toMatch(/row 4.*does not fit the decimal mark "."/);
  });

  test("two currencies are refused, and many faults are counted", async () => {
    expect(await numbers("a;b\n$1;1\n€2;1")).toMatch(/mixes \$ and €/);
    expect(await numbers(`a;b\n${"x;1\n".repeat(30)}`)).toMatch(/row 6.*And 25 more like it/);
  });
});

describe("dates", () => {
  test.each([
    "2024-01-31",
    "2024/1/31",
    "31/01/2024",
    "1/31/24",
    "31/01/24",
    "31.01.2024",
    "31. 1. 2024",
    "31 Jan 2024",
    "31-Jan-24",
    "31JAN2024",
    "January 31st, 2024",
    "Wed, 31 Jan 2024 10:00:00 GMT",
    "31. Januar 2024",
    "31 de enero de 2024",
    "2024年1月31日",
    "20240131",
    20240131,
    "2024-W05-3",
    "2024-01-31 00:00:00",
    "2024-01-31T23:59:59.999+05:30",
    "1/31/2024 12:00 AM",
    45322,
    "45322.75",
    new Date("2024-01-31"),
  ])("%s is 31 January", (cell) => {
    expect(dates([cell])).toEqual(["2024-01-31"]);
  });

  test.each(["2024-01", "01/2024", "Jan 2024", "Jan-24", "202401", "2024-W01"])(
    "%s starts on 1 January",
    (cell) => {
      expect(dates([cell])).toEqual(["2024-01-01"]);
    },
  );

  test.each(["2023-02-29", "2024-13-01", "2023-W53", "31/31/2024", "12", "1234", "0024-01-31", "Jui 2024"])(
    "%s is refused",
    (cell) => {
      expect(dates([cell])).toMatch(/is not a date/);
    },
  );

  test("spacing settles day and month only in a series", () => {
    const cells = ["01/03/2024", "08/03/2024"];
    expect(dates(cells, { series: true })).toEqual(["2024-03-01", "2024-03-08"]);
    expect(dates(cells)).toMatch(/may be 2024-03-01 or 2024-01-03.*`dateFormat`/);
    expect(dates(cells, { dateFormat: "%m/%d/%Y" })).toEqual(["2024-01-03", "2024-08-03"]);
  });

  test("a missing month does not turn months into days", () => {
    const cells = [2023, 2024]
      .flatMap((year) => Array.from({ length: 12 }, (_, m) => `01/${m + 1}/${year}`))
      .toSpliced(5, 1);
    expect(dates(cells, { series: true })[1]).toBe("2023-02-01");
  });

  test("another column may settle it, and two orders in one column are refused", () => {
    const table = tableFromRows([{ start: "01/03/2024", end: "03/28/2024" }]);
    expect(readDates(table, table.columns[0], { alongside: [table.columns[1]] }).values).toEqual([
      "2024-01-03",
    ]);
    expect(dates(["30/01/2024", "31/01/2024", "02/13/2024"])).toMatch(/row 3.*is not a date as DD\/MM\/YYYY/);
  });
});
