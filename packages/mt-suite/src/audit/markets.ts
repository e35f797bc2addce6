import { addPeriods, type Panel } from "@mmm/core";
import { type Random, randomFrom } from "@mmm/metamorphic";
import { type Effect, effectOf } from "../data-audit/effect.ts";
import type { Problem } from "../data-audit/problem.ts";

/** A problem whose KPI is money, with the effects that made it. */
export interface Market extends Problem {
  readonly effects: readonly Effect[];
}

export interface Recipe {
  readonly names: readonly string[];
  readonly periods: number;
  readonly geos: number;
}

/** The KPI per head without media, the sd of its noise, and what one sd of the control adds. */
const LEVEL = 1000;
export const [NOISE, CONTROL] = [15, 40];

/** A stationary first-order autoregression with variance 1. */
export function wander(length: number, persistence: number, { normal }: Random): Float64Array {
  let state = normal();
  return new Float64Array(length).map(() => {
    state = persistence * state + Math.sqrt(1 - persistence ** 2) * normal();
    return state;
  });
}

/** A small weekly market that follows the model, with returns that the data shows clearly. */
export function marketOf({ names, periods, geos }: Recipe, seed: number): Market {
  const random = randomFrom(seed);
  const column = (value: (row: number) => number) =>
    new Float64Array(periods * geos).map((_, row) => value(row));
  const population = column((row) => (geos > 1 ? 1 + Math.floor(row / periods) : 1));
  const price = column(() => random.normal());
  const empty: Panel = {
    dates: Array.from({ length: periods }, (_, t) => addPeriods("2022-01-03", "weekly", t)),
    cadence: "weekly",
    geos: geos > 1 ? Array.from({ length: geos }, (_, g) => `region ${g + 1}`) : ["national"],
    population,
    kpi: column(() => 0),
    kpiValue: column(() => 1),
    channels: names.map((name) => {
      const spend = column((row) => 60 * population[row] * Math.exp(0.6 * random.normal()));
      return { name, spend, exposure: spend.map((money) => 200 * money) };
    }),
    organic: [],
    controls: [{ name: "price", values: price }],
  };
  const spec = { maxLag: 2, seasonality: 0 };
  const effects = names.map(() => ({
    roi: 2 + 2 * random.uniform(),
    decay: 0.4 * random.uniform(),
    half: 1,
  }));
  const brought = effects.map((effect, c) => effectOf(empty, spec.maxLag, c, effect));
  const kpi = column((row) => {
    const baseline = population[row] * (LEVEL + CONTROL * price[row] + NOISE * random.normal());
    return brought.reduce((total, units) => total + units[row], baseline);
  });
  return { panel: { ...empty, kpi }, spec, evidence: [], request: {}, effects };
}
