// The model's inputs and draws as plain JSON.
import {
  type BaselineEvent,
  type Cadence,
  type EvidenceTerm,
  type Fit,
  type ModelSpec,
  namedDraws,
  type Panel,
  type Posterior,
  type Scales,
} from "@mmm/core";
import { scalesOf } from "@mmm/model";

/** Each column has one value a row, and row `g · dates.length + t` is period `t` of region `g`. */
export interface DataJson {
  dates: string[];
  cadence: Cadence;
  /** Each period's length, where a monthly panel's periods are 4 or 5 weeks. */
  days?: number[];
  geos: string[];
  population: number[];
  kpi: number[];
  kpiValue: number[];
  channels: { name: string; spend: number[]; exposure: number[]; frequency?: number[] }[];
  organic: { name: string; exposure: number[] }[];
  controls: { name: string; values: number[] }[];
  /** Exposure before the first row. Value `g · periods + t` is period `t` of region `g`, oldest first. */
  history?: { periods: number; exposure: { name: string; values: number[] }[] };
}

/** What the robust model finds before it samples, and freezes in its scales. */
export interface SurveyJson {
  events?: readonly BaselineEvent[];
  /** Each region's noise scale. */
  noise?: number[];
}

export interface ModelJson {
  data: DataJson;
  spec: ModelSpec;
  evidence?: EvidenceTerm[];
  /** Taken as found. Without it, a fit or a density makes its own, and given draws have none. */
  survey?: SurveyJson;
}

/** One draw. `media` lists the paid channels, then the organic ones. `beta` and `level` have one value a region. */
export interface DrawJson {
  media: {
    name: string;
    roi: number;
    decay: number;
    half: number;
    slope?: number;
    delay?: number;
    lagShape?: number;
    frequencyHalf?: number;
    frequencySlope?: number;
    /** With it come `wave1`, `wave2` and so on. */
    variation?: number;
    earlier?: number;
    demand?: number;
    lasting?: number;
    spread?: number;
    beta: number[];
  }[];
  sigma: number;
  persistence?: number;
  drift?: number;
  regionSigma?: number;
  regionPersistence?: number;
  regionDrift?: number;
  returnLevel?: number;
  level: number[];
  /**
   * Trend, seasons, knots, calendar, holidays, peaks, steps, wild periods and controls, in that order. Each is
   * Normal(0, 5): a column with another prior sd is multiplied by that sd over 5.
   */
  gamma: number[];
}

const column = (values: number[]) => new Float64Array(values);

export function panelFrom({ history, ...data }: DataJson): Panel {
  return {
    ...data,
    population: column(data.population),
    kpi: column(data.kpi),
    kpiValue: column(data.kpiValue),
    channels: data.channels.map(({ name, spend, exposure, frequency }) => ({
      name,
      spend: column(spend),
      exposure: column(exposure),
      ...(frequency && { frequency: column(frequency) }),
    })),
    organic: data.organic.map(({ name, exposure }) => ({ name, exposure: column(exposure) })),
    controls: data.controls.map(({ name, values }) => ({ name, values: column(values) })),
    ...(history && {
      history: {
        ...history,
        exposure: history.exposure.map(({ name, values }) => ({ name, values: column(values) })),
      },
    }),
  };
}

/** A value as it would come through a pipe, with lists in place of typed arrays. */
export const asJson = <Json>(value: unknown): Json =>
  JSON.parse(JSON.stringify(value, (_, part) => (part instanceof Float64Array ? [...part] : part)));

/** The data's own scales with the given survey in them, if there is one. */
export function scalesFrom({ data, spec, survey }: ModelJson): Scales | undefined {
  if (!survey) return undefined;
  const scales = scalesOf({ panel: panelFrom(data), spec });
  const regions = scales.regions?.map((region, g) => ({
    ...region,
    noise: survey.noise?.[g] ?? region.noise,
  }));
  return { ...scales, regions, events: survey.events };
}

/** The parameters that have a list of values in each draw. */
const LISTS = ["beta", "level", "gamma"];

export function drawsFrom(posterior: Posterior): DrawJson[] {
  const count = posterior.sigma.length;
  const at = (holder: object, i: number) =>
    Object.fromEntries(
      namedDraws(holder).map(([name, values]) => {
        const width = values.length / count;
        return [name, LISTS.includes(name) ? [...values.subarray(i * width, (i + 1) * width)] : values[i]];
      }),
    );
  const media = [...posterior.channels, ...posterior.organic];
  return Array.from(
    { length: count },
    (_, i) =>
      ({ media: media.map((own) => ({ name: own.name, ...at(own, i) })), ...at(posterior, i) }) as DrawJson,
  );
}

/** One array for each parameter of the holders, which are one a draw. */
function stacked(holders: readonly object[]) {
  const names = Object.entries(holders[0]).flatMap(([name, value]) =>
    typeof value === "number" || LISTS.includes(name) ? [name] : [],
  );
  return Object.fromEntries(
    names.map((name) => [name, column(holders.flatMap((own) => Reflect.get(own, name)))]),
  );
}

/** A fit of one chain whose draws are given rather than sampled. */
export function fitFrom(input: ModelJson & { draws: DrawJson[] }): Fit {
  const { data, spec, evidence = [], draws } = input;
  const media = draws[0].media.map(({ name }, c) => ({
    name,
    ...stacked(draws.map((draw) => draw.media[c])),
  }));
  const stats = {
    logDensity: 0,
    acceptance: 0,
    stepSize: 0,
    treeDepth: 0,
    leapfrogs: 0,
    divergent: 0,
    energy: 0,
  };
  const posterior = {
    chains: 1,
    draws: draws.length,
    channels: media.slice(0, data.channels.length),
    organic: media.slice(data.channels.length),
    terms: draws[0].gamma.map((_, j) => `term${j + 1}`),
    ...stacked(draws),
    stats: stacked(draws.map(() => stats)),
  } as unknown as Posterior;
  const diagnostics = {
    converged: true,
    maxRhat: 1,
    minEss: draws.length,
    minTailEss: draws.length,
    divergences: 0,
  };
  return {
    panel: panelFrom(data),
    spec,
    scales: scalesFrom(input),
    evidence,
    seed: 1,
    posterior,
    diagnostics,
  };
}
