import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import * as depgraph from "@mmm/depgraph";
import type { Operations } from "./operation.ts";

type Graph = depgraph.Graph;
type Edge = depgraph.Edge;

interface File {
  path: string;
  text: string;
}

interface Workspace {
  packages: Required<Graph>;
  undeclared: Edge[];
  unused: Edge[];
  /** Each package's graph of files, in the order of `packages.modules`. */
  files: Required<Graph>[];
}

function readWorkspace(files: readonly File[]): Workspace {
  const root = mkdtempSync(join(tmpdir(), "mmm-graph-"));
  try {
    for (const { path, text } of files) {
      const target = join(root, path);
      if (!target.startsWith(root + sep)) throw new RangeError(`${path} lies outside the workspace.`);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
    }
    const packages = depgraph.readWorkspace(root);
    return {
      packages: depgraph.packageGraph(packages),
      ...depgraph.manifestDrift(packages),
      files: packages.map((found) => depgraph.fileGraph(found.files)),
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function parseImports({ path, text }: File): depgraph.Import[] {
  try {
    return depgraph.parseImports(path, text);
  } catch (error) {
    throw error instanceof SyntaxError ? new RangeError(error.message) : error;
  }
}

export const operations = {
  /** Dependencies first, by longest chain and then by name; and the modules that a cycle keeps out. */
  "graph.sort": (graph: Graph): depgraph.Ordering => depgraph.topologicalSort(graph),

  /** For each strongly connected knot, a shortest cycle through its first module by name, as `[a, b, a]`. */
  "graph.cycles": (graph: Graph): string[][] => depgraph.findCycles(graph),

  /** Each module's fan-in, fan-out and instability, and the edges that point to a greater instability. */
  "graph.stability": (graph: Graph): { modules: depgraph.Stability[]; unstable: Edge[] } => ({
    modules: depgraph.stability(graph),
    unstable: depgraph.unstableDependencies(graph),
  }),

  /** The edges that a table, of each module and what it may import, does not allow. */
  "graph.layers": (input: { graph: Graph; layers: [string, string[]][] }): Edge[] =>
    depgraph.layerViolations(input.graph, input.layers),

  /** The graph without the edges that a longer path implies. Refuses a cycle. */
  "graph.reduce": (graph: Graph): Required<Graph> => depgraph.transitiveReduction(graph),

  /** The graph as a Mermaid flowchart. */
  "graph.mermaid": (graph: Graph): string => depgraph.toMermaid(graph),

  /** What a TypeScript file imports. Refuses one that does not parse. */
  "graph.imports": (file: File): depgraph.Import[] => parseImports(file),

  /** The graphs of a folder of packages, given as its files, and where its manifests differ from its imports. */
  "graph.workspace": (files: File[]): Workspace => readWorkspace(files),
} satisfies Operations;
