import type { ModelPart, ModelSpec } from "@mmm/core";

export function hasPart({ model, parts }: ModelSpec, part: ModelPart): boolean {
  return parts?.[part] ?? model === "robust";
}
