import { listOf, pick } from "@mmm/metamorphic";
import fc from "fast-check";

export type Edge = [from: string, to: string];

export interface Graph {
  readonly modules?: string[];
  readonly edges: Edge[];
}

/** Names that trip object keys, locale and numeric sorting, prefix matching, and Mermaid. */
export const NAMES = ["a", "ab", "B", "é", "10", "9", "__proto__", "constructor", "end", 'x"<#1;>'];

const pairs = (most: number) => listOf(fc.tuple(fc.nat(99), fc.nat(99)), 0, most);

function graphsWith(extra: fc.Arbitrary<[number, number][]>): fc.Arbitrary<Graph> {
  return fc
    .tuple(fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 8 }), pairs(14), extra, fc.boolean())
    .map(([names, downward, free, listed]) => {
      const edges = downward
        .map((pair) => pair.map((index) => index % names.length))
        .filter(([i, j]) => i !== j)
        .map(([i, j]): Edge => [names[Math.max(i, j)], names[Math.min(i, j)]])
        .concat(free.map(([i, j]): Edge => [pick(names, i), pick(names, j)]));
      return listed ? { modules: names, edges } : { edges };
    });
}

/** Edges, some repeated, that all point down a random ranking of the modules. */
export const acyclicGraphs = () => graphsWith(fc.constant([]));

/** The same, with a few edges in any direction: about half have a cycle. */
export const graphs = () => graphsWith(pairs(4));

export const namesOf = ({ modules = [], edges }: Graph) => [...new Set([...modules, ...edges.flat()])].sort();

export const hasEdge = ({ edges }: Graph, from: string, to: string) =>
  edges.some((edge) => edge[0] === from && edge[1] === to);

/** The distinct edges that pass a test, in name order. */
export function edgesOf(graph: Graph, test: (from: string, to: string) => boolean = () => true): Edge[] {
  const names = namesOf(graph);
  return names.flatMap((from) =>
    names.filter((to) => hasEdge(graph, from, to) && test(from, to)).map((to): Edge => [from, to]),
  );
}

/** Floyd and Warshall: the length of the shortest path of one step or more, and Infinity where there is none. */
export function distances(graph: Graph): (from: string, to: string) => number {
  const names = namesOf(graph);
  const steps = names.map((from) => names.map((to) => (hasEdge(graph, from, to) ? 1 : Infinity)));
  for (const [k, via] of steps.entries()) {
    for (const row of steps) for (let j = 0; j < row.length; j++) row[j] = Math.min(row[j], row[k] + via[j]);
  }
  return (from, to) => steps[names.indexOf(from)][names.indexOf(to)];
}

export function isAcyclic(graph: Graph): boolean {
  const distance = distances(graph);
  return namesOf(graph).every((name) => distance(name, name) === Infinity);
}
