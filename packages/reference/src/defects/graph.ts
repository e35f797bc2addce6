import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("graph.repeated-edge", ["graph.sorts-iff-acyclic", "graph.dependencies-first", "graph.edge-order"], {
    mistake: "The sort waits for a repeated edge twice, and is released from it once.",
    harm: "A module that imports another in two places is reported as part of a cycle.",
    edit: [
      "topologicalSort(graph)",
      "vertex.dependencies.size",
      "graph.edges.filter(([from]) => from === vertex.name).length",
    ],
  }),
  flag(
    "graph.self-import-ignored",
    [
      "graph.sorts-iff-acyclic",
      "graph.closing-a-path",
      "graph.mermaid-round-trip",
      "graph.reduction-refuses-cycles",
    ],
    {
      mistake: "An edge from a module to itself is dropped as noise.",
      harm: "A graph with a cycle of one step is sorted and called acyclic.",
      edit: ["link", "from.dependencies.add(to);", "if (from === to) continue; $0"],
    },
  ),
  flag("graph.cycle-backwards", ["graph.real-cycles", "graph.closing-a-path"], {
    mistake: "A cycle is traced back from its end, and never turned round.",
    harm: "The path names imports that do not exist. A cycle of two steps reads the same both ways, and hides it.",
    edit: ["shortestCycle", "path.reverse()", "path"],
  }),
  flag("graph.equal-is-unstable", ["graph.instability"], {
    mistake: "The stable-dependencies rule asks for a smaller instability, where an equal one will do.",
    harm: "Sound dependencies along a plain chain are reported as violations.",
    edit: [
      "unstableDependencies",
      "$to.instability > $from.instability",
      "$to.instability >= $from.instability",
    ],
  }),
  flag("graph.unlisted-is-free", ["graph.layers"], {
    mistake: "A module that the layer table leaves out may import anything.",
    harm: "A new package escapes every rule until someone remembers to list it.",
    edit: [
      "layerViolations",
      "!allowed.get(from.name)?.includes(to.name)",
      "allowed.get(from.name)?.includes(to.name) === false",
    ],
  }),
  flag("graph.re-exports-missed", ["graph.imports"], {
    mistake: "The reader does not count `export * from` as an import.",
    harm: "An index file can carry any dependency past the layer check.",
    edit: ["parseImports", "ExportAllDeclaration: $", ""],
  }),
  flag("graph.prefix-is-self", ["graph.renaming"], {
    mistake: "A module whose name begins with another's is taken for a part of it.",
    harm: "An import of `core-extra` by `core` is lost, and with it any cycle.",
    edit: [
      "link",
      "from.dependencies.add(to);",
      "if (to === from || !to.name.startsWith(from.name)) from.dependencies.add(to);",
    ],
  }),
  flag("graph.two-steps-only", ["graph.reduction"], {
    mistake: "Only paths of two steps are taken to imply an edge.",
    harm: "The drawing keeps arrows that a longer path implies.",
    edit: ["indirect", "reached.add($next);", ";"],
  }),
  flag("graph.broken-is-empty", ["graph.broken-source"], {
    mistake: "A file's syntax errors are passed over.",
    harm: "A file that does not parse imports nothing, so it breaks no rule.",
    edit: ["parseImports", "$.length > 0", "false"],
  }),
  flag("graph.peers-undeclared", ["graph.workspace"], {
    mistake: "A manifest's peer dependencies are not counted as declared.",
    harm: "A sound package is reported for importing its peers.",
    edit: [
      "readWorkspace",
      "Object.keys({ ...$own, ...$optional, ...$peers })",
      "Object.keys({ ...$own, ...$optional })",
    ],
  }),
];
