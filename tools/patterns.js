// Structural patterns: code that matches other code with the same syntax tree, whatever its local variables are called.
import { at, isKey, parse, TYPES, walk } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */
/**
 * @typedef {object} Match
 * @property {(name: string) => boolean} isLocal whether a name in the source is a local variable
 * @property {(name: string) => boolean} isShared whether a name is global, imported or declared at the top of the file
 * @property {Map<string, string>} names the source's name for each variable of the pattern
 * @property {Map<string, Node[]>} holes what each `$name` stands for
 */

/** What makes each kind of fragment a program, and the type of the node that then holds it. */
const KINDS = {
  expression: ["[", "\n]", "ArrayExpression", "elements"],
  property: ["({", "\n})", "ObjectExpression", "properties"],
  statement: ["async function* f() { for (;;) switch (0) { default:", "\n} }", "SwitchCase", "consequent"],
};

/**
 * Reads an expression, a property or a statement, or a list of one kind.
 * @param {string} code
 * @param {string[]} [only] the kinds that it may be. Without them, it is one node of any kind
 */
export function fragment(code, only) {
  for (const [kind, [before, after, type, field]] of Object.entries(KINDS)) {
    if (only && !only.includes(kind)) continue;
    const text = before + code + after;
    const { program, error } = parse(text);
    const root = error ? undefined : walk({ node: program }).find(({ node }) => node.type === type)?.node;
    const nodes = root && at(root, field);
    // `if (a) {}` would also pass for a method named "if".
    if (nodes && (only || (nodes.length === 1 && !nodes[0].method))) return { kind, text, nodes };
  }
  throw new Error(
    `\`${code}\` is not ${only ? `a valid ${only.join(" or ")}` : "one expression, property or statement"}.`,
  );
}

/** Fields that say how a program is written, and not what it does. */
const SPELLING = new Set([...TYPES, "start", "end", "raw", "shorthand", "kind", "decorators"]);

/** The name of the hole that a node is, if it is one. @param {Node} node @returns {string | undefined} */
function holeOf(node) {
  if (node.type === "ExpressionStatement") return holeOf(at(node, "expression")[0]);
  return node.type === "Identifier" && String(node.name).startsWith("$") ? String(node.name) : undefined;
}

/** @param {Node | null} node */
const restOf = (node) =>
  node && /^(Spread|Rest)Element$/.test(node.type) ? holeOf(at(node, "argument")[0]) : undefined;

/** Two variables of a pattern are two variables of the source. @param {string} wanted @param {string} name @param {Match} match */
function bind(wanted, name, { isLocal, isShared, names }) {
  if (names.has(wanted)) return names.get(wanted) === name;
  if (!isLocal(name) || isShared(wanted)) return wanted === name;
  return ![...names.values()].includes(name) && Boolean(names.set(wanted, name));
}

/** @param {Node[]} wanted @param {Node[]} nodes @param {Match} match @returns {boolean} */
function matchesList(wanted, nodes, match) {
  const rest = wanted.findIndex(restOf);
  if (rest < 0)
    return wanted.length === nodes.length && wanted.every((each, i) => matches(each, nodes[i], match));
  const end = nodes.length - (wanted.length - rest - 1);
  match.holes.set(String(restOf(wanted[rest])), nodes.slice(rest, end));
  return end >= rest && matchesList(wanted.toSpliced(rest, 1), nodes.toSpliced(rest, end - rest), match);
}

/**
 * Whether a node fits a pattern. It adds what it learns to `match`, even when it fails.
 * @param {Node | null} pattern
 * @param {Node | null} node
 * @param {Match} match
 * @returns {boolean}
 */
export function matches(pattern, node, match) {
  if (!pattern || !node) return pattern === node;
  const hole = holeOf(pattern);
  if (hole) return Boolean(match.holes.set(hole, [node]));
  // A parameter or a destructured name is the same one with or without a default.
  if (node.type === "AssignmentPattern" && pattern.type !== node.type) {
    return matches(pattern, at(node, "left")[0], match);
  }
  if (pattern.type !== node.type) return false;
  if (pattern.type === "Identifier") return bind(String(pattern.name), String(node.name), match);
  return Object.entries(pattern).every(([field, wanted]) => {
    const found = node[field];
    if (SPELLING.has(field) || (field === "expression" && typeof wanted === "boolean")) return true;
    if (isKey({ parent: pattern, field })) {
      const [a, b] = [pattern, node].map((owner) => at(owner, field)[0]);
      return (a.name ?? a.value) === (b.name ?? b.value);
    }
    if (Array.isArray(wanted)) return Array.isArray(found) && matchesList(wanted, found, match);
    if (wanted instanceof Object && "type" in wanted) {
      return matches(at(pattern, field)[0], at(node, field)[0] ?? null, match);
    }
    return wanted instanceof Object ? JSON.stringify(wanted) === JSON.stringify(found) : wanted === found;
  });
}
