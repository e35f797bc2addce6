import { allOf, anchor, identical, isTrue, pick, property, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import {
  acyclicGraphs,
  distances,
  type Edge,
  type Graph,
  graphs,
  hasEdge,
  isAcyclic,
  NAMES,
  namesOf,
} from "./graphs.ts";

interface Ordering {
  order: string[];
  unplaced: string[];
}

export const placesAll = anchor({
  id: "graph.sorts-iff-acyclic",
  claim: "A sort places every module exactly when the graph is acyclic.",
  basis: "theorem",
  operation: "graph.sort",
  source: graphs(),
  expect: ({ order }: Ordering, graph) =>
    identical({ placesAll: order.length === namesOf(graph).length }, { placesAll: isAcyclic(graph) }),
});

export const dependenciesFirst = anchor({
  id: "graph.dependencies-first",
  claim:
    "Just the modules that reach no cycle are placed, by their longest chain, so every edge points backwards.",
  basis: "theorem",
  operation: "graph.sort",
  source: graphs(),
  expect(ordering: Ordering, graph) {
    const [names, distance] = [namesOf(graph), distances(graph)];
    const isStuck = (name: string) => names.some((to) => distance(name, to) + distance(to, to) < Infinity);
    const chain = (name: string): number =>
      Math.max(0, ...names.filter((to) => hasEdge(graph, name, to)).map((to) => 1 + chain(to)));
    const order = names.filter((name) => !isStuck(name)).sort((a, b) => chain(a) - chain(b));
    return identical(ordering, { order, unplaced: names.filter(isStuck) });
  },
});

export const realCycles = anchor({
  id: "graph.real-cycles",
  claim: "Each knot is reported once, by a real cycle that is the shortest through its first module.",
  basis: "theorem",
  runs: 400,
  operation: "graph.cycles",
  source: graphs(),
  expect(cycles: string[][], graph) {
    const [names, distance] = [namesOf(graph), distances(graph)];
    const firstOfKnot = (name: string) =>
      names.find((to) => distance(name, to) + distance(to, name) < Infinity);
    const firsts = names.filter((name) => firstOfKnot(name) === name);
    return allOf({
      "start, end and length": identical(
        cycles.map((cycle) => [cycle[0], cycle.at(-1), cycle.length - 1]),
        firsts.map((name) => [name, name, distance(name, name)]),
      ),
      real: cycles.map((cycle) =>
        isTrue(
          cycle.slice(1).every((to, i) => hasEdge(graph, cycle[i], to)),
          "each step is an edge",
          cycle,
        ),
      ),
    });
  },
});

export const closingAPath = property({
  id: "graph.closing-a-path",
  claim: "An edge from the end of any path back to its start makes a cycle, which uses that edge.",
  basis: "theorem",
  operations: ["graph.cycles"],
  source: fc.tuple(acyclicGraphs(), fc.nat(), fc.nat()).filter(([graph]) => namesOf(graph).length > 0),
  async check([graph, first, last], { call }) {
    const [names, distance] = [namesOf(graph), distances(graph)];
    const start = pick(names, first);
    const end = pick([start, ...names.filter((name) => distance(start, name) < Infinity)], last);
    const closed = await call<string[][]>("graph.cycles", {
      ...graph,
      edges: [...graph.edges, [end, start]],
    });
    const usesEdge = (cycle: string[]) => cycle.some((name, i) => name === end && cycle[i + 1] === start);
    return [identical(await call("graph.cycles", graph), []), identical(closed.map(usesEdge), [true])];
  },
});

const READINGS = ["graph.sort", "graph.cycles", "graph.stability", "graph.mermaid"];

export const edgeOrder = property({
  id: "graph.edge-order",
  claim: "Listing the edges in another order, or twice, changes nothing.",
  basis: "theorem",
  operations: READINGS,
  source: fc.tuple(graphs(), seeds()),
  async check([graph, seed], { call }) {
    const again = {
      modules: graph.modules?.toReversed(),
      edges: shuffled([...graph.edges, ...graph.edges], seed),
    };
    const read = (input: Graph) => Promise.all(READINGS.map((operation) => call(operation, input)));
    return identical(await read(again), await read(graph));
  },
});

export const renaming = property({
  id: "graph.renaming",
  claim: "Renaming the modules keeps the placed set and the instabilities.",
  basis: "theorem",
  operations: ["graph.sort", "graph.stability"],
  source: fc.tuple(graphs(), seeds()),
  async check([graph, seed], { call }) {
    const others = shuffled(NAMES, seed);
    const rename = (name: string) => others[NAMES.indexOf(name)];
    const renamed = {
      modules: graph.modules?.map(rename),
      edges: graph.edges.map((edge) => edge.map(rename) as Edge),
    };
    const facts = async (input: Graph, names: string[]) => {
      const { order } = await call<Ordering>("graph.sort", input);
      const { modules } = await call<{ modules: { module: string; instability: number }[] }>(
        "graph.stability",
        input,
      );
      return names.map((name) => [
        order.includes(name),
        modules.find(({ module }) => module === name)?.instability,
      ]);
    };
    return identical(await facts(renamed, namesOf(graph).map(rename)), await facts(graph, namesOf(graph)));
  },
});
