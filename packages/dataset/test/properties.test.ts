import { InputError } from "@mmm/core";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocument } from "../src/document/read.ts";
import {
  guessConfig,
  inspectDataset,
  parseConfig,
  readDates,
  readNumbers,
  tableFromRows,
} from "../src/index.ts";
import { splitCsv } from "../src/table/csv.ts";
import { cellsOf } from "../src/table/grid.ts";
import { cells, csv, day, load, sales, spend } from "./samples.ts";
import { writeWorkbook } from "./write-workbook.ts";

const scale = Number(process.env.MMM_SCALE ?? 1);
const runs = (count) => ({ seed: Number(process.env.MMM_SEED ?? 1), numRuns: count * scale });
const from = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(""));

/** The job's result, or nothing if it ends in an InputError that has something to say. Any other error fails. */
async function resultOrRefusal(job) {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/\w+ \w+.*[.?)]$/);
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
  }
}

const numberLike = from(..."0123456789.,-() $€%E+'", "000", "e308", "NA");
const dateLike = from(..."0123/-. WT:", "2024", "31", "12", "Jan", "Z", "45322");

test("any cells give finite numbers, or a problem for each that is not empty", () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(numberLike, fc.string({ unit: "binary" }), fc.double()), {
        minLength: 1,
        maxLength: 4,
      }),
      (texts) => {
        const table = tableFromRows(texts.map((text) => ({ text })));
        const { values, problems } = readNumbers(table, table.columns[0]);
        const lost = texts.filter((text, row) => /\d/.test(String(text)) && Number.isNaN(values[row]));
        expect(values.some((value) => Math.abs(value) === Infinity)).toBe(false);
        if (lost.length > 0) expect(problems).not.toEqual([]);
      },
    ),
    runs(1500),
  );
});

test("any double that JavaScript prints is read back exactly", () => {
  fc.assert(
    fc.property(fc.double({ min: -1e100, max: 1e100, noNaN: true }), (value) => {
      const table = tableFromRows([{ text: String(value) }]);
      expect(readNumbers(table, table.columns[0]).values[0]).toBe(value + 0);
    }),
    runs(500),
  );
});

test("any cells give real dates, or a problem for each that is not empty", () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(dateLike, fc.string()), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      (texts, series) => {
        const table = tableFromRows(texts.map((text) => ({ text })));
        const { values, problems } = readDates(table, table.columns[0], { series });
        for (const date of values.filter(Boolean)) expect(day(0, date)).toBe(date);
        if (texts.some((text, row) => /\d/.test(text) && !values[row])) expect(problems).not.toEqual([]);
      },
    ),
    runs(1500),
  );
});

test("well-formed CSV is split as csv-parse splits it", () => {
  const field = from(...'ab,;" \n\r\té').map((text) => `x${text}x`);
  fc.assert(
    fc.property(
      fc.array(fc.array(field, { minLength: 1, maxLength: 4 }), { maxLength: 4 }),
      fc.constantFrom(..."\t,;|"),
      (rows, delimiter) => {
        const written = (cell) =>
          cell.includes(delimiter) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
        const text = rows.map((row) => row.map(written).join(delimiter)).join("\r\n");
        const grid = splitCsv(Buffer.from(text), delimiter, "a.csv");
        const ours = Array.from({ length: grid.rows }, (_, row) => cellsOf(grid, row));
        expect(ours).toEqual(parse(text, { delimiter, relax_column_count: true }));
      },
    ),
    runs(400),
  );
});

test("any bytes give a table or a clear error", async () => {
  const texts = fc
    .array(from(...'a1,;\t"\n\r ', "sep=", "Total", "\ufeff"))
    .map((lines) => Buffer.from(lines.join("\n")));
  const isTable = async (bytes) => {
    const rows = await resultOrRefusal(() => cells(bytes));
    if (rows) expect(rows[0].length).toBeGreaterThan(0);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 60 }), texts), isTable), runs(400));
});

const damaged = (bytes, insert) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length), fc.nat(12), insert), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (all, [at, cut, added]) =>
          Buffer.concat([all.subarray(0, at), Buffer.from(added), all.subarray(at + cut)]),
        bytes,
      ),
    );

test("a damaged workbook gives its own table or a clear error, never another table", async () => {
  const book = writeWorkbook([
    {
      name: "A",
      rows: [
        ["date", "tv"],
        ["2024-01-01", 5],
      ],
    },
  ]);
  const flipped = fc
    .tuple(fc.integer({ min: 4, max: book.length - 1 }), fc.nat(255))
    .map(([at, byte]) => Buffer.from(book).fill(byte, at, at + 1));
  const isSame = async (bytes) => {
    const rows = await resultOrRefusal(() => cells(bytes));
    if (rows)
      expect(rows).toEqual([
        ["date", "tv"],
        ["2024-01-01", 5],
      ]);
  };
  await fc.assert(fc.asyncProperty(flipped, isSame), runs(150));
});

test("a damaged data file gives finite data or a clear error, with a config and without", async () => {
  const text = csv("date,geo,sales,tv_spend,price", 28, (i) => [
    day(7 * (i % 14)),
    i < 14 ? "N" : "S",
    sales(i),
    spend(i),
    i % 5,
  ]);
  const settings = { geo: "geo", channels: { tv: { spend: "tv_spend" } }, controls: ["price"] };
  const isSound = async (bytes) => {
    const dataset = await resultOrRefusal(() => load(bytes, settings));
    if (dataset) expect(JSON.stringify(inspectDataset(dataset))).not.toMatch(/null|NaN/);
    const guess = await resultOrRefusal(() => guessConfig("a.csv", { content: bytes }));
    if (guess)
      expect(await parseDocument(guess.toYaml("a.csv"), "a.yaml")).toEqual({ format: 1, ...guess.config });
  };
  await fc.assert(fc.asyncProperty(damaged(Buffer.from(text), from(...'019,\n"-.x')), isSound), runs(200));
});

test("any document gives a config or a clear error", async () => {
  const yaml =
    "data: [a.csv, {file: b.csv}]\ndate: d\nkpi: &k k\nchannels:\n  tv: { spend: *k, roi: [1, 2] }\nplan: { scenario: { tv: 2x } }\n";
  const isConfig = async (bytes) => {
    const config = await resultOrRefusal(async () =>
      parseConfig(await parseDocument(bytes.toString(), "a.yaml")),
    );
    if (config) expect(parseConfig(JSON.parse(JSON.stringify(config)))).toEqual(config);
  };
  const texts = fc.oneof(
    damaged(Buffer.from(yaml), from(..."[]{}:,&*!-\"'\n 1a", "<<", "null")),
    fc.json().map(Buffer.from),
  );
  await fc.assert(fc.asyncProperty(texts, isConfig), runs(400));
});
