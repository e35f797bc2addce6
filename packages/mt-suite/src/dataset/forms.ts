import { anchor, identical } from "@mmm/metamorphic";
import fc from "fast-check";
import { configOf, csv, type Input, keyNames, READ, type Sheet, wideSheet } from "./sheets.ts";
import { DATE_SPELLINGS, type DateSpelling, NUMBER_SPELLINGS, type NumberSpelling } from "./spellings.ts";
import { dataOf, type Recipe, recipes, type Truth, truthOf } from "./truth.ts";

const ENCODINGS = {
  utf8: (text: string) => Buffer.from(text),
  utf8Marked: (text: string) => Buffer.from(`\ufeff${text}`),
  utf16: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16BigEndian: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  windows1252: (text: string) => Buffer.from(text.replaceAll("€", "\x80"), "latin1"),
};

/** What people and spreadsheets put around a table. They apply in this order. */
const CLUTTER = {
  shouting: ([header, ...rows]: Sheet) => [header.map((name) => ` ${name.toUpperCase()} `), ...rows],
  total: (sheet: Sheet) => [...sheet, sheet[0].map((_, i) => (i === 0 ? "Total" : "99999"))],
  index: (sheet: Sheet) => sheet.map((row, i) => [i === 0 ? "" : String(i - 1), ...row]),
  blankColumns: (sheet: Sheet) => sheet.map((row) => [row[0], "", ...row.slice(1), ""]),
  blankRows: (sheet: Sheet) => [...sheet.slice(0, 3), sheet[0].map(() => ""), [], ...sheet.slice(3), []],
  footnote: (sheet: Sheet) => [...sheet, ["Source: finance, unaudited"]],
  title: (sheet: Sheet) => [["Media report"], ["Exported", "2024-01-31"], [], ...sheet],
};

export interface Form {
  readonly delimiter: string;
  readonly newline: string;
  readonly statesDelimiter: boolean;
  readonly encoding: keyof typeof ENCODINGS;
  readonly clutter: readonly (keyof typeof CLUTTER)[];
  readonly numbers: NumberSpelling;
  readonly dates: DateSpelling;
}

const keyOf = <T extends object>(options: T) => Object.keys(options) as (keyof T)[];

export const forms = (): fc.Arbitrary<Form> =>
  fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    statesDelimiter: fc.boolean(),
    encoding: fc.constantFrom(...keyOf(ENCODINGS)),
    clutter: fc.subarray(keyOf(CLUTTER)),
    numbers: fc.constantFrom(...keyOf(NUMBER_SPELLINGS)),
    dates: fc.constantFrom(...keyOf(DATE_SPELLINGS)),
  });

function saveAs({ recipe, form }: { recipe: Recipe; form: Form }): Input {
  const truth = truthOf(recipe);
  const [header, ...rows] = wideSheet(truth);
  const keys = keyNames(truth).length;
  const spell = (cell: string, i: number) =>
    i === 0 ? DATE_SPELLINGS[form.dates].write(cell) : i < keys ? cell : NUMBER_SPELLINGS[form.numbers](cell);
  const sheet = form.clutter.reduce<Sheet>(
    (sheet, name) => CLUTTER[name](sheet),
    [header, ...rows.map((row) => row.map(spell))],
  );
  const text =
    (form.statesDelimiter ? `sep=${form.delimiter}${form.newline}` : "") +
    csv(sheet, form.delimiter, form.newline);
  return {
    config: configOf(truth),
    files: [{ name: "data.csv", base64: ENCODINGS[form.encoding](text).toString("base64") }],
  };
}

export const fileForms = anchor({
  id: "dataset.file-forms",
  claim:
    "Separators, encodings, titles, totals and spellings of numbers and dates, in any mix, change no value.",
  basis: "theorem",
  cost: "slow",
  runs: 150,
  mustSucceed: true,
  operation: READ,
  source: fc.record({ recipe: recipes(), form: forms() }),
  input: saveAs,
  expect: (read: Truth, { recipe }) => identical(dataOf(read), truthOf(recipe)),
});
