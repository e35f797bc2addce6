import { allOf, anchor, identical, isTrue, listOf, relation } from "@mmm/metamorphic";
import fc from "fast-check";

interface Reading {
  readonly name: string;
  readonly key?: string;
  readonly kpi?: number[];
  readonly spend?: Record<string, number[]>;
  readonly studies?: string[];
  readonly problems?: string[];
}

const WEEKS = 30;
const CONFIG = {
  date: "week",
  kpi: "sales",
  model: "basic",
  maxLag: 0,
  seasonality: 0,
  channels: { tv: { spend: "tv" }, radio: { spend: "radio" } },
};

const dateOf = (week: number) => new Date(Date.UTC(2024, 0, 1 + 7 * week)).toISOString().slice(0, 10);
const nameOf = (b: number) => `Brand ${"abcd"[b]}`;

/** Whole numbers that differ by brand, week and column. */
const series = (seed: number, base: number) =>
  Array.from({ length: WEEKS }, (_, t) => base + (((seed + base) * (t + 3) + 11 * t ** 2) % 97));

const brand = fc.record({
  seed: fc.nat(80),
  /** Every other row spells it in capitals. */
  shouts: fc.boolean(),
  fault: fc.constantFrom("none", "none", "no radio", "bad cell"),
});
type Brand = typeof brand extends fc.Arbitrary<infer T> ? T : never;

function columnsOf({ seed, fault }: Brand, b: number) {
  const radio = series(seed + b, 200).map((spend) => (fault === "no radio" ? 0 : spend));
  return { sales: series(seed + b, 5000), tv: series(seed + b, 300), radio };
}

/** The brands' rows come week by week, as an export gives them. */
function csvOf(brands: readonly Brand[]): string {
  const columns = brands.map(columnsOf);
  const rows = Array.from({ length: WEEKS }, (_, t) =>
    brands.map(({ shouts, fault }, b) => {
      const { sales, tv, radio } = columns[b];
      const name = shouts && t % 2 ? nameOf(b).toUpperCase() : nameOf(b);
      return [dateOf(t), name, fault === "bad cell" && t === 4 ? "lots" : sales[t], tv[t], radio[t]].join();
    }),
  );
  return ["week,brand,sales,tv,radio", ...rows.flat()].join("\n");
}

const studyOf = (b: number, id = `study ${b}`) => ({
  ...{ id, brand: nameOf(b), channel: "tv", estimate: 2, se: 0.5 },
  ...{ estimand: "secant", from: 0, to: 1, credibility: 1 },
  ...{ start: dateOf(10), end: dateOf(14) },
});

const sound = brand.map((own): Brand => ({ ...own, fault: "none" }));
const onFiles = { basis: "theorem", cost: "slow", operation: "batch.read" } as const;

export const ownRows = anchor({
  ...onFiles,
  id: "batch.own-rows",
  claim:
    "In a file of many brands, each gets its own rows and studies, however its name is cased, and the channels that it used. A bad cell fails its brand alone, by its row in the file.",
  source: fc.tuple(sound, listOf(brand, 2, 3)).map(([first, rest]) => [first, ...rest]),
  input: (brands) => ({ csv: csvOf(brands), config: CONFIG, studies: brands.map((_, b) => studyOf(b)) }),
  expect: (readings: Reading[], brands) => [
    identical(
      readings.map(({ name }) => name),
      brands.map((_, b) => nameOf(b)),
    ),
    ...brands.map((own, b) => {
      const { kpi, spend, studies, problems = [] } = readings[b] ?? {};
      if (own.fault === "bad cell")
        return isTrue(
          problems.join().includes(`row ${2 + 4 * brands.length + b},`),
          "the row is named",
          problems,
        );
      const { sales, tv, radio } = columnsOf(own, b);
      return identical(
        { kpi, spend, studies, problems },
        {
          kpi: sales,
          spend: own.fault === "no radio" ? { tv } : { tv, radio },
          studies: [`study ${b}`],
          problems: [],
        },
      );
    }),
  ],
});

const portfolioOf = (brands: readonly Brand[]) => ({
  csv: csvOf(brands),
  config: CONFIG,
  studies: [studyOf(0), studyOf(1)],
  seed: 1,
  build: "1",
});
type Portfolio = ReturnType<typeof portfolioOf>;

/** Each change, with whether it touches the first brand, and whether the second. */
const CHANGES = {
  cell: [true, false, (own: Portfolio) => ({ csv: own.csv.replace(/\n(.*)/, "\n$15") })],
  decimals: [
    true,
    false,
    (own: Portfolio) => ({
      csv: own.csv.replace(/(?<=\n.*,)[^,\n]+(?=\n|$)/, (cell) => `${Number(cell) + 0.001}`),
    }),
  ],
  study: [true, false, (own: Portfolio) => ({ studies: [...own.studies, studyOf(0, "new")] })],
  order: [
    false,
    false,
    (own: Portfolio) => ({
      csv: own.csv.replace(/\n(.*)/s, (_, rows) => `\n${rows.split("\n").reverse().join("\n")}`),
    }),
  ],
  limits: [true, true, () => ({ config: { ...CONFIG, plan: { max: 2 } } })],
  seed: [true, true, () => ({ seed: 2 })],
  chains: [true, true, () => ({ sampling: { chains: 3 } })],
  warmup: [true, true, () => ({ sampling: { warmup: 50 } })],
  draws: [true, true, () => ({ sampling: { draws: 50 } })],
  "as of": [true, true, () => ({ asOf: "2026-01-01" })],
  build: [true, true, () => ({ build: "2" })],
} as const;

export const rerun = relation({
  ...onFiles,
  id: "batch.rerun",
  claim:
    "A brand is run again exactly when its own data or studies, the config, the sampling or the code has changed. Another brand's rows or studies, and the order of rows, are no change.",
  runs: 60,
  source: fc.tuple(sound, sound).map(portfolioOf),
  change: fc.constantFrom<keyof typeof CHANGES>(
    "cell",
    "decimals",
    "decimals",
    "decimals",
    "study",
    "study",
    "study",
    "order",
    "limits",
    ...(["seed", "chains", "warmup", "draws", "as of"] as const),
    "build",
    "build",
  ),
  followUp: (portfolio, change) => ({ ...portfolio, ...CHANGES[change][2](portfolio) }),
  expect: (before: Reading[], after: Reading[], { change }) =>
    allOf({
      read: isTrue(
        [...before, ...after].every(({ key }) => key),
        "every brand is read",
        after,
      ),
      changed: identical(
        before.map(({ key }, b) => key !== after[b].key),
        CHANGES[change].slice(0, 2),
      ),
    }),
});
