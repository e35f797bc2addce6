import { anchor, identical, listOf, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import {
  acyclicGraphs,
  distances,
  type Edge,
  edgesOf,
  graphs,
  hasEdge,
  isAcyclic,
  NAMES,
  namesOf,
} from "./graphs.ts";

export const instability = anchor({
  id: "graph.instability",
  claim: "Instability is out / (in + out), and a dependency is unstable when it points to a greater one.",
  conditions: "In and out count other modules, each once. A module with neither has instability 0.",
  basis: "theorem",
  operation: "graph.stability",
  source: graphs(),
  expect(output: unknown, graph) {
    const names = namesOf(graph);
    const modules = names.map((module) => {
      const others = names.filter((name) => name !== module);
      const fanIn = others.filter((from) => hasEdge(graph, from, module)).length;
      const fanOut = others.filter((to) => hasEdge(graph, module, to)).length;
      return { module, fanIn, fanOut, instability: fanOut / Math.max(fanIn + fanOut, 1) };
    });
    const of = (name: string) => modules[names.indexOf(name)].instability;
    return identical(output, { modules, unstable: edgesOf(graph, (from, to) => of(to) > of(from)) });
  },
});

export const layers = anchor({
  id: "graph.layers",
  claim: "The violations are exactly the edges that the table does not list.",
  basis: "theorem",
  operation: "graph.layers",
  source: fc.record({
    graph: graphs(),
    layers: listOf(fc.subarray(NAMES), 0, NAMES.length).map((rows) =>
      rows.map((allowed, i): [string, string[]] => [NAMES[i], allowed]),
    ),
  }),
  expect(violations: Edge[], { graph, layers }) {
    const listed = { edges: layers.flatMap(([from, allowed]) => allowed.map((to): Edge => [from, to])) };
    return identical(
      violations,
      edgesOf(graph, (from, to) => !hasEdge(listed, from, to)),
    );
  },
});

export const reduction = anchor({
  id: "graph.reduction",
  claim: "The transitive reduction keeps exactly the edges that no longer path implies.",
  basis: "theorem",
  operation: "graph.reduce",
  source: acyclicGraphs(),
  expect(reduced: unknown, graph) {
    const [modules, distance] = [namesOf(graph), distances(graph)];
    const edges = edgesOf(graph, (from, to) =>
      modules.every((via) => distance(from, via) + distance(via, to) === Infinity),
    );
    return identical(reduced, { modules, edges });
  },
});

export const reductionRefuses = refusal({
  id: "graph.reduction-refuses-cycles",
  claim: "A graph with a cycle has no unique reduction, and is refused with the cycle.",
  basis: "theorem",
  runs: 50,
  operation: "graph.reduce",
  source: graphs().filter((graph) => !isAcyclic(graph)),
  mentions: () => [/cycle: (\S+) → (.* → )?\1/],
});

export const mermaid = anchor({
  id: "graph.mermaid-round-trip",
  claim: "Reading the Mermaid text back gives the same modules and edges, whatever their names.",
  basis: "theorem",
  operation: "graph.mermaid",
  source: graphs(),
  expect(text: string, graph) {
    const nodes = [...text.matchAll(/^\s*(\w+)\["((?:[^"<>#]|#\d+;)*)"\]$/gm)];
    const decode = (label: string) =>
      label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
    const names = new Map(nodes.map(([, id, label]) => [id, decode(label)]));
    const edges = [...text.matchAll(/^\s*(\w+) --> (\w+)$/gm)].map(([, from, to]) => [
      names.get(from),
      names.get(to),
    ]);
    return identical(
      { kind: text.split(/\s/)[0], modules: [...names.values()], edges },
      { kind: "flowchart", modules: namesOf(graph), edges: edgesOf(graph) },
    );
  },
});
