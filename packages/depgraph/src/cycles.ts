import { type Graph, link, type Vertex } from "./graph.ts";

/** The vertices in the order that a depth-first search leaves them. It keeps its own stack, for deep graphs. */
function finishingOrder(vertices: readonly Vertex[]): Vertex[] {
  const finished: Vertex[] = [];
  const seen = new Set<Vertex>();
  const stack: { vertex?: Vertex; rest: Iterator<Vertex> }[] = [{ rest: vertices.values() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { done, value: vertex } = top.rest.next();
    if (done) {
      stack.pop();
      if (top.vertex) finished.push(top.vertex);
    } else if (!seen.has(vertex)) {
      seen.add(vertex);
      stack.push({ vertex, rest: vertex.dependencies.values() });
    }
  }
  return finished;
}

/** Kosaraju: each vertex's strongly connected component, as one set shared by its members. */
function components(vertices: readonly Vertex[]): Map<Vertex, Set<Vertex>> {
  const componentOf = new Map<Vertex, Set<Vertex>>();
  for (const root of finishingOrder(vertices).reverse()) {
    if (componentOf.has(root)) continue;
    const component = new Set([root]);
    // A set's iterator reaches what is added on the way, which makes it a queue.
    for (const vertex of component) {
      componentOf.set(vertex, component);
      for (const dependent of vertex.dependents) if (!componentOf.has(dependent)) component.add(dependent);
    }
  }
  return componentOf;
}

/** A shortest way from `start` back to itself, by breadth-first search within its component. */
function shortestCycle(start: Vertex, component: ReadonlySet<Vertex>): string[] | undefined {
  const cameFrom = new Map<Vertex, Vertex | undefined>([[start, undefined]]);
  for (const vertex of cameFrom.keys()) {
    if (vertex.dependencies.has(start)) {
      const path = [start.name];
      for (let step: Vertex | undefined = vertex; step; step = cameFrom.get(step)) path.push(step.name);
      return path.reverse();
    }
    for (const next of vertex.dependencies) {
      if (component.has(next) && !cameFrom.has(next)) cameFrom.set(next, vertex);
    }
  }
  return undefined;
}

/**
 * One cycle for each knot of modules that all reach each other, as a path such as `[a, b, a]`: the shortest
 * through the knot's first module by name. To list every cycle could take exponential time; this takes linear.
 */
export function findCycles(graph: Graph): string[][] {
  const vertices = link(graph);
  const componentOf = components(vertices);
  const searched = new Set<Set<Vertex>>();
  return vertices.flatMap((vertex) => {
    const component = componentOf.get(vertex) as Set<Vertex>;
    if (searched.has(component)) return [];
    searched.add(component);
    const cycle = shortestCycle(vertex, component);
    return cycle ? [cycle] : [];
  });
}
