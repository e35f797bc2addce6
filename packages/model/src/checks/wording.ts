import { hasPart, type ModelSpec } from "@mmm/core";

export const NOTHING_TO_DO = "Nothing to do.";

export function figures(values: Record<string, number>): { name: string; value: number }[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

/** The end of a remedy: ways to let the baseline move that this run has not tried. */
export function orLetItMove(spec: ModelSpec): string {
  if (hasPart(spec, "persistence")) return "";
  const part = spec.model === "robust" ? "switch `parts.persistence` back on" : "leave out `model: basic`";
  return `, or ${part}${spec.knotEvery === undefined ? " or set `knotEvery`" : ""}, so that the baseline can move`;
}
