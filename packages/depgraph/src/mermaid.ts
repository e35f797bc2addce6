import { edgesWhere, type Graph, link } from "./graph.ts";

/** Mermaid reads quotes, `#`, backticks and HTML inside a label, so all but plain characters become entities. */
function label(name: string): string {
  return name.replace(/[^\p{L}\p{N} @/._-]/gu, (character) => `#${character.codePointAt(0)};`);
}

/** A Mermaid flowchart. Nodes are numbered, since a name such as `end` or `graph` would be a keyword. */
export function toMermaid(graph: Graph): string {
  const vertices = link(graph);
  const ids = new Map(vertices.map(({ name }, index) => [name, `m${index}`]));
  const nodes = vertices.map(({ name }) => `${ids.get(name)}["${label(name)}"]`);
  const arrows = edgesWhere(vertices, () => true).map(([from, to]) => `${ids.get(from)} --> ${ids.get(to)}`);
  return ["flowchart TD", ...nodes, ...arrows].join("\n  ");
}
