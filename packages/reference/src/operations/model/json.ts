// The model's inputs and draws as plain JSON.
import type { Cadence, ChannelDraws, EvidenceTerm, Fit, ModelSpec, Panel, Posterior } from "@mmm/core";

/** Each column has one value a row, and row `g · dates.length + t` is period `t` of region `g`. */
export interface DataJson {
  dates: string[];
  cadence: Cadence;
  geos: string[];
  population: number[];
  kpi: number[];
  kpiValue: number[];
  channels: { name: string; spend: number[]; exposure: number[] }[];
  organic: { name: string; exposure: number[] }[];
  controls: { name: string; values: number[] }[];
}

export interface ModelJson {
  data: DataJson;
  spec: ModelSpec;
  evidence?: EvidenceTerm[];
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
    spread?: number;
    beta: number[];
  }[];
  sigma: number;
  level: number[];
  gamma: number[];
}

const column = (values: number[]) => new Float64Array(values);

export function panelFrom(data: DataJson): Panel {
  return {
    ...data,
    population: column(data.population),
    kpi: column(data.kpi),
    kpiValue: column(data.kpiValue),
    channels: data.channels.map(({ name, spend, exposure }) => ({
      name,
      spend: column(spend),
      exposure: column(exposure),
    })),
    organic: data.organic.map(({ name, exposure }) => ({ name, exposure: column(exposure) })),
    controls: data.controls.map(({ name, values }) => ({ name, values: column(values) })),
  };
}

export function drawsFrom({ channels, organic, sigma, level, gamma }: Posterior): DrawJson[] {
  return Array.from(sigma, (_, i) => {
    const own = (values: Float64Array) => {
      const width = values.length / sigma.length;
      return Array.from({ length: width }, (_, k) => values[i * width + k]);
    };
    const media = [...channels, ...organic].map(({ name, roi, decay, half, slope, delay, spread, beta }) => ({
      name,
      roi: roi[i],
      decay: decay[i],
      half: half[i],
      ...(slope && { slope: slope[i] }),
      ...(delay && { delay: delay[i] }),
      ...(spread && { spread: spread[i] }),
      beta: own(beta),
    }));
    return { media, sigma: sigma[i], level: own(level), gamma: own(gamma) };
  });
}

/** A fit of one chain whose draws are given rather than sampled. */
export function fitFrom({ data, spec, evidence = [], draws }: ModelJson & { draws: DrawJson[] }): Fit {
  const each = (read: (draw: DrawJson) => number | number[] | undefined) =>
    column(draws.flatMap((draw) => read(draw) ?? []));
  const media = draws[0].media.map(
    ({ name, slope, delay, spread }, c): ChannelDraws => ({
      name,
      roi: each((draw) => draw.media[c].roi),
      decay: each((draw) => draw.media[c].decay),
      half: each((draw) => draw.media[c].half),
      ...(slope !== undefined && { slope: each((draw) => draw.media[c].slope) }),
      ...(delay !== undefined && { delay: each((draw) => draw.media[c].delay) }),
      ...(spread !== undefined && { spread: each((draw) => draw.media[c].spread) }),
      beta: each((draw) => draw.media[c].beta),
    }),
  );
  const none = each(() => 0);
  const posterior = {
    chains: 1,
    draws: draws.length,
    channels: media.slice(0, data.channels.length),
    organic: media.slice(data.channels.length),
    sigma: each((draw) => draw.sigma),
    level: each((draw) => draw.level),
    terms: draws[0].gamma.map((_, j) => `term${j + 1}`),
    gamma: each((draw) => draw.gamma),
    stats: {
      logDensity: none,
      acceptance: none,
      stepSize: none,
      treeDepth: none,
      leapfrogs: none,
      divergent: none,
      energy: none,
    },
  };
  const diagnostics = {
    converged: true,
    maxRhat: 1,
    minEss: draws.length,
    minTailEss: draws.length,
    divergences: 0,
  };
  return { panel: panelFrom(data), spec, evidence, seed: 1, posterior, diagnostics };
}
