import { allOf, atMost, close, identical, property, seeds } from "@mmm/metamorphic";
import { dot, sum } from "../arithmetic.ts";
import { effect, inMoney, prediction, remainder, scaled } from "../model/definition.ts";
import type { Data } from "../model/types.ts";
import { readCsv } from "../report/read-csv.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { times } from "../sampler/targets.ts";

type Figures<Key extends string> = Readonly<Record<Key, number>> & { readonly name: string };

interface Truth {
  readonly channels: readonly Figures<"spend" | "contribution" | "roi" | "marginalRoi" | "decay" | "half">[];
  readonly regions: readonly {
    readonly name: string;
    readonly channels: readonly Figures<"contribution">[];
  }[];
  readonly baseline: { readonly contribution: number };
  readonly residualSd: number;
}

const [PERIODS, NAMES] = [40, ["print", "cinema"]];

function tableOf(text: string) {
  const [header, ...rows] = readCsv(text);
  const cells = (name: string) => rows.map((row) => row[header.indexOf(name)]);
  return { header, cells, numbers: (name: string) => cells(name).map(Number) };
}

function dataOf(text: string, cadence: Data["cadence"]): Data {
  const { header, cells, numbers } = tableOf(text);
  const ones = cells("revenue").map(() => 1);
  return {
    ...{ cadence, dates: cells(header[0]).slice(0, PERIODS), geos: [...new Set(cells("region"))] },
    ...{ population: numbers("population"), kpi: numbers("revenue"), kpiValue: ones, organic: [] },
    channels: NAMES.map((name) => ({
      name,
      spend: numbers(`${name}_spend`),
      exposure: numbers(`${name}_impressions`),
    })),
    controls: [{ name: "price_index", values: numbers("price_index") }],
  };
}

/** What is left of a series once the columns have explained what they can, by Gram and Schmidt's method. */
function unexplained(series: number[], [first, ...rest]: readonly number[][]): number[] {
  if (!first) return series;
  const without = (own: number[]) =>
    own.map((value, i) => value - (first[i] * dot(own, first)) / dot(first, first));
  return unexplained(without(series), rest.map(without));
}

/** Each region's return is over its own spend, and the regions add up. */
function accounts({ channels, regions }: Truth, spendIn: (channel: string, region: string) => number[]) {
  return channels.map(({ name, spend, contribution, roi }, c) => {
    const spent = regions.map((region) => sum(spendIn(name, region.name)));
    const parts = regions.map((region) => region.channels[c]);
    return [
      // A file has six significant digits or more.
      close(
        [spend, contribution, roi * spend],
        [sum(spent), sum(parts.map((own) => own.contribution)), contribution],
        { rtol: 1e-5 },
      ),
      close(
        parts,
        parts.map((own, g) => ({ ...own, name, roi: own.contribution / spent[g] })),
        { rtol: 1e-5 },
      ),
    ];
  });
}

export const simulateTruth = property({
  ...COMMANDS,
  id: "commands.simulate-truth",
  claim:
    "The truth that `mmm simulate` writes and prints is that of its data. With no noise, what it credits to the channels leaves exactly a baseline of the config's model.",
  basis: "theorem",
  runs: 4,
  source: seeds(),
  async check(seed, { call }) {
    const { oneOf, between } = diceFor({ seed }, "command");
    const cadence = oneOf("weekly", "monthly");
    const size = { seed, cadence, periods: PERIODS, geos: oneOf(2, 3), channels: NAMES.join(), controls: 1 };
    const runs = { exact: { noise: 0 }, noisy: { noise: between(0.02, 0.1) }, other: { market: "drift" } };
    const { printed, files } = await call<Ran>("results.commands", {
      files: {},
      commands: Object.entries(runs).map(([name, own]) => [
        "simulate",
        ...argsOf({ ...size, ...own, out: `./${name}` }),
      ]),
    });
    if (printed.some(({ code }) => code !== 0)) return printed.map((own) => obeys(own, {}));
    const truths = Object.keys(runs).map((name) => jsonOf<Truth>(files[`${name}/truth.json`]));
    const [truth, noisy] = truths;
    const [data, shaken] = ["exact", "noisy"].map((name) => dataOf(files[`${name}/data.csv`], cadence));
    const stated = (key: string) =>
      Number(new RegExp(`^${key}: (\\d+)`, "m").exec(files["exact/config.yaml"])?.[1]);
    const s = scaled({ data, spec: { maxLag: stated("maxLag"), seasonality: stated("seasonality") } });
    const inRegion = (g: number) => data.kpi.map((_, row) => Number(Math.floor(row / PERIODS) === g));
    const media = truth.channels.map((own, c) => {
      const plain = inMoney(s, effect(s, c, { ...own, beta: data.geos.map(() => 1) }));
      return {
        ...own,
        beta: truth.regions.map(({ channels }, g) => channels[c].contribution / dot(plain, inRegion(g))),
      };
    });
    const left = unexplained(remainder(s, media), [...data.geos.map((_, g) => inRegion(g)), ...s.terms]);
    const noise = times(PERIODS, (t) =>
      sum(data.kpi.map((kpi, row) => (row % PERIODS === t ? shaken.kpi[row] - kpi : 0))),
    );
    return allOf({
      model: identical(/^model: basic$/m.test(files["exact/config.yaml"]), true),
      // Each row's KPI is rounded to a hundredth, and is over 10,000.
      exact: atMost(inMoney(s, left).map(Math.abs), 1),
      baseline: close(
        truth.baseline.contribution + sum(media.map((own) => own.contribution)),
        sum(data.kpi),
        { rtol: 1e-6 },
      ),
      marginal: compared(
        truth.channels,
        NAMES.map((channel) => ({
          marginalRoi: prediction(s, media, { channel, estimand: "tangent", from: 0, to: 1 }),
        })),
      ),
      noise: close(noisy.residualSd, Math.sqrt(dot(noise, noise) / PERIODS), { rtol: 1e-4 }),
      accounts: Object.keys(runs).map((name, i) => {
        const { cells, numbers } = tableOf(files[`${name}/data.csv`]);
        return accounts(truths[i], (channel, region) =>
          numbers(`${channel}_spend`).filter((_, row) => cells("region")[row] === region),
        );
      }),
      printed: truths.map(({ channels }, i) => {
        const read = readerOf("mmm simulate", printed[i].stdout);
        read.table(
          "Channel Spend True ROI Marginal ROI",
          channels.map((own) => [own.name, own.spend, own.roi, own.marginalRoi, own.decay, own.half]),
        );
        return read.comparisons;
      }),
    });
  },
});
