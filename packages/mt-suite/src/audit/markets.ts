import type { EvidenceTerm, ModelSpec, Panel, PlanRequest } from "@mmm/core";
import { type Random, randomFrom } from "@mmm/metamorphic";
import { periodStart } from "../calendar.ts";
import { effect, scaled, withRoi } from "../model/definition.ts";
import type { Data, Medium } from "../model/types.ts";

type Effect = Omit<Medium, "name" | "beta">;

/** A panel whose KPI is money, what is asked of it, and the effects that made it. */
export interface Market {
  readonly panel: Panel;
  readonly spec: ModelSpec;
  readonly evidence: readonly EvidenceTerm[];
  readonly request: PlanRequest;
  readonly effects: readonly Effect[];
}

export const dataOf = (panel: Panel): Data =>
  JSON.parse(JSON.stringify(panel, (_, value) => (value instanceof Float64Array ? [...value] : value)));

/** The KPI that a channel brings in each row, with one coefficient for all regions. */
export function effectOf(panel: Panel, maxLag: number, c: number, truth: Effect): number[] {
  const s = scaled({ data: dataOf(panel), spec: { maxLag, seasonality: 0, kpiScale: { mean: 0, sd: 1 } } });
  const medium = withRoi(s, c, { ...truth, name: "", beta: panel.geos.map(() => 1) });
  return effect(s, c, medium).map((perHead, row) => perHead * panel.population[row]);
}

export interface Recipe {
  readonly names: readonly string[];
  readonly periods: number;
  readonly geos: number;
}

/** Enough for the chains to agree on a small, clear market. */
export const BRIEF = { chains: 2, warmup: 60, draws: 100 };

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
    dates: Array.from({ length: periods }, (_, t) => periodStart("2022-01-03", "weekly", t)),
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
  const brought = effects.map((truth, c) => effectOf(empty, spec.maxLag, c, truth));
  const kpi = column((row) => {
    const baseline = population[row] * (LEVEL + CONTROL * price[row] + NOISE * random.normal());
    return brought.reduce((total, units) => total + units[row], baseline);
  });
  return { panel: { ...empty, kpi }, spec, evidence: [], request: {}, effects };
}
