import { anchor, identical, property, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import {
  configOf,
  csv,
  type Input,
  inputOf,
  keyNames,
  keysOf,
  READ,
  type Sheet,
  shuffleRows,
} from "./sheets.ts";
import { dataOf, recipes, type Truth, truthOf } from "./truth.ts";

const longChannels = ({ channels }: Truth) => ({
  channelColumn: "channel",
  channels: Object.fromEntries(channels.map(({ name }) => [name, { spend: "cost", exposure: "views" }])),
});

/** A row for each date and channel, with the KPI and the control repeated on each. */
function longSheet(truth: Truth, omitsZeros: boolean): Sheet {
  const rows = truth.channels.flatMap(({ name, spend, exposure }) =>
    spend.flatMap((money, row) => {
      const values = [money, exposure[row], truth.kpi[row], truth.controls[0].values[row]];
      return omitsZeros && money === 0 ? [] : [[...keysOf(truth, row), name, ...values.map(String)]];
    }),
  );
  return [[...keyNames(truth), "channel", "cost", "views", "sales", "price"], ...rows];
}

export const longLayout = anchor({
  id: "dataset.long-layout",
  claim:
    "A row per date and channel, with or without the rows of no spend, gives what a column per channel does.",
  basis: "theorem",
  cost: "slow",
  runs: 80,
  mustSucceed: true,
  operation: READ,
  source: fc.record({ recipe: recipes(), omitsZeros: fc.boolean() }),
  input({ recipe, omitsZeros }) {
    const truth = truthOf(recipe);
    return inputOf(truth, shuffleRows(longSheet(truth, omitsZeros), recipe.seed), longChannels(truth));
  },
  expect: (read: Truth, { recipe }) => identical(dataOf(read), truthOf(recipe)),
});

export const summedRows = property({
  id: "dataset.summed-rows",
  claim: "A channel's rows of one date add up to the same double in any order.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: [READ],
  source: fc.record({ recipe: recipes(), order: seeds() }),
  async check({ recipe, order }, { call }) {
    const truth = truthOf(recipe);
    const [header, ...rows] = longSheet(truth, true);
    const cost = header.indexOf("cost");
    // Sevenths are not exact in binary, so their sum depends on its order.
    const campaigns = rows.flatMap((row) =>
      [1, 2, 4].map((part) => row.with(cost, String((Number(row[cost]) * part) / 7))),
    );
    const read = (sheet: Sheet) =>
      call(READ, inputOf(truth, sheet, { ...longChannels(truth), sum: ["cost", "views"] }));
    return identical(
      await read(shuffleRows([header, ...campaigns], order)),
      await read([header, ...campaigns]),
    );
  },
});

/** The KPI by period in one file, and in another the media by day, with a spare day at each end. */
function separateFiles(truth: Truth, seed: number, marksEnd: boolean): Input {
  const { dates, kpi, channels, controls } = truth;
  const random = randomFrom(seed);
  const isWeekly = addDays(dates[0], 7) === dates[1];
  const lengthOf = (date: string) => (isWeekly ? 7 : 32 - Number(addDays(date, 31).slice(8)));
  const periods = kpi.map((value, row) => {
    const [date, ...region] = keysOf(truth, row);
    return [marksEnd ? addDays(date, lengthOf(date) - 1) : date, ...region, String(value)];
  });
  const days = kpi.flatMap((_, row) => {
    const [date, ...region] = keysOf(truth, row);
    const [t, length] = [row % dates.length, lengthOf(date)];
    // Whole units go to the other days and the rest to one of them, so the sum is exact.
    const peak = random.below(length);
    const part = (total: number, day: number) => (total === 0 ? 0 : day === peak ? total - (length - 1) : 1);
    const [from, to] = [t === 0 ? -1 : 0, t === dates.length - 1 ? length + 1 : length];
    return Array.from({ length: to - from }, (_, i) => from + i).map((day) => {
      const media = channels.flatMap(({ spend, exposure }) => [
        part(spend[row], day),
        part(exposure[row], day),
      ]);
      return [addDays(date, day), ...region, ...[...media, controls[0].values[row]].map(String)];
    });
  });
  const header = [
    "day",
    ...keyNames(truth).slice(1),
    ...channels.flatMap(({ name }) => [name, `${name} impressions`]),
    "price",
  ];
  return {
    config: {
      ...configOf(truth),
      data: [{ file: "media.csv", date: "day" }, "kpi.csv"],
      ...(marksEnd && { dateMarks: "end" }),
    },
    files: [
      { name: "media.csv", text: csv(shuffleRows([header, ...days], seed)) },
      { name: "kpi.csv", text: csv([[...keyNames(truth), "sales"], ...periods]) },
    ],
  };
}

export const dailySpend = anchor({
  id: "dataset.daily-spend",
  claim:
    "Daily media in a file of its own adds up to the KPI's weeks or months, and a daily control is averaged.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: READ,
  source: fc.record({ recipe: recipes(["weekly", "weekly", "monthly"]), marksEnd: fc.boolean() }),
  input: ({ recipe, marksEnd }) => separateFiles(truthOf(recipe), recipe.seed, marksEnd),
  expect: (read: Truth, { recipe }) => identical(dataOf(read), truthOf(recipe)),
});
