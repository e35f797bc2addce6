/** The first module depends on the second. */
export type Edge = readonly [from: string, to: string];

/** A module that an edge names need not be listed. An edge that is repeated counts once. */
export interface Graph {
  readonly modules?: readonly string[];
  readonly edges: readonly Edge[];
}

/** A module with its neighbours, each once and in name order. */
export interface Vertex {
  readonly name: string;
  readonly dependencies: Set<Vertex>;
  readonly dependents: Set<Vertex>;
}

/** By code unit, so that no result depends on the locale. */
function compareNames(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The graph's modules, linked and in name order: nothing built on them depends on how the input was listed. */
export function link({ modules = [], edges }: Graph): Vertex[] {
  const names = [...modules, ...edges.flat()].sort();
  const vertices = new Map<string, Vertex>(
    names.map((name) => [name, { name, dependencies: new Set(), dependents: new Set() }]),
  );
  for (const edge of edges.toSorted((a, b) => compareNames(a[0], b[0]) || compareNames(a[1], b[1]))) {
    const [from, to] = edge.map((name) => vertices.get(name) as Vertex);
    from.dependencies.add(to);
    to.dependents.add(from);
  }
  return [...vertices.values()];
}

/** The distinct edges that pass a test, in name order. */
export function edgesWhere(vertices: readonly Vertex[], test: (from: Vertex, to: Vertex) => boolean): Edge[] {
  return vertices.flatMap((from) =>
    [...from.dependencies].filter((to) => test(from, to)).map((to): Edge => [from.name, to.name]),
  );
}
