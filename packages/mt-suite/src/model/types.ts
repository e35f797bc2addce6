// The JSON that the model's operations take and give. Row `g · periods + t` is period `t` of region `g`.
import type { Cadence, EvidenceTerm, ModelSpec } from "@mmm/core";

export interface Data {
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

export interface Model {
  data: Data;
  spec: ModelSpec;
  evidence?: EvidenceTerm[];
}

export interface Medium {
  name: string;
  roi: number;
  decay: number;
  half: number;
  slope?: number;
  delay?: number;
  spread?: number;
  beta: number[];
}

export interface Draw {
  /** Paid channels, then organic ones. */
  media: Medium[];
  sigma: number;
  level: number[];
  gamma: number[];
}
