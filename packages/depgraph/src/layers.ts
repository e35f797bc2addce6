import { type Edge, edgesWhere, type Graph, link } from "./graph.ts";

/** Each module with those that it may import. A `Map` or `Object.entries` of a table will do. */
export type Layers = Iterable<readonly [module: string, mayImport: readonly string[]]>;

/**
 * The edges that the table does not allow. A module that is not in the table may import nothing, and leave to
 * import a module is not leave to import what that one may.
 */
export function layerViolations(graph: Graph, layers: Layers): Edge[] {
  const allowed = new Map(layers);
  return edgesWhere(link(graph), (from, to) => !allowed.get(from.name)?.includes(to.name));
}
