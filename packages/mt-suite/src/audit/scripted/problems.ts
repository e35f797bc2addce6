// Problems for an audit whose refits are scripted. No model is fitted to them, so their numbers need follow none.
import type { Cadence, ChannelSpec, EvidenceTerm, ModelSpec, PlanRequest } from "@mmm/core";
import { shuffled } from "@mmm/metamorphic";
import { periodStart } from "../../calendar.ts";
import { diceFor } from "../../results/cases/recipe.ts";

export interface Channel {
  readonly name: string;
  readonly spend: number[];
  readonly exposure: number[];
  readonly frequency?: number[];
}

/** Row `g · dates.length + t` is period `t` of region `g`. */
export interface Data {
  readonly dates: string[];
  readonly cadence: Cadence;
  readonly geos: string[];
  readonly population: number[];
  readonly kpi: number[];
  readonly kpiValue: number[];
  readonly channels: Channel[];
  readonly organic: Pick<Channel, "name" | "exposure">[];
  readonly controls: { name: string; values: number[] }[];
  readonly history?: { periods: number; exposure: { name: string; values: number[] }[] };
}

export interface Problem {
  readonly data: Data;
  readonly national: readonly string[];
  readonly spec: ModelSpec;
  readonly evidence: readonly EvidenceTerm[];
  readonly request: PlanRequest;
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

export function problemOf(seed: number): Problem {
  const { oneOf, below, between, normal } = diceFor({ seed }, "problem");
  const often = () => below(2) === 0;
  const cadence = oneOf("weekly", "weekly", "daily", "monthly");
  const geos = oneOf(1, 1, 2, 4);
  const periods = geos === 1 ? oneOf(14, 26, 44) : 14 + below(4);
  const column = (value: (row: number) => number) => times(geos * periods, value);
  const size = shuffled([1, 1.2, 1.45, 1.7], seed);
  const regions = geos > 1 ? times(geos, (g) => `region ${g}`) : ["national"];
  const population = column((row) => (geos > 1 ? 50 * size[Math.floor(row / periods)] : 1));
  const pattern = column(() => between(1, 2));
  // Totals are far apart and whole, since the stand-in tells channels apart by their ranks.
  const channels = shuffled(
    shuffled(["tv", "search", "placebo"], seed + 1)
      .slice(0, 2 + below(2))
      .map((name, rank): Channel => {
        const like = oneOf(0, 0, between(0.6, 1));
        const spend = column((row) => {
          const level = like * pattern[row] + (1 - like) * between(1, 2);
          return Math.round([9000, 2500, 700][rank] * size[Math.floor(row / periods)] * level);
        });
        const kind = oneOf("money", "impressions", "reach");
        const exposure = kind === "money" ? spend : spend.map((money) => money * between(19, 21));
        return { name, spend, exposure, ...(kind === "reach" && { frequency: column(() => between(1, 5)) }) };
      }),
    seed + 2,
  );
  const largest = channels.reduce((a, b) => (b.spend[0] > a.spend[0] ? b : a)).name;
  const organic = often() ? [{ name: "mail", exposure: column(() => between(0, 9)) }] : [];
  const earlier = 1 + below(4);
  const history = {
    periods: earlier,
    exposure: [channels[0], ...organic].map(({ name }) => ({
      name,
      values: times(geos * earlier, () => between(100, 900)),
    })),
  };
  const worth = oneOf("money", "valued", "count");
  const data: Data = {
    ...{ cadence, geos: regions, population, channels, organic },
    dates: times(periods, (t) => periodStart("2022-01-01", cadence, t)),
    kpi: column((row) => population[row] * between(900, 1100)),
    kpiValue: column(() => (worth === "valued" ? between(2, 3) : 1)),
    controls: times(oneOf(0, 1, 2, 5), (j) => ({ name: `x${j}`, values: column(() => normal()) })),
    ...(often() && { history }),
  };
  const stated = (name: string): ChannelSpec => ({
    name,
    ...oneOf({}, { roi: [0.5, between(2, 4)] as const }, { share: [0.01, 0.2] as const }),
    ...(often() && { maxLag: 1 }),
  });
  const spec: ModelSpec = {
    model: oneOf("basic", "robust"),
    maxLag: 2 + below(2),
    seasonality: below(3),
    channels: [
      ...channels.map(({ name }) => stated(name)),
      ...organic.map(({ name }) => ({ name, maxLag: 0 })),
    ],
    ...(below(3) === 0 && { knotEvery: oneOf(4, 6, 13, 60) }),
    ...(worth === "count" && { kpiUnit: "count" }),
  };
  const evidence = times(below(3), (i): EvidenceTerm => {
    const within = geos > 1 && often() && { geos: regions.slice(0, 1 + below(2)) };
    return {
      quantity: { channel: channels[i].name, estimand: "secant", from: 0, to: 1, ...within },
      estimate: between(1, 3),
      precision: between(2, 20),
    };
  });
  const [first, second] = channels.map(({ name }) => name);
  const request: PlanRequest = {
    [oneOf("budget", "target", "marginalRoi", "roi", "costPerUnit")]: between(1, 9),
    limits: [{ channel: first, min: 0.5, minSpend: between(1, 9), maxSpend: between(10, 99) }],
    groups: [{ name: "both", channels: [first, second], maxSpend: between(10, 99) }],
    costs: [{ channel: second, multiple: 1.1 }],
    ...(geos > 1 && often() && { byRegion: true }),
  };
  return { data, national: geos > 1 && often() ? [largest] : [], spec, evidence, request };
}

export const withData = (problem: Problem, change: Partial<Data>): Problem => ({
  ...problem,
  data: { ...problem.data, ...change },
});

/** The problem in some of its regions, by their places, and in its first few periods. */
export function cropped(problem: Problem, regions: readonly number[], periods: number): Problem {
  const { data } = problem;
  const part = (column: readonly number[], length = data.dates.length, count = periods) =>
    regions.flatMap((g) => column.slice(g * length, g * length + count));
  const geos = regions.map((g) => data.geos[g]);
  const { history } = data;
  return {
    ...withData(problem, {
      dates: data.dates.slice(0, periods),
      geos,
      population: part(data.population),
      kpi: part(data.kpi),
      kpiValue: part(data.kpiValue),
      channels: data.channels.map(({ name, spend, exposure, frequency }) => ({
        ...{ name, spend: part(spend), exposure: part(exposure) },
        frequency: frequency && part(frequency),
      })),
      organic: data.organic.map(({ name, exposure }) => ({ name, exposure: part(exposure) })),
      controls: data.controls.map(({ name, values }) => ({ name, values: part(values) })),
      history: history && {
        ...history,
        exposure: history.exposure.map(({ name, values }) => ({
          name,
          values: part(values, history.periods, history.periods),
        })),
      },
    }),
    evidence: problem.evidence
      .map((term) => ({
        ...term,
        quantity: { ...term.quantity, geos: term.quantity.geos?.filter((geo) => geos.includes(geo)) },
      }))
      .filter(({ quantity }) => quantity.geos?.length !== 0),
  };
}
