// What the flags' patterns need to know of a syntax tree: its nodes, and which of its names are variables.
import { parseSync, visitorKeys } from "oxc-parser";

/** @typedef {{ type: string, start: number, end: number, [field: string]: unknown }} Node */

/** Types are no part of what a program does, so patterns leave them out. */
export const TYPES = new Set(["typeAnnotation", "returnType", "typeArguments", "typeParameters"]);

/** @param {string} text */
export function parse(text) {
  const { program, errors } = parseSync("source.ts", text, { preserveParens: false });
  return { program: /** @type {Node} */ (/** @type {unknown} */ (program)), error: errors[0]?.message };
}

/** The nodes in a field, be it a list, one node or empty. @param {Node} node @param {string} field */
export function at(node, field) {
  const held = node[field];
  return /** @type {Node[]} */ (Array.isArray(held) ? held.filter(Boolean) : held ? [held] : []);
}

/** @typedef {{ node: Node, parent?: Node, field?: string }} Place */

/** A node and all that it holds, in source order. @param {Place} place @param {Place[]} found */
export function walk(place, found = []) {
  found.push(place);
  for (const field of visitorKeys[place.node.type] ?? []) {
    if (TYPES.has(field)) continue;
    for (const node of at(place.node, field)) walk({ node, parent: place.node, field }, found);
  }
  return found;
}

/** Whether a field holds the name of a property, as `b` in `a.b` and `{ b: 1 }`. @param {Omit<Place, "node">} place */
export const isKey = ({ parent, field }) => (field === "key" || field === "property") && !parent?.computed;

/** Every mention of a variable. @param {Node} node */
export const variablesIn = (node) =>
  walk({ node }).filter((place) => place.node.type === "Identifier" && !isKey(place));

/** The names that a parameter or the left of a declaration introduces. @param {Node} node @returns {string[]} */
const boundBy = (node) =>
  node.type === "Identifier"
    ? [String(node.name)]
    : ["properties", "elements", "value", "left", "argument"].flatMap((field) =>
        at(node, field).flatMap(boundBy),
      );

/** The names that a statement adds to its block. @param {Node} node @returns {string[]} */
export const declaredBy = (node) => [
  ...["id", "local"].flatMap((field) => at(node, field).flatMap(boundBy)),
  ...["declaration", "declarations", "specifiers"].flatMap((field) => at(node, field).flatMap(declaredBy)),
];

/** The names that are declared anywhere in a node, parameters included. @param {Node} root */
export const namesIn = (root) =>
  new Set(
    walk({ node: root }).flatMap(({ node, field }) =>
      field === "id" || field === "params" || field === "param" ? boundBy(node) : [],
    ),
  );

/**
 * The text of a node with some variables replaced. `{ a }` becomes `{ a: b }`.
 * @param {string} text
 * @param {Node} root
 * @param {(name: string, parent?: Node) => string | undefined} replacement
 */
export function substitute(text, root, replacement) {
  const shorthands = new Set(
    walk({ node: root }).flatMap(({ node }) => (node.shorthand ? [node.start] : [])),
  );
  let [result, from] = ["", root.start];
  for (const { node, parent } of variablesIn(root).sort((a, b) => a.node.start - b.node.start)) {
    const name = String(node.name);
    const next = replacement(name, parent) ?? name;
    if (next === name) continue;
    // The span of `...$rest` is replaced whole, since the hole stands for a list.
    const isRest = name.startsWith("$") && /^(Spread|Rest)Element$/.test(parent?.type ?? "");
    result += text.slice(from, isRest ? parent?.start : node.start);
    result += shorthands.has(node.start) && !name.startsWith("$") ? `${name}: ${next}` : next;
    from = node.start + name.length;
  }
  return result + text.slice(from, root.end);
}
