import type { Relation } from "@mmm/metamorphic";

/** Loaded on demand, so that a run of one area pays for no other. */
const LOADERS = new Map<string, () => Promise<{ relations: readonly Relation[] }>>([
  ["numerics", () => import("./numerics/index.ts")],
  ["graph", () => import("./graph/index.ts")],
  ["core", () => import("./core/index.ts")],
  ["store", () => import("./store/index.ts")],
  ["stateful", () => import("./stateful/index.ts")],
  ["budget", () => import("./budget/index.ts")],
  ["schedule", () => import("./schedule/index.ts")],
  ["information", () => import("./information/index.ts")],
  ["sampler", () => import("./sampler/index.ts")],
  ["model", () => import("./model/index.ts")],
  ["robust", () => import("./robust/index.ts")],
  ["media", () => import("./media/index.ts")],
  ["funnel", () => import("./funnel/index.ts")],
  ["fit", () => import("./fit/index.ts")],
  ["lift", () => import("./lift/index.ts")],
  ["dataset", () => import("./dataset/index.ts")],
  ["pipeline", () => import("./pipeline/index.ts")],
  ["compare", () => import("./compare/index.ts")],
  ["batch", () => import("./batch/index.ts")],
  ["trace", () => import("./trace/index.ts")],
  ["report", () => import("./report/index.ts")],
  ["results", () => import("./results/index.ts")],
  ["commands", () => import("./commands/index.ts")],
  ["review", () => import("./review/index.ts")],
  ["audit", () => import("./audit/index.ts")],
  ["whole", () => import("./whole/index.ts")],
  ["contract", () => import("./contract/index.ts")],
]);

/** The id of every relation and operation starts with its area and a dot. */
export const areas: readonly string[] = [...LOADERS.keys()];

/** The chance that a whole run accuses correct code, before failures are confirmed on fresh seeds. */
export const FALSE_ALARM = 1e-5;

/** The relations of the named areas, or of all. */
export async function loadRelations(names: readonly string[] = areas): Promise<Relation[]> {
  const loaded = await Promise.all(names.map((name) => LOADERS.get(name)?.()));
  return loaded.flatMap((area) => area?.relations ?? []);
}

/**
 * What one relation may spend of `FALSE_ALARM`. Areas get equal parts, and each divides its own, so a relation is
 * judged alike whether it runs alone or with the rest.
 */
export async function falseAlarmOf({ id }: Relation): Promise<number> {
  return FALSE_ALARM / areas.length / (await loadRelations([id.split(".")[0]])).length;
}
