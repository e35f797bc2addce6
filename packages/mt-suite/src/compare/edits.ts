// Ways in which a second run may differ from a first, each with what a comparison should say of it.
import type { Difference, PlanRequest } from "@mmm/core";
import { randomFrom } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { addDays } from "../calendar.ts";
import { dataOf } from "../model/markets.ts";
import { count, iff, type Said } from "../report/read/said.ts";
import { plausibleDraw } from "../robust/markets.ts";
import { scaled } from "../robust/scales.ts";
import type { Data, Draw, Model } from "../robust/types.ts";
import { cut } from "./runs.ts";

export interface Run extends Model {
  readonly name?: string;
  readonly plan?: PlanRequest;
  readonly defects?: readonly string[];
  readonly seed?: number;
  readonly converged?: boolean;
  readonly draws?: readonly Draw[];
}

const REGIONS = ["north", "south"];
export const PERIODS = 12;

/** Two channels, an organic one and a control, in two regions. Every row has some spend. */
export function baseOf(seed: number, periods = PERIODS): Run {
  const random = randomFrom(seed);
  const data = dataOf({ periods, channels: 2, geos: 2, maxLag: 1, options: ["organic"], seed }, random);
  const column = (size: number) => data.kpi.map(() => size * (1 + random.uniform()));
  const channels = data.channels.map(({ name }) => ({ name, spend: column(1000), exposure: column(9e4) }));
  return {
    data: { ...data, geos: REGIONS, kpi: column(1e4), channels },
    spec: { maxLag: 1, seasonality: 0 },
  };
}

/** A run that is sure of one plausible draw, unless it has its own. */
export const sure = (run: Run, seed: number, count = 4): Run & { draws: readonly Draw[] } => ({
  ...run,
  draws: run.draws ?? Array(count).fill(plausibleDraw(scaled(run), randomFrom(seed))),
});

export const withData = (run: Run, data: Partial<Data>): Run => ({ ...run, data: { ...run.data, ...data } });
export const within = (run: Run, first: number, end: number, geos?: string[]): Run => ({
  ...run,
  data: cut(run.data, first, end, geos),
});
const withSpec = (run: Run, spec: Partial<Run["spec"]>): Run => ({ ...run, spec: { ...run.spec, ...spec } });
export const withTv = (run: Run, tv: Partial<Data["channels"][number]>) =>
  withData(run, { channels: run.data.channels.with(0, { ...run.data.channels[0], ...tv }) });

export type Edit = readonly [first: Run, second: Run, ...said: (readonly [Difference["kind"], Said])[]];

