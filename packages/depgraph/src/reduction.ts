import { findCycles } from "./cycles.ts";
import { edgesWhere, type Graph, link, type Vertex } from "./graph.ts";

/** What a module reaches in two steps or more. */
function indirect(vertex: Vertex): Set<Vertex> {
  const reached = new Set([...vertex.dependencies].flatMap(({ dependencies }) => [...dependencies]));
  for (const { dependencies } of reached) for (const next of dependencies) reached.add(next);
  return reached;
}

/** The graph without the edges that a longer path implies. Throws on a cycle, where the answer is not unique. */
export function transitiveReduction(graph: Graph): Required<Graph> {
  const [cycle] = findCycles(graph);
  if (cycle) throw new RangeError(`The graph has a cycle: ${cycle.join(" → ")}.`);
  const vertices = link(graph);
  const edges = vertices.flatMap((vertex) => {
    const implied = indirect(vertex);
    return edgesWhere([vertex], (_, to) => !implied.has(to));
  });
  return { modules: vertices.map(({ name }) => name), edges };
}
