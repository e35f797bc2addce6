import { anchor, isTrue, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { inputOf, READ, wideSheet } from "./sheets.ts";
import { type Recipe, recipes, truthOf } from "./truth.ts";

/** Damages a sheet in place at a row, and gives what the refusal must mention. The header is row 1. */
type Fault = (sheet: string[][], row: number, recipe: Recipe) => string[];

const setCell =
  (text: string, nameOf: (recipe: Recipe) => string, ...mentions: string[]): Fault =>
  (sheet, row, recipe) => {
    sheet[row][sheet[0].indexOf(nameOf(recipe))] = text;
    return [`row ${row + 1}, column ${JSON.stringify(nameOf(recipe))}`, ...mentions];
  };

const fillColumn =
  (text: string, nameOf: (recipe: Recipe) => string, mention: string): Fault =>
  (sheet, _, recipe) => {
    for (const row of sheet.slice(1)) row[sheet[0].indexOf(nameOf(recipe))] = text;
    return [JSON.stringify(nameOf(recipe)), mention];
  };

const CELL_FAULTS = {
  emptyKpi: setCell("", () => "sales"),
  emptySpend: setCell("", ({ channels }) => channels[0], "emptySpend"),
  negativeSpend: setCell("-12.5", ({ channels }) => channels[1], "negative"),
  textAmongNumbers: setCell("12 approx", () => "price", "12 approx"),
} satisfies Record<string, Fault>;

const FAULTS = {
  ...CELL_FAULTS,
  repeatedDate: (sheet, row) => [`row ${sheet.push(sheet[row])}`, sheet[row][0]],
  missingPeriod: (sheet, row) => [sheet.splice(row, 1)[0][0], "missing"],
  absentColumn: (sheet) => {
    sheet[0][sheet[0].indexOf("sales")] = "sale";
    return ['"sales"', '"sale"'];
  },
  noSpend: fillColumn("0", ({ channels }) => channels[1], "no spend"),
  constantKpi: fillColumn("7", () => "sales", "constant"),
  fewPeriods: (sheet, _, { periods }) => {
    sheet.push(...sheet.splice(1).filter((_, row) => row % periods < 6));
    return ["too few periods"];
  },
} satisfies Record<string, Fault>;

type Name = keyof typeof FAULTS;

function damage({ recipe, faults, row }: { recipe: Recipe; faults: readonly Name[]; row: number }) {
  const truth = truthOf(recipe);
  const sheet = wideSheet(truth);
  const mentions = faults.flatMap((name, i) => FAULTS[name](sheet, row + i, recipe));
  return { input: inputOf(truth, sheet), mentions };
}

const rows = fc.integer({ min: 2, max: 9 });

export const refusesFaults = refusal({
  id: "dataset.refuses-faults",
  claim:
    "A gap, a repeat, an empty or impossible cell, or a column that cannot inform a fit is refused, with its place.",
  basis: "theorem",
  cost: "slow",
  runs: 200,
  operation: READ,
  source: fc.record({
    recipe: recipes(),
    faults: fc.tuple(fc.constantFrom(...(Object.keys(FAULTS) as Name[]))),
    row: rows,
  }),
  input: (source) => damage(source).input,
  mentions: (source) => damage(source).mentions,
});

export const allAtOnce = refusal({
  id: "dataset.all-problems-at-once",
  claim: "One refusal names every fault of a file.",
  basis: "theorem",
  cost: "slow",
  operation: READ,
  source: fc.record({
    recipe: recipes(),
    faults: fc.subarray([...(Object.keys(CELL_FAULTS) as Name[]), "repeatedDate" as const], { minLength: 2 }),
    row: rows,
  }),
  input: (source) => damage(source).input,
  mentions: (source) => damage(source).mentions,
});

export const namesOverlaps = anchor({
  id: "dataset.names-overlaps",
  claim:
    "A constant control, a control that repeats another, and channels that move together each get a warning that names them.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: READ,
  source: fc.record({ recipe: recipes(), slope: fc.constantFrom(2, -3) }),
  input({ recipe, slope }) {
    const base = truthOf(recipe);
    const [[first, second], [price]] = [base.channels, base.controls];
    const truth = {
      ...base,
      channels: [first, { ...second, exposure: first.exposure.map((value) => 3 * value + 5e6) }],
      controls: [
        price,
        { name: "cost", values: price.values.map((value) => slope * value + 1000) },
        { name: "flat", values: price.values.map(() => 0.1) },
      ],
    };
    return inputOf(truth, wideSheet(truth), { seasonality: 0 });
  },
  expect({ findings }: { findings: { names: string[] }[] }, { recipe }) {
    const groups = [["flat"], ["price", "cost"], recipe.channels.slice(0, 2)];
    const isNamed = (group: readonly string[]) =>
      findings.some(({ names }) => group.every((name) => names.includes(name)));
    return groups.map((group) => isTrue(isNamed(group), `a warning names ${group.join(" and ")}`, findings));
  },
});
