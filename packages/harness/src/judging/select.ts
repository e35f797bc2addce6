import { InputError, nearest } from "@mmm/core";
import type { Relation } from "@mmm/metamorphic";
import { areas, loadRelations } from "@mmm/mt-suite";

export const areaOf = (id: string) => id.split(".")[0];

/** `*` stands for any text. A bare area, such as `store`, stands for all of it. */
function matches(glob: string, id: string): boolean {
  if (!glob.includes("*")) return id === glob || id.startsWith(`${glob}.`);
  const [first, ...rest] = glob.split("*");
  const last = rest.pop() ?? "";
  if (!id.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    at = id.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return id.length - last.length >= at && id.endsWith(last);
}

/** The items that any glob names. A glob that names none is an error, since a run of nothing would pass. */
export function selected<T extends { readonly id: string }>(
  items: readonly T[],
  globs: readonly string[],
  noun: string,
): T[] {
  const idle = globs.find((glob) => !items.some(({ id }) => matches(glob, id)));
  if (idle === undefined) return items.filter(({ id }) => globs.some((glob) => matches(glob, id)));
  const near = nearest(
    idle,
    items.map(({ id }) => id),
    3,
  );
  throw new InputError(`No ${noun} matches "${idle}". The nearest are ${near.join(", ")}.`);
}

/** The id of a relation that was merged into another stands for that one. */
const merged = (id: string) => id.replace(/^robust\.limit-.+/, "robust.limits");

/** Loads only the areas that the globs can name. */
export async function selectRelations(asked: readonly string[] = ["*"]): Promise<Relation[]> {
  const globs = asked.map(merged);
  const named = globs.map(areaOf);
  const known = named.every((name) => areas.includes(name));
  return selected(
    await loadRelations(areas.filter((area) => !known || named.includes(area))),
    globs,
    "relation",
  );
}

const COSTS = ["cheap", "slow", "refit"];
export const cheapestFirst = (relations: readonly Relation[]) =>
  relations.toSorted((a, b) => COSTS.indexOf(a.cost) - COSTS.indexOf(b.cost));

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

/** The relations are dealt out like cards, in order of cost, so that the shards take about equally long. */
export function shardOf(relations: readonly Relation[], { index, count }: Shard): Relation[] {
  if (count > relations.length)
    throw new InputError(`There are more shards than relations. Use at most ${relations.length}.`);
  const dealt = new Set(cheapestFirst(relations).filter((_, i) => i % count === index - 1));
  return relations.filter((relation) => dealt.has(relation));
}
