import { anchor, identical, isTrue, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { configOf, csv, READ, wideSheet } from "./sheets.ts";
import { type Recipe, recipes, type Truth, truthOf } from "./truth.ts";

/** Regions of 1 and 3 people, so that the shares are exact. Each repeats the first one's figures for the first channel. */
function repeated(recipe: Recipe): Truth {
  const truth = truthOf({ ...recipe, geos: ["a", "b"] });
  const [first, ...others] = truth.channels;
  const repeat = (values: readonly number[]) => values.map((_, row) => values[row % recipe.periods]);
  return {
    ...truth,
    channels: [{ ...first, spend: repeat(first.spend), exposure: repeat(first.exposure) }, ...others],
    controls: [{ name: "people", values: truth.kpi.map((_, row) => (row < recipe.periods ? 1 : 3)) }],
  };
}

export const nationalSpend = anchor({
  id: "dataset.national-spend",
  claim:
    "A national channel is counted once and split by population. Without the setting, its repeated spend is questioned.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: READ,
  source: fc.record({ recipe: recipes(), national: fc.constantFrom(true, true, false) }),
  input({ recipe, national }) {
    const truth = repeated(recipe);
    const channels = truth.channels.map(({ name }, c) => [
      name,
      { spend: name, exposure: `${name} impressions`, ...(national && c === 0 && { national }) },
    ]);
    return {
      config: {
        ...configOf(truth),
        channels: Object.fromEntries(channels),
        population: "people",
        controls: [],
      },
      files: [{ name: "data.csv", text: csv(wideSheet(truth)) }],
    };
  },
  expect(
    { channels, findings }: Truth & { findings: { kind: string; names: string[] }[] },
    { recipe, national },
  ) {
    const [first, second] = repeated(recipe).channels;
    const share = (value: number, row: number) =>
      national ? value * (row < recipe.periods ? 0.25 : 0.75) : value;
    return [
      identical(
        [channels[0].spend, channels[0].exposure, channels[1].spend],
        [first.spend.map(share), first.exposure.map(share), second.spend],
      ),
      identical(
        findings.filter(({ kind }) => kind === "repeated-spend").flatMap(({ names }) => names),
        national ? [] : [first.name],
      ),
    ];
  },
});

export const kpiParts = anchor({
  id: "dataset.no-control-from-kpi",
  claim:
    "A share of the KPI and a count of the weeks are never guessed to be controls, whatever their names.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operation: "dataset.guess",
  source: fc.record({ seed: seeds(), percent: fc.constantFrom(-9, 3, 20) }),
  input({ seed, percent }) {
    const truth = truthOf({ seed, cadence: "weekly", periods: 60, geos: [], channels: ["tv_spend"] });
    const random = randomFrom(seed);
    const controls = [
      ...truth.controls,
      {
        name: "x1",
        values: truth.kpi.map((value) => Math.round((value * percent * (990 + random.below(20))) / 1e5)),
      },
      { name: "x2", values: truth.kpi.map((_, t) => 1 + ((t + seed) % 52)) },
    ];
    return { name: "data.csv", text: csv(wideSheet({ ...truth, controls })) };
  },
  expect: ({ config }: { config: { controls?: string[] } }) =>
    isTrue(config.controls?.join() === "price", "price is the only control", config),
});
