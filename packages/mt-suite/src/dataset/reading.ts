import { anchor, identical, property, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { cleanInput, inputOf, READ, shuffleColumns, shuffleRows, wideSheet } from "./sheets.ts";
import { dataOf, recipes, type Truth, truthOf } from "./truth.ts";

export const readsTruth = anchor({
  id: "dataset.reads-by-name",
  claim:
    "Each channel gets exactly the spend and exposure columns that its config names, wherever they stand.",
  basis: "theorem",
  cost: "slow",
  runs: 100,
  mustSucceed: true,
  operation: READ,
  source: recipes(),
  input: (recipe) => inputOf(truthOf(recipe), shuffleColumns(wideSheet(truthOf(recipe)), recipe.seed)),
  expect: (read: Truth, recipe) => identical(dataOf(read), truthOf(recipe)),
});

export const rowOrder = property({
  id: "dataset.row-order",
  claim: "The order of the rows changes nothing, not even the order of the regions.",
  basis: "theorem",
  cost: "slow",
  runs: 60,
  mustSucceed: true,
  operations: [READ],
  source: fc.record({ recipe: recipes(), order: seeds() }),
  async check({ recipe, order }, { call }) {
    const truth = truthOf(recipe);
    return identical(
      await call(READ, inputOf(truth, shuffleRows(wideSheet(truth), order))),
      await call(READ, cleanInput(recipe)),
    );
  },
});

export const emptyMeansZero = anchor({
  id: "dataset.empty-means-zero",
  claim: "Under `emptySpend: zero`, an empty cell of spend or exposure is the same as a 0.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: READ,
  source: recipes(),
  input(recipe) {
    const truth = truthOf(recipe);
    const sheet = wideSheet(truth).map((row) =>
      row.map((cell, i) => (cell === "0" && i < row.length - 1 ? "" : cell)),
    );
    return inputOf(truth, sheet, { emptySpend: "zero" });
  },
  expect: (read: Truth, recipe) => identical(dataOf(read), truthOf(recipe)),
});

const EVENTS = ["", "", "easter", "easter sale"];

function eventsOf(seed: number, rows: number): string[] {
  const random = randomFrom(seed);
  return Array.from(
    { length: rows },
    (_, row) => EVENTS[row < EVENTS.length ? row : random.below(EVENTS.length)],
  );
}

export const textControls = anchor({
  id: "dataset.text-controls",
  claim:
    "A text control becomes a 0/1 indicator for each of its values, with none for the rows that have no value.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: READ,
  source: recipes(),
  input(recipe) {
    const truth = truthOf(recipe);
    const events = ["event", ...eventsOf(recipe.seed, truth.kpi.length)];
    const sheet = wideSheet(truth).map((row, i) => [...row, events[i]]);
    return inputOf(truth, shuffleRows(sheet, recipe.seed), { controls: ["event"] });
  },
  expect({ controls, kpi }: Truth, { seed }) {
    const indicator = (level: string) => eventsOf(seed, kpi.length).map((event) => Number(event === level));
    return identical(
      controls,
      ["easter", "easter sale"].map((level) => ({ name: `event=${level}`, values: indicator(level) })),
    );
  },
});
