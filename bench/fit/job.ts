// What a peer is given: the data of one of our fits, and its settings.
import type { Fit } from "@mmm/core";
import type { Model } from "../../packages/mt-suite/src/robust/types.ts";
import { basicStanData, robustStanData } from "./data.ts";

export interface Job {
  readonly model: "basic" | "robust";
  readonly data: { readonly C: number };
  readonly seed: number;
  readonly warmup: number;
  readonly draws: number;
  /** Without this, a peer has its default settings. */
  readonly tuned?: Tuned;
}

export interface Tuned {
  readonly start: object;
  readonly dense: boolean;
  /** Uncapped, the long trajectories before there is a metric cost more than all the draws. */
  readonly depth: number;
  /** The iterations of Stan's first buffer, first window and last buffer. */
  readonly windows: readonly [number, number, number];
}

/** A dense metric repays its longer warm-up on national data. Regional data has too many coordinates for one. */
const NATIONAL = { warmup: 300, dense: true, depth: 5, windows: [20, 80, 30] } as const;
const REGIONAL = { warmup: 150, dense: false, depth: 6, windows: [10, 15, 35] } as const;

/** Near the middle of each prior, with scales that suit a standardised KPI. Nothing comes from a fit. */
function startOf({ G, C, D }: { G: number; C: number; D: number }) {
  const each = (count: number, values: Record<string, number>) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Array(count).fill(value)]));
  return {
    returnLevel: 0,
    ...each(C, { logRoi: 0.45, decay: 0.4, logLagShape: 0, logHalf: 0, logSlope: 0.05, earlier: 0.75 }),
    ...each(D, { logDemand: -5, lasting: 0.5 }),
    ...each(Math.min(G, 2), { sigma: 0.3, persistence: 0.3, drift: 0.05 }),
    ...(G > 1 && { ...each(C, { spread: 0.2 }), u: Array(G - 1).fill(Array(C).fill(0)) }),
  };
}

/** The robust model's peers are given the events and the regions' noise, which `mmm fit` spends time on finding. */
export function jobOf({ panel, spec, scales }: Fit, seed: number, draws: number): Job {
  const model: Model = {
    data: JSON.parse(
      JSON.stringify(panel, (_, value) => (value instanceof Float64Array ? [...value] : value)),
    ),
    spec,
    survey: { events: scales?.events?.slice(), noise: scales?.regions?.map(({ noise }) => noise) },
  };
  if (spec.model !== "robust")
    return { model: "basic", data: basicStanData(model), seed, warmup: 1000, draws };
  const { data } = robustStanData(model);
  const { warmup, ...settings } = data.G > 1 ? REGIONAL : NATIONAL;
  return { model: "robust", data, seed, warmup, draws, tuned: { ...settings, start: startOf(data) } };
}
