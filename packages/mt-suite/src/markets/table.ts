import { dateOf } from "./calendar.ts";
import { effectOf, inCents, type ScaledWorld } from "./effects.ts";
import { sum } from "./world.ts";

export type Row = Readonly<Record<string, string | number>>;

/** A config that says which column holds what, and nothing of how to model them. */
export interface MarketConfig {
  readonly date: string;
  readonly geo?: string;
  readonly population?: string;
  readonly kpi: string;
  readonly start?: string;
  readonly channels: Readonly<
    Record<
      string,
      { readonly spend: string; readonly national?: true } & Partial<
        Record<"exposure" | "reach" | "frequency", string>
      >
    >
  >;
  readonly controls?: readonly string[];
}

const DATE_COLUMN = { daily: "date", weekly: "week", monthly: "month" };

/** What the analyst is given. */
export function tableOf(world: ScaledWorld): { rows: Row[]; config: MarketConfig } {
  const { calendar, regions, channels, controls, baseline, noise, earlierPeriods } = world;
  const { cadence, days, first, end } = calendar;
  const effects = channels.map((channel) => effectOf(world, channel, end));
  const shown = channels.map((channel) => (channel.uncounted ? { ...channel, cost: undefined } : channel));
  const bought = shown.map((channel) => {
    const { spend, national } = channel;
    const whole = national && spend[0].map((_, t) => inCents(sum(spend.map((series) => series[t]))));
    return whole ? { ...channel, spend: regions.map(() => whole) } : channel;
  });
  const rowAt = (g: number, t: number): Row =>
    Object.fromEntries([
      [DATE_COLUMN[cadence], dateOf(days[t])],
      ...(regions.length > 1
        ? Object.entries({ region: regions[g].name, population: regions[g].population })
        : []),
      [
        "revenue",
        inCents(effects.reduce((sofar, effect) => sofar + effect[g][t], baseline[g][t] + noise[g][t])),
      ],
      ...bought.flatMap(({ name, spend, cost, delivery }) => [
        [`${name}_spend`, spend[g][t]],
        ...(cost ? [[`${name}_impressions`, Math.round(spend[g][t] / cost[t])]] : []),
        ...(cost && delivery
          ? [
              [`${name}_reach`, Math.round(spend[g][t] / cost[t] / delivery.frequency[g][t])],
              [`${name}_frequency`, spend[g][t] > 0 ? delivery.frequency[g][t] : 0],
            ]
          : []),
      ]),
      ...controls.map(({ name, values }) => [name, Number(values[t].toFixed(4))]),
    ]);
  const from = first - earlierPeriods;
  return {
    rows: regions.flatMap((_, g) => Array.from({ length: end - from }, (_, i) => rowAt(g, from + i))),
    config: {
      date: DATE_COLUMN[cadence],
      ...(regions.length > 1 && { geo: "region", population: "population" }),
      kpi: "revenue",
      ...(earlierPeriods > 0 && { start: dateOf(days[first]) }),
      channels: Object.fromEntries(
        shown.map(({ name, cost, delivery, national }) => [
          name,
          {
            spend: `${name}_spend`,
            ...(national && { national }),
            ...(delivery
              ? { reach: `${name}_reach`, frequency: `${name}_frequency` }
              : cost && { exposure: `${name}_impressions` }),
          },
        ]),
      ),
      ...(controls.length > 0 && { controls: controls.map(({ name }) => name) }),
    },
  };
}
