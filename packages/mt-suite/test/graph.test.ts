import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { acyclicGraphs, distances, edgesOf, graphs, isAcyclic, namesOf } from "../src/graph/graphs.ts";
import { testArea } from "./test-area.ts";

await testArea("graph");

const girths = (graph) => namesOf(graph).map((name) => distances(graph)(name, name));

test.each([
  ["no cycle", isAcyclic, 0.2],
  ["a cycle", (graph) => !isAcyclic(graph), 0.3],
  [
    "a cycle of three steps or more",
    (graph) => girths(graph).some((steps) => steps > 2 && steps < Infinity),
    0.03,
  ],
  [
    "only self-imports for cycles",
    (graph) => girths(graph).includes(1) && isAcyclic({ edges: edgesOf(graph, (a, b) => a !== b) }),
    0.1,
  ],
  ["a repeated edge", (graph) => edgesOf(graph).length < graph.edges.length, 0.3],
  [
    "a module that stands alone",
    (graph) => namesOf(graph).length > namesOf({ edges: graph.edges }).length,
    0.05,
  ],
])("the graphs often have %s", (_, isHard, least) => {
  expect(shareOf(graphs(), isHard)).toBeGreaterThan(least);
});

test("the acyclic graphs are acyclic", () => {
  expect(shareOf(acyclicGraphs(), isAcyclic)).toBe(1);
});
