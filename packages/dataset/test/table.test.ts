import { describe, expect, test } from "vitest";
import { findColumn, parseTable, readTable, tableFromRows } from "../src/index.ts";
import { cells, refusal } from "./samples.ts";
import { writeWorkbook, writeZip } from "./write-workbook.ts";

const CLEAN = [
  ["date", "tv"],
  ["2024-01-01", "5"],
  ["2024-01-08", "6"],
];

describe("text files", () => {
  test.each([
    ["spaces around quotes", 'date, "tv"\n "2024-01-01" , "5"\n2024-01-08 ,6 '],
    ["mixed line endings", "date,tv\r\n2024-01-01,5\r2024-01-08,6\n"],
    ["a separator ending each row", "date,tv\n2024-01-01,5,\n2024-01-08,6,\n"],
    ["comments", "# made by hand, twice\ndate,tv\n2024-01-01,5\n# a pause\n2024-01-08,6"],
    ["a row of units", "date,tv\n(week),[USD]\n2024-01-01,5\n2024-01-08,6"],
    ["a Markdown fence", "```csv\ndate,tv\n2024-01-01,5\n2024-01-08,6\n```"],
    ["two exports pasted together", "date,tv\n2024-01-01,5\ndate,tv\n2024-01-08,6"],
    ["a total under the header", "date,tv\nTotal: account,11\n2024-01-01,5\n2024-01-08,6"],
    ["a year's subtotal", "date,tv\n2024-01-01,5\n2024-01-08,6\n2024 Total,11\nTotal 2024,11"],
    ["Excel's guarded text", 'date,tv\n="2024-01-01",5\n="2024-01-08",6\x1a'],
    ["UTF-16 with no mark", Buffer.from("date\ttv\n2024-01-01\t5\n2024-01-08\t6", "utf16le")],
  ])("reads %s", async (_, content) => {
    expect(await cells(content)).toEqual(CLEAN);
  });

  test("R's row names do not shift the columns", async () => {
    const rows = await cells('"date","tv"\n"1","2024-01-01",5\n"2","2024-01-08",6');
    expect(rows.map((row) => row.slice(1))).toEqual(CLEAN);
  });

  test("a total is found behind an index and a blank column", async () => {
    const rows = await cells(",,date,tv\n0,,2024-01-01,5\n1,,2024-01-08,6\n2,,Total,11");
    expect(rows.map((row) => row.slice(1))).toEqual(CLEAN);
  });

  test("a total may repeat the currency", async () => {
    expect(
      await cells("Campaign,Day,Currency,Cost\nA,2024-01-01,USD,5\nTotal: Account, --,USD,5"),
    ).toHaveLength(2);
  });

  test("decimal commas between tabs are not the separator", async () => {
    expect((await cells("a\tb\n1,5\t2,5\n3,5\t4,5\n5,5\t6,5"))[1]).toEqual(["1,5", "2,5"]);
  });

  test("a pipe or a semicolon in a name is not the separator", async () => {
    expect((await cells("date,name,cost\n2024-01-01,a | b; c,5\n2024-01-02,d | e; f,6"))[1]).toEqual([
      "2024-01-01",
      "a | b; c",
      "5",
    ]);
  });

  test("a region called Total is data, and rows keep the numbers that a spreadsheet shows", async () => {
    const table = await parseTable(
      Buffer.from('Title\n\ngeo,date,note\nTotal,2024-01-01,"a\nb"\n\nN,2024-01-01,\nTotal,,\n'),
      "a.csv",
    );
    expect([table.length, table.rowNumber(0), table.rowNumber(1)]).toEqual([2, 4, 6]);
    expect(table.notes).toEqual([expect.stringContaining("row 7: left out")]);
  });

  test("reads other scripts in their old encodings", async () => {
    const russian = "дата,продажи,расходы на телевидение\n2024-01-01,1,2";
    const bytes = [...russian].map((char) =>
      char > "\x7f" ? char.charCodeAt(0) - 0x350 : char.charCodeAt(0),
    );
    expect((await cells(bytes))[0]).toEqual(["дата", "продажи", "расходы на телевидение"]);
    expect(
      (await cells(Buffer.from("date,\xb3\xf3d\x9f\n1,2", "latin1"), { encoding: "windows-1250" }))[0][1],
    ).toBe("łódź");
  });

  test.each([
    ["date,tv\n2024-01-01,1,234\n2024-01-08,6", /row 2: it has 3 cells, and the header has 2/],
    ['date,tv\n2024-01-01,"5\n2024-01-08,6', /row 2: a quote/],
    ['date,note\n2024-01-01,"a\n2024-01-08,"b\n', /row 2: a quote/],
    ["", /it is empty/],
    ["2024-01-01,5\n2024-01-08,6", /no row of column names/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old .xls workbook/],
    ["a,b\n\0\0\x01\x02\n1,2", /not a text file/],
  ])("refuses %j", async (content, message) => {
    expect(await refusal(cells(content))).toMatch(message);
  });

  test("says why a path cannot be read", async () => {
    expect(await refusal(readTable("absent.csv"))).toMatch(/absent.csv: there is no such file/);
    expect(await refusal(readTable(import.meta.dirname))).toMatch(/folder/);
  });
});