function restatements(base: Run): Record<string, Edit> {
  const {
    dates,
    kpi,
    kpiValue,
    channels: [tv],
    organic: [email],
    controls: [price],
  } = base.data;
  const times = (values: readonly number[], factor: number, rows: readonly number[]) =>
    values.map((value, row) => (rows.includes(row) ? factor * value : value));
  const moved = (values: readonly number[], factor: number, rows: readonly number[]): Said => {
    const days = [...new Set(rows.map((row) => dates[row % PERIODS]))].sort();
    const value = ((factor - 1) * sum(rows.map((row) => values[row]))) / sum(values);
    return [
      count(rows.length, "row"),
      days.slice(0, 2),
      days.length > 2 && days.length - 2,
      { value, percent: true, signed: true, atol: 5e-5 },
    ];
  };
  const bySpend = (spend: number[]) => withTv(base, { spend, exposure: spend });
  const history = (values: number[], run = base) =>
    withData(run, {
      history: { periods: values.length / run.data.geos.length, exposure: [{ name: "tv", values }] },
    });
  const [late, some] = [[7, 9, PERIODS + 2, PERIODS + 7], [0]];
  const earlier = ["restated-rows", [/before the first row/, /for tv\.$/]] as const;
  return {
    "the KPI is restated": [
      base,
      withData(base, { kpi: times(kpi, 1.1, late) }),
      ["restated-rows", [/^The KPI/, moved(kpi, 1.1, late)]],
    ],
    "its value is": [
      base,
      withData(base, { kpiValue: times(kpiValue, 0.5, some) }),
      ["restated-rows", ["`kpiValue`", moved(kpiValue, 0.5, some)]],
    ],
    "the KPI is summed in another order": [base, withData(base, { kpi: times(kpi, 1 + 1e-12, late) })],
    "a control is restated": [
      base,
      withData(base, { controls: [{ ...price, values: times(price.values, 2, some) }] }),
      ["restated-rows", [/^"price"/, moved(price.values, 2, some)]],
    ],
    "exposure is": [
      base,
      withTv(base, { exposure: times(tv.exposure, 3, late) }),
      ["restated-rows", [/exposure of "tv"/, moved(tv.exposure, 3, late)]],
    ],
    "organic exposure is": [
      base,
      withData(base, { organic: [{ ...email, exposure: times(email.exposure, 3, some) }] }),
      ["restated-rows", [/exposure of "email"/, moved(email.exposure, 3, some)]],
    ],
    "spend that is also the exposure is": [
      bySpend(tv.spend),
      bySpend(times(tv.spend, 0, late)),
      ["restated-rows", [/spend of "tv"/, moved(tv.spend, 0, late)]],
    ],
    "a control was always 0": [
      withData(base, { controls: [{ ...price, values: price.values.map(() => 0) }] }),
      base,
      ["restated-rows", [/^"price"/, 2 * PERIODS, dates.slice(0, 2), PERIODS - 2, /^ more\)\.$/]],
      ["settings", /"price" is added/],
    ],
    "earlier exposure is restated": [history([1, 2, 3, 4]), history([1, 2, 9, 4]), earlier],
    "it becomes known": [base, history([1, 2, 3, 4]), earlier],
    "less of it is kept": [history([9, 1, 2, 8, 3, 4]), history([1, 2, 3, 4])],
    "its regions are in another order": [
      history([1, 2, 3, 4]),
      history([3, 4, 1, 2], within(base, 0, PERIODS, REGIONS.toReversed())),
    ],
    "it is that of a later start": [
      history([1, 2]),
      history([5, 6], within(base, 1, PERIODS)),
      ["dropped-rows", [count(1, "week"), dates[0], dates[0]]],
    ],
    "it is measured in another way": [
      history([1, 2]),
      history([5, 6], bySpend(tv.spend)),
      ["settings", /"tv" is now measured by its spend/],
    ],
    "one of its regions is dropped": [
      history([1, 2]),
      history([2], within(base, 0, PERIODS, ["south"])),
      ["dropped-rows", [count(1, "region"), /north/]],
    ],
  };
}

function rows(base: Run): Record<string, Edit> {
  const { dates, channels } = base.data;
  const span = (first: number, end: number): Said => [
    count(end - first, "week"),
    dates[first],
    dates[end - 1],
  ];
  const daily = withData(base, { cadence: "daily", dates: dates.map((_, t) => addDays(dates[0], t)) });
  const monthly = withData(base, {
    cadence: "monthly",
    dates: dates.map((_, t) => `2023-${`${t + 1}`.padStart(2, "0")}-01`),
  });
  const launched = channels[1].spend.map((spend, row) => (row % PERIODS < 9 ? 0 : spend));
  return {
    "rows are dropped at both ends": [
      base,
      within(base, 2, 9),
      ["dropped-rows", span(0, 2)],
      ["dropped-rows", span(9, PERIODS)],
    ],
    "rows and a region are new": [
      within(base, 0, 9, ["south"]),
      base,
      ["new-rows", span(9, PERIODS)],
      ["new-rows", [count(1, "region"), /north/]],
    ],
    "no row is shared": [
      within(base, 0, 6),
      withData(within(base, 6, PERIODS), { organic: [] }),
      ["dropped-rows", span(0, 6)],
      ["settings", /"email" is left out/],
      ["new-rows", span(6, PERIODS)],
    ],
    "the cadence differs": [
      ...([daily, monthly] as const),
      ["dropped-rows", [count(PERIODS, "day"), dates[0], daily.data.dates[PERIODS - 1]]],
      ["settings", /`cadence` was daily, and is monthly/],
      ["new-rows", [count(PERIODS, "month"), "2023-01-01", "2023-12-01"]],
    ],
    "a channel is launched in new rows": [
      withData(within(base, 0, 9), { channels: cut(base.data, 0, 9).channels.slice(0, 1) }),
      withData(base, { channels: [channels[0], { name: "search", spend: launched, exposure: launched }] }),
      ["new-rows", span(9, PERIODS)],
    ],
  };
}

