import { addPeriods, type Cadence, type Panel, PERIODS_PER_YEAR } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import { pow } from "@mmm/numerics";

export interface MarketOptions {
  readonly periods: number;
  readonly names: readonly string[];
  readonly geos: number;
  readonly cadence: Cadence;
  readonly controls: number;
  readonly confounding: number;
}

/** The baseline KPI of the whole market in one week. Spend is set against it. */
const WEEKLY_BASELINE = 1_000_000;
/** All channels' spend, as a share of the baseline. */
const SPEND_SHARE = 0.16;

/** A stationary first-order autoregression with variance 1. */
function wander(length: number, persistence: number, random: Random): Float64Array {
  let state = random.normal();
  return new Float64Array(length).map(() => {
    state = persistence * state + Math.sqrt(1 - persistence ** 2) * random.normal();
    return state;
  });
}

/** 1 while a campaign is on air and 0 between campaigns, starting on air. */
function bursts(length: number, random: Random): Float64Array {
  let on = true;
  return new Float64Array(length).map((_, t) => {
    if (t > 1 && random.uniform() < (on ? 0.18 : 0.3)) on = !on;
    return Number(on);
  });
}

const round = (value: number, digits: number) => Math.round(value * pow(10, digits)) / pow(10, digits);

/** Everything but the KPI, with the demand that the data will not show and the baseline KPI per head. */
export function simulateMarket(options: MarketOptions, random: Random) {
  const { periods, names, geos, cadence, confounding } = options;
  const rows = periods * geos;
  const byRow = (value: (g: number, t: number) => number) =>
    new Float64Array(rows).map((_, row) => value(Math.floor(row / periods), row % periods));
  const perRegion = (persistence: number, stream: Random) =>
    Array.from({ length: geos }, () => wander(periods, persistence, stream));

  const sizes = random.split("population");
  const people = Array.from({ length: geos }, () =>
    geos > 1 ? Math.round(5e5 * Math.exp(0.6 * sizes.normal())) : 1,
  );
  const perHead =
    (WEEKLY_BASELINE * 52) / PERIODS_PER_YEAR[cadence] / people.reduce((sum, count) => sum + count);
  const demand = wander(periods, 0.6, random.split("demand"));

  const channels = names.map((name, c) => {
    const stream = random.split("channel").split(c);
    const usual = (SPEND_SHARE / names.length) * perHead * (0.6 + 0.8 * stream.uniform());
    const price = 0.004 + 0.012 * stream.uniform();
    const national = wander(periods, 0.4, stream);
    const local = perRegion(0.3, stream);
    const onAir = c % 2 === 1 ? bursts(periods, stream) : undefined;
    const follows = c === 0 ? confounding : 0;
    const spend = byRow((g, t) => {
      const own = geos > 1 ? 0.8 * national[t] + 0.6 * local[g][t] : national[t];
      const swing = follows * demand[t] + Math.sqrt(1 - follows ** 2) * own;
      return round(usual * people[g] * Math.exp(0.55 * swing) * (onAir ? 1.4 * onAir[t] : 1), 2);
    });
    return { name, spend, exposure: spend.map((money) => Math.round(money / price)) };
  });

  const panel: Panel = {
    dates: Array.from({ length: periods }, (_, t) =>
      addPeriods(cadence === "monthly" ? "2022-01-01" : "2022-01-03", cadence, t),
    ),
    cadence,
    geos:
      geos > 1
        ? people.map((_, g) => `region_${String(g + 1).padStart(String(geos).length, "0")}`)
        : ["national"],
    population: byRow((g) => people[g]),
    kpi: new Float64Array(rows),
    kpiValue: byRow(() => 1),
    channels,
    organic: [],
    controls: Array.from({ length: options.controls }, (_, j) => {
      const values = perRegion(0.7, random.split("control").split(j));
      const name = ["price_index", "competitor_index"][j] ?? `control_${j + 1}`;
      return { name, values: byRow((g, t) => round(100 + 5 * values[g][t], 2)) };
    }),
  };
  return { panel, demand, perHead };
}
