// What the robust model adds to the JSON of the model's operations.
import type { BaselineEvent, ModelPart, ModelSpec } from "@mmm/core";
import type * as basic from "../model/types.ts";

export const PARTS = [
  "persistence",
  "events",
  "calendar",
  "shapes",
  "history",
  "demand",
  "floor",
  "pooling",
] as const satisfies readonly ModelPart[];

export const has = ({ model, parts }: ModelSpec, part: ModelPart) => parts?.[part] ?? model === "robust";

/** What the model finds before it samples, and then takes as known. */
export interface Survey {
  events?: BaselineEvent[];
  noise?: number[];
}

export interface Data extends basic.Data {
  channels: (basic.Data["channels"][number] & { frequency?: number[] })[];
  days?: number[];
  history?: { periods: number; exposure: { name: string; values: number[] }[] };
}

export interface Model extends basic.Model {
  data: Data;
  survey?: Survey;
}

export interface Medium extends basic.Medium {
  lagShape?: number;
  earlier?: number;
  demand?: number;
  lasting?: number;
  frequencyHalf?: number;
  frequencySlope?: number;
  /** With it come `wave1`, `wave2` and so on. */
  variation?: number;
}

export interface Draw extends basic.Draw {
  media: Medium[];
  persistence?: number;
  drift?: number;
  regionSigma?: number;
  regionPersistence?: number;
  regionDrift?: number;
  returnLevel?: number;
}
