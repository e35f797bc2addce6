import type { ModelPart, ModelSpec } from "./spec.ts";

/** Whether a part of the robust model is switched on. */
export function hasPart({ model, parts }: Pick<ModelSpec, "model" | "parts">, part: ModelPart): boolean {
  return parts?.[part] ?? model === "robust";
}
