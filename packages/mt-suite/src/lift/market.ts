import type { Cadence } from "@mmm/core";
import { randomFrom } from "@mmm/metamorphic";
import { addDays, periodStart } from "../calendar.ts";

export interface Region {
  readonly name: string;
  readonly kpi: number[];
  readonly kpiValue?: number | number[];
  readonly spend: number[];
}

export interface Design {
  readonly channel?: string;
  readonly test: string[];
  readonly exclude?: string[];
  readonly start: string;
  readonly end: string;
  readonly through?: string;
  readonly since?: string;
}

export interface Experiment {
  readonly dates: string[];
  readonly cadence: Cadence;
  readonly regions: Region[];
  readonly channels?: string[];
  readonly design: Design;
}

/** A recipe for an experiment whose true return is known. */
export interface Market {
  readonly tested: number;
  readonly controls: number;
  /** Periods before, during and after the change in spend. */
  readonly before: number;
  readonly during: number;
  readonly after: number;
  readonly roas: number;
  /** The test regions' spend as a multiple of its usual level: 0 for a hold-out. */
  readonly multiple: number;
  /** The sd of a typical region's own noise, as a share of its KPI. A region four times as large has half. */
  readonly noise: number;
  readonly cadence?: Cadence;
  /** The sd of the logarithm of the regions' sizes. Default 0.5. */
  readonly spread?: number;
  /** The autocorrelation of that noise: 1 makes it a random walk. */
  readonly persistence?: number;
  /** How much regions differ in their response to the seasons, the trend and a shared random walk. */
  readonly diversity?: number;
  /** The sd of a region's own swings in spend, as a share of it. */
  readonly spendNoise?: number;
  /** The share of the effect that lands one period late. */
  readonly late?: number;
  /** Noise is Student's t with 3 degrees of freedom. */
  readonly heavyTails?: boolean;
}

const FIRST_DAY = "2024-01-01";
const AWKWARD_NAMES = ["north", "__proto__", "north east", "Åland", "10", "constructor"];
/** A region's usual spend, as a share of its size. */
const INTENSITY = 0.05;

const regionName = (index: number) => AWKWARD_NAMES[index] ?? `region ${index}`;

/** The first day of period `t`, and the last day before it. */
export const dayOf = ({ cadence = "weekly" }: Pick<Market, "cadence">, t: number) =>
  periodStart(FIRST_DAY, cadence, t);
export const eveOf = (market: Market, t: number) => addDays(dayOf(market, t), -1);

/** The first regions are the tested ones. */
export function simulate(market: Market, seed: number): Experiment {
  const { tested, controls, before, during, after, roas, multiple, noise } = market;
  const { spread = 0.5, persistence = 0, diversity = 0, spendNoise = 0, late = 0 } = market;
  const random = randomFrom(seed);
  const { normal } = random;
  const shock = market.heavyTails ? () => normal() / Math.hypot(normal(), normal(), normal()) : normal;
  const periods = before + during + after;
  const phase = 2 * Math.PI * random.uniform();
  let walk = 0;
  const shared = Array.from({ length: periods }, (_, t) => {
    walk += 0.02 * normal();
    const factors = [0.15 * Math.sin(phase + (2 * Math.PI * t) / 52), (0.1 * t) / periods, walk];
    return { date: dayOf(market, t), factors, flight: 1 + 0.6 * (random.uniform() - 0.5) };
  });

  const regions = Array.from({ length: tested + controls }, (_, index) => {
    const relativeSize = Math.exp(spread * normal());
    const size = 10_000 * relativeSize;
    const loadings = [0, 1, 2].map(() => 1 + diversity * normal());
    let [own, previous] = [shock(), INTENSITY * size];
    const cells = shared.map(({ factors, flight }, t) => {
      own = persistence * own + (persistence < 1 ? Math.sqrt(1 - persistence ** 2) : 0.3) * shock();
      const changed = index < tested && t >= before && t < before + during;
      const spend = INTENSITY * size * flight * Math.exp(spendNoise * normal()) * (changed ? multiple : 1);
      const demand = factors.reduce((sum, factor, k) => sum + loadings[k] * factor, 1);
      const effect = roas * ((1 - late) * spend + late * previous);
      previous = spend;
      return { kpi: size * (demand + (noise * own) / Math.sqrt(relativeSize)) + effect, spend };
    });
    return {
      name: regionName(index),
      kpi: cells.map(({ kpi }) => kpi),
      spend: cells.map(({ spend }) => spend),
    };
  });
  const design = {
    test: Array.from({ length: tested }, (_, index) => regionName(index)),
    start: dayOf(market, before),
    end: eveOf(market, before + during),
    through: after > 0 ? eveOf(market, periods) : undefined,
  };
  return { dates: shared.map(({ date }) => date), cadence: market.cadence ?? "weekly", regions, design };
}