describe("columns", () => {
  const table = tableFromRows([{ "TV Spend": 1, tv: 2, TV: 3 }, JSON.parse('{"__proto__": 4}')]);

  test("are found by their exact name first, and else loosely", () => {
    expect(["tv_spend", "tv", "TV", "t"].map((name) => findColumn(table, name)?.cell(0))).toEqual([
      1,
      2,
      3,
      undefined,
    ]);
    expect([0, 1].map(findColumn(table, "__proto__").cell)).toEqual(["", 4]);
  });

  test("are never picked from two of one name", async () => {
    expect(await refusal(() => findColumn(table, "Tv"))).toMatch(/2 columns are named "Tv"/);
  });
});

describe("workbooks", () => {
  const data = {
    name: "R&D data",
    rows: [["Report"], [], ["date", "tv"], [new Date("2024-01-01"), 5], ["2024-01-08", "#REF!"]],
  };
  const read = [CLEAN[0], ["2024-01-01", 5], ["2024-01-08", "#REF!"]];
  const other = {
    name: "Other",
    rows: [
      ["date", "radio"],
      ["2024-01-01", 7],
    ],
  };

  test("keep dates, numbers and error cells", async () => {
    expect(await cells(writeWorkbook([data]))).toEqual(read);
  });

  test.each([[{ sheet: "r&d DATA" }], [{ sheet: 2 }], [{ expect: ["date", "tv"] }]])(
    "give the sheet for %j",
    async (options) => {
      expect(await cells(writeWorkbook([other, data]), options)).toEqual(read);
    },
  );

  test("pass over hidden and empty sheets", async () => {
    expect(
      await cells(writeWorkbook([{ ...other, hidden: true }, { name: "Blank", rows: [] }, data])),
    ).toEqual(read);
  });

  test("ask for the sheet where two could be meant, or the one named is absent", async () => {
    const book = writeWorkbook([data, { ...data, name: "Copy" }]);
    expect(await refusal(cells(book, { expect: ["tv"] }))).toMatch(
      /"R&D data" and "Copy" could each be the data. Set `sheet`/,
    );
    expect(await refusal(cells(book))).toMatch(/`mmm init` as --sheet/);
    expect(await refusal(cells(book, { sheet: "Sales" }))).toMatch(/no sheet "Sales"/);
  });

  test("are refused when damaged, or when they are another archive", async () => {
    expect(await refusal(cells(writeWorkbook([data]).subarray(0, 400)))).toMatch(/damaged/);
    expect(await refusal(cells(writeWorkbook([data], () => 10)))).toMatch(/damaged/);
    expect(await refusal(cells(writeZip([["content.xml", "<a/>"]])))).toMatch(/not an .xlsx workbook/);
  });
});
