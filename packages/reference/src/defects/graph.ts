import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [
  { file: `depgraph/src/${file}`, find, replace },
];

export const defects: readonly Defect[] = [
  {
    id: "graph.repeated-edge",
    mistake: "The sort waits for a repeated edge twice, and is released from it once.",
    harm: "A module that imports another in two places is reported as part of a cycle.",
    edits: edit(
      "sort.ts",
      "vertex.dependencies.size",
      "graph.edges.filter(([from]) => from === vertex.name).length",
    ),
    caughtBy: ["graph.sorts-iff-acyclic", "graph.dependencies-first", "graph.edge-order"],
  },
  {
    id: "graph.self-import-ignored",
    mistake: "An edge from a module to itself is dropped as noise.",
    harm: "A graph with a cycle of one step is sorted and called acyclic.",
    edits: edit(
      "graph.ts",
      "from.dependencies.add(to);",
      "if (from === to) continue; from.dependencies.add(to);",
    ),
    caughtBy: ["graph.sorts-iff-acyclic", "graph.closing-a-path"],
  },
  {
    id: "graph.cycle-backwards",
    mistake: "A cycle is traced back from its end, and never turned round.",
    harm: "The path names imports that do not exist. A cycle of two steps reads the same both ways, and hides it.",
    edits: edit("cycles.ts", "path.reverse()", "path"),
    caughtBy: ["graph.real-cycles", "graph.closing-a-path"],
  },
  {
    id: "graph.equal-is-unstable",
    mistake: "The stable-dependencies rule asks for a smaller instability, where an equal one will do.",
    harm: "Sound dependencies along a plain chain are reported as violations.",
    edits: edit("stability.ts", ".instability > measure", ".instability >= measure"),
    caughtBy: ["graph.instability"],
  },
  {
    id: "graph.unlisted-is-free",
    mistake: "A module that the layer table leaves out may import anything.",
    harm: "A new package escapes every rule until someone remembers to list it.",
    edits: edit(
      "layers.ts",
      "!allowed.get(from.name)?.includes(to.name)",
      "allowed.get(from.name)?.includes(to.name) === false",
    ),
    caughtBy: ["graph.layers"],
  },
  {
    id: "graph.re-exports-missed",
    mistake: "The reader does not count `export * from` as an import.",
    harm: "An index file can carry any dependency past the layer check.",
    edits: edit("imports.ts", "ExportAllDeclaration: (node) =>", "ExportAllDeclaration: (node) => false &&"),
    caughtBy: ["graph.imports"],
  },
];