function settings(base: Run): Record<string, Edit> {
  const { dates, channels } = base.data;
  const fair = (...days: string[]) => withSpec(base, { holidays: [{ name: "Fair", dates: days }] });
  const [tv, search] = [
    { name: "tv", roi: [0.5, 4] },
    { name: "search", maxLag: 0 },
  ] as const;
  const term = (estimate: number, precision: number, end?: string) => ({
    quantity: { channel: "tv", estimand: "secant", from: 0, to: 1, end } as const,
    estimate,
    precision,
  });
  const studied = (...evidence: ReturnType<typeof term>[]) => ({ ...base, evidence });
  const holidays = ["settings", /holidays.*Fair/] as const;
  const limited = (max: number) => ({ ...base, plan: { limits: [{ channel: "tv", max }] } });
  return {
    "nothing differs": [base, withSpec(base, { model: "basic", channels: [] })],
    "columns are added": [
      ...([withData(base, { channels: channels.slice(1), organic: [], controls: [] }), base] as const),
      ...[/The channel "tv" is added/, /organic channel "email" is added/, /control "price" is added/].map(
        (said) => ["settings", said] as const,
      ),
    ],
    "a control is renamed": [
      base,
      withData(base, { controls: [{ ...base.data.controls[0], name: "cost" }] }),
      ["settings", /"cost" is added/],
      ["settings", /"price" is left out/],
    ],
    "exposure takes the place of spend": [
      withTv(base, { exposure: channels[0].spend }),
      base,
      ["settings", /"tv" is now measured by its exposure/],
    ],
    "reach does": [
      base,
      withTv(base, { frequency: channels[0].spend.map((spend) => spend / 500) }),
      ["settings", /"tv" is now measured by its reach/],
    ],
    "a setting changes": [base, withSpec(base, { maxLag: 3 }), ["settings", ["`maxLag`", 1, 3]]],
    "a channel's own do": [
      withSpec(base, { channels: [search] }),
      withSpec(base, { channels: [tv] }),
      ["settings", ["`channels.search.maxLag`", 0, /not set/]],
      ["settings", ["`channels.tv.roi`", /not set/, "[0.5, 4]"]],
    ],
    "they are in another order": [
      withSpec(base, { channels: [tv, search] }),
      withSpec(base, { channels: [search, tv] }),
    ],
    "a holiday is added on the first day": [base, fair(dates[0]), holidays],
    "one is dropped on the last": [fair(dates[3], dates[PERIODS - 1]), fair(dates[3]), holidays],
    "a calendar runs further": [
      fair(dates[3]),
      fair(addDays(dates[0], -9), dates[3], addDays(dates[0], 400)),
    ],
    "a holiday lies past the data": [base, fair(addDays(dates[0], 400))],
    "a study is revised": [
      studied(term(2, 4), term(1, 9, dates[5])),
      studied(term(1, 9, dates[5]), term(2.5, 4)),
      ["studies", [/"tv" was/, 2, 0.5, 2.5, 0.5]],
    ],
    "it ages": [studied(term(2, 4)), studied(term(2, 1)), ["studies", [2, 0.5, 2, 1]]],
    "it gives way to another": [
      studied(term(2, 4)),
      studied(term(3, 16, dates[5])),
      ["studies", [2, 0.5, /absent/]],
      ["studies", [dates[5], /absent/, 3, 0.25]],
    ],
    "a limit of the plan changes": [limited(1.2), limited(1.5), ["plan", ["`limits.1.max`", 1.2, 1.5]]],
    "the sampling does": [
      base,
      { ...sure(base, 1, 8), seed: 5 },
      ["sampling", ["`seed`", 1, 5]],
      ["sampling", ["`draws`", 4, 8]],
    ],
    "a flag is on": [
      { ...base, defects: [] },
      { ...base, defects: ["some.flag"] },
      ["defects", [/not set/, /some\.flag/, iff(false, /undefined/)]],
    ],
  };
}

export const editsOf = (base: Run): Record<string, Edit> => ({
  ...restatements(base),
  ...rows(base),
  ...settings(base),
});
