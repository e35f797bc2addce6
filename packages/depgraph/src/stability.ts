import { type Edge, edgesWhere, type Graph, link, type Vertex } from "./graph.ts";

/** A module's coupling to the others. A module that imports itself is no more coupled for it. */
export interface Stability {
  readonly module: string;
  /** How many modules depend on it. */
  readonly fanIn: number;
  /** How many modules it depends on. */
  readonly fanOut: number;
  /** Martin's `out / (in + out)`, and 0 for a module that stands alone. */
  readonly instability: number;
}

function measure(vertex: Vertex): Stability {
  const loops = Number(vertex.dependencies.has(vertex));
  const fanIn = vertex.dependents.size - loops;
  const fanOut = vertex.dependencies.size - loops;
  return { module: vertex.name, fanIn, fanOut, instability: fanOut && fanOut / (fanIn + fanOut) };
}

/** Every module's stability, in name order. */
export function stability(graph: Graph): Stability[] {
  return link(graph).map(measure);
}

/** The edges that break the stable-dependencies rule, by pointing to a greater instability. */
export function unstableDependencies(graph: Graph): Edge[] {
  return edgesWhere(link(graph), (from, to) => measure(to).instability > measure(from).instability);
}
