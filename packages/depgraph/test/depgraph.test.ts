import { expect, test } from "vitest";
import * as depgraph from "../src/index.ts";

const imports = {
  ingestion: ["domain"],
  transforms: ["domain"],
  store: ["domain"],
  fit: ["domain", "transforms"],
  calibration: ["domain", "store"],
  optimizer: ["domain", "store"],
  reporting: ["fit", "optimizer"],
};
const edges = Object.entries(imports).flatMap(([from, targets]) => targets.map((to) => [from, to]));
const tangled = [...edges, ["optimizer", "calibration"], ["calibration", "optimizer"]];

test("dependencies come first", () => {
  expect(depgraph.topologicalSort({ edges })).toEqual({
    order: ["domain", "ingestion", "store", "transforms", "calibration", "fit", "optimizer", "reporting"],
    unplaced: [],
  });
});

test("a cycle keeps out its members and their dependents, and is shown as a path", () => {
  expect(depgraph.topologicalSort({ edges: tangled }).unplaced).toEqual([
    "calibration",
    "optimizer",
    "reporting",
  ]);
  expect(depgraph.findCycles({ edges: tangled })).toEqual([["calibration", "optimizer", "calibration"]]);
});

test("instability falls towards the domain", () => {
  const found = depgraph.stability({ edges }).map(({ module, instability }) => [module, instability]);
  expect(Object.fromEntries(found)).toEqual({
    domain: 0,
    store: 1 / 3,
    transforms: 1 / 2,
    fit: 2 / 3,
    optimizer: 2 / 3,
    calibration: 1,
    ingestion: 1,
    reporting: 1,
  });
  expect(depgraph.unstableDependencies({ edges })).toEqual([]);
});

test("a layer table refuses an import that skips a layer", () => {
  const graph = { edges: [...edges, ["reporting", "store"]] };
  expect(depgraph.layerViolations(graph, Object.entries(imports))).toEqual([["reporting", "store"]]);
});

test("Mermaid gets numbered nodes, with plain names left readable", () => {
  expect(depgraph.toMermaid({ edges: [["@x/é-1_a b.ts", 'say "end"']] })).toBe(
    'flowchart TD\n  m0["@x/é-1_a b.ts"]\n  m1["say #34;end#34;"]\n  m0 --> m1',
  );
});

test("a chain far deeper than the call stack is no trouble", () => {
  const chain = Array.from({ length: 20_000 }, (_, i) => [`m${i}`, `m${i + 1}`]);
  expect(depgraph.topologicalSort({ edges: chain }).order).toHaveLength(20_001);
  expect(depgraph.findCycles({ edges: [...chain, ["m20000", "m0"]] })[0]).toHaveLength(20_002);
});
