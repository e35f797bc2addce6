import type { Config } from "@mmm/dataset";
import { shuffled } from "@mmm/metamorphic";
import { writeWorkbook } from "../../packages/dataset/test/write-workbook.ts";
import { addDays } from "../../packages/mt-suite/src/calendar.ts";
import { csv, type Sheet, shuffleColumns } from "../../packages/mt-suite/src/dataset/sheets.ts";
import { DATE_SPELLINGS, isoWeek, NUMBER_SPELLINGS } from "../../packages/mt-suite/src/dataset/spellings.ts";

/** A sample saved another way: its files, and what its config must then say. */
export interface Saved {
  readonly files: Readonly<Record<string, string | Buffer>>;
  readonly settings?: Partial<Config>;
}

type Form = (sheet: Sheet, config: Config) => Saved;

const one = (content: string | Buffer, settings?: Saved["settings"]): Saved => ({
  files: { data: content },
  settings,
});
const isNumber = (cell: string) => /^-?\d+(\.\d+)?$/.test(cell);
const mapBody = ([header, ...rows]: Sheet, change: (cell: string, name: string) => string): Sheet => [
  header,
  ...rows.map((row) => row.map((cell, i) => change(cell, header[i]))),
];
const withNumbers = (sheet: Sheet, write: (text: string) => string) =>
  mapBody(sheet, (cell) => (isNumber(cell) ? write(cell) : cell));
const withDates = (sheet: Sheet, { date }: Config, write: (date: string) => string) =>
  mapBody(sheet, (cell, name) => (name === date ? write(cell) : cell));
const typed = (sheet: Sheet) =>
  sheet.map((row) =>
    row.map((cell) => (isNumber(cell) ? Number(cell) : /^\d{4}-/.test(cell) ? new Date(cell) : cell)),
  );
const mediaOf = ({ channels }: Config) =>
  Object.values(channels).flatMap(({ spend, exposure }) => (exposure ? [spend, exposure] : [spend]));
const pickColumns = (sheet: Sheet, keep: (name: string) => boolean) =>
  sheet.map((row) => row.filter((_, i) => keep(sheet[0][i])));

const long: Form = (sheet, config) => {
  const [header, ...rows] = pickColumns(sheet, (name) => !mediaOf(config).includes(name));
  const channels = Object.entries(config.channels);
  const body = rows.flatMap((row, i) =>
    channels.map(([name, { spend, exposure = spend }]) => [
      ...row,
      name,
      ...[spend, exposure].map((column) => sheet[i + 1][sheet[0].indexOf(column)]),
    ]),
  );
  const columns = channels.map(([name, { exposure }]) => [
    name,
    { spend: "cost", ...(exposure && { exposure: "views" }) },
  ]);
  return one(csv([[...header, "platform", "cost", "views"], ...body]), {
    channelColumn: "platform",
    channels: Object.fromEntries(columns),
  });
};

/** With each week's media on one of its days, which keeps the sums exact. */
const separate =
  (days: number): Form =>
  (sheet, config) => {
    const isMedia = (name: string) => mediaOf(config).includes(name);
    const [header, ...rows] = pickColumns(
      sheet,
      (name) => isMedia(name) || name === config.date || name === config.geo,
    );
    const onDay = (row: readonly string[], day: number, peak: number) =>
      row.map((cell, i) =>
        header[i] === config.date ? addDays(cell, day) : isMedia(header[i]) && day !== peak ? "0" : cell,
      );
    const body = rows.flatMap((row, i) =>
      Array.from({ length: days }, (_, day) => onDay(row, day, i % days)),
    );
    const files = { media: csv([header, ...body]), data: csv(pickColumns(sheet, (name) => !isMedia(name))) };
    return { files, settings: { data: ["media", "data"] } };
  };

const eachOf = <T>(prefix: string, options: Readonly<Record<string, T>>, form: (option: T) => Form) =>
  Object.entries(options).map(([name, option]): [string, Form] => [`${prefix} ${name}`, form(option)]);

export const FORMS: readonly (readonly [name: string, form: Form])[] = [
  ...eachOf(
    "separator",
    { semicolon: ";", tab: "\t", pipe: "|" },
    (delimiter) => (sheet) => one(csv(sheet, delimiter)),
  ),
  ...eachOf("numbers", NUMBER_SPELLINGS, (write) => (sheet) => one(csv(withNumbers(sheet, write)))),
  ...eachOf(
    "semicolons and numbers",
    NUMBER_SPELLINGS,
    (write) => (sheet) => one(csv(withNumbers(sheet, write), ";")),
  ),
  ...eachOf(
    "dates",
    DATE_SPELLINGS,
    ({ write }) =>
      (sheet, config) =>
        one(csv(withDates(sheet, config, write))),
  ),
  ["ISO weeks", (sheet, config) => one(csv(withDates(sheet, config, isoWeek)))],
  [
    "week endings",
    (sheet, config) => one(csv(withDates(sheet, config, (date) => addDays(date, 6))), { dateMarks: "end" }),
  ],
  ["CRLF", (sheet) => one(csv(sheet, ",", "\r\n"))],
  ["UTF-8 with a mark", (sheet) => one(`\ufeff${csv(sheet)}`)],
  ["UTF-16", (sheet) => one(Buffer.from(`\ufeff${csv(sheet, "\t", "\r\n")}`, "utf16le"))],
  [
    "Windows-1252",
    (sheet) =>
      one(
        Buffer.from(csv(withNumbers(sheet, NUMBER_SPELLINGS.euros), ";").replaceAll("€", "\x80"), "latin1"),
      ),
  ],
  ["sep= line", (sheet) => one(`sep=;\r\n${csv(sheet, ";", "\r\n")}`)],
  ["title rows", (sheet) => one(csv([["Media report"], ["Exported", "2024-01-31"], [], ...sheet]))],
  [
    "blank rows and columns",
    (sheet) =>
      one(csv(sheet.flatMap((row, i) => [["", ...row, ""], ...(i % 50 === 0 ? [[], ["", ""]] : [])]))),
  ],
  ["total row", (sheet) => one(csv([...sheet, sheet[0].map((_, i) => (i === 0 ? "Total" : "123456"))]))],
  ["index column", (sheet) => one(csv(sheet.map((row, i) => [i === 0 ? "" : String(i - 1), ...row])))],
  [
    "padded upper-case headers",
    ([header, ...rows]) => one(csv([header.map((name) => ` ${name.toUpperCase()} `), ...rows])),
  ],
  ["shuffled rows", ([header, ...rows]) => one(csv([header, ...shuffled(rows, 1)]))],
  ["shuffled columns", (sheet) => one(csv(shuffleColumns(sheet, 1)))],
  ["workbook of text", (sheet) => one(writeWorkbook([{ name: "Data", rows: sheet }]))],
  [
    "workbook with a cover sheet",
    (sheet) =>
      one(
        writeWorkbook([
          { name: "Cover", rows: [["Notes"]] },
          { name: "Data", rows: typed(sheet) },
        ]),
      ),
  ],
  [
    "workbook with a chosen sheet",
    (sheet) =>
      one(
        writeWorkbook([
          { name: "Old", rows: sheet.slice(0, 60) },
          { name: "New", rows: typed(sheet) },
        ]),
        { sheet: "New" },
      ),
  ],
  ["a row per channel", long],
  ["media in a file of its own", separate(1)],
  ["daily media", separate(7)],
];
