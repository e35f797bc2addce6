import { type Graph, link } from "./graph.ts";

export interface Ordering {
  /** Each module comes after all that it depends on: by the length of its longest chain, and then by name. */
  readonly order: string[];
  /** The modules that are on a cycle or depend on one. Empty exactly when the graph is acyclic. */
  readonly unplaced: string[];
}

/** Kahn's sort, one wave of ready modules at a time. */
export function topologicalSort(graph: Graph): Ordering {
  const vertices = link(graph);
  const waiting = new Map(vertices.map((vertex) => [vertex, vertex.dependencies.size]));
  const waves: string[][] = [];
  let ready = vertices.filter((vertex) => waiting.get(vertex) === 0);
  // @loop waves: waiting, waves, ready
  while (ready.length > 0) {
    waves.push(ready.map(({ name }) => name).sort());
    ready = ready
      .flatMap(({ dependents }) => [...dependents])
      .filter((dependent) => {
        const left = (waiting.get(dependent) as number) - 1;
        waiting.set(dependent, left);
        return left === 0;
      });
  }
  const unplaced = vertices.filter((vertex) => waiting.get(vertex) !== 0);
  return { order: waves.flat(), unplaced: unplaced.map(({ name }) => name) };
}
