import { anchor, identical, listOf, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { type Edge, edgesOf } from "./graphs.ts";

/** Lines of TypeScript, where `§` is the specifier and `N` a fresh name, with the kind of import that each is. */
const LINES: readonly (readonly [text: string, kind?: string])[] = [
  ['import N from "§";', "static"],
  ["import '§';", "static"],
  ['import { type N } from "§";', "static"],
  ['export { N } from "§";', "static"],
  ['export * from "§";', "static"],
  ['import N = require("§");', "static"],
  ['import type { N } from "§";', "type"],
  ['export type { N } from "§";', "type"],
  ['export type * from "§";', "type"],
  ['type N = import("§").T;', "type"],
  ['const N = () => import("§");', "dynamic"],
  ["const N = import(`§`);", "dynamic"],
  ['const N = require("§");', "dynamic"],
  ['const N = createRequire(import.meta.url)("§");', "dynamic"],
  ['// é 😀 import N from "§";'],
  ["const N = 'import(\"§\")';"],
  [`const N = import(\`§/\${name}\`);`],
  ["const N = import(name);"],
  ['const N = [other("§"), other()("§"), other.require2("§"), require(1), require()];'],
  ['export const N = "§";'],
];

const programs = listOf(fc.constantFrom(...LINES), 0, 8);

const textOf = (lines: typeof LINES) =>
  lines.map(([text], i) => text.replaceAll("§", `./m${i}`).replace(/\bN\b/, `n${i}`)).join("\n");

export const imports = anchor({
  id: "graph.imports",
  claim: "Every form of import is found, with its line and kind, and nothing in a comment or a string is.",
  basis: "theorem",
  operation: "graph.imports",
  source: programs,
  input: (lines) => ({ path: "a.ts", text: textOf(lines) }),
  expect: (found: unknown, lines) =>
    identical(
      found,
      lines.flatMap(([, kind], i) => (kind ? [{ specifier: `./m${i}`, line: i + 1, kind }] : [])),
    ),
});

export const brokenSource = refusal({
  id: "graph.broken-source",
  claim: "A file that does not parse is refused by name, and is not taken to import nothing.",
  basis: "theorem",
  runs: 25,
  operation: "graph.imports",
  source: programs,
  input: (lines) => ({ path: "broken.ts", text: `${textOf(lines)}\nconst = ;` }),
  mentions: () => ["broken.ts"],
});

/** Specifiers in `a/src/in/main.ts`, with the package, or the file of its own, that each means. */
const SPECIFIERS: readonly (readonly [specifier: string, meaning: { package?: string; file?: string }])[] = [
  ["@x/b", { package: "@x/b" }],
  ["@x/b/deep/er", { package: "@x/b" }],
  ["../../../bee/src/b.ts", { package: "@x/b" }],
  ["lib/sub.js", { package: "lib" }],
  ["one", { package: "one" }],
  ["@x/a", {}],
  ["node:fs", {}],
  ["fs/promises", {}],
  ["#own", {}],
  ["../../../elsewhere.ts", {}],
  ["./one.ts", { file: "in/one.ts" }],
  ["./one.js", { file: "in/one.ts" }],
  ["./one", { file: "in/one.ts" }],
  ["../two.mjs", { file: "two.mts" }],
  ["../three.js", { file: "three.tsx" }],
  ["../three.jsx", { file: "three.tsx" }],
  ["../three", { file: "three.tsx" }],
  ["../four.js", { file: "four.js" }],
  ["../four", { file: "four.js" }],
  ["../x.js.d/five.js", { file: "x.js.d/five.ts" }],
  [".", { file: "in/index.jsx" }],
  ["../in/", { file: "in/index.jsx" }],
  ["../in", { file: "in.ts" }],
  ["../six", { file: "six/index.ts" }],
];
const SOURCES = [
  "four.js",
  "in.ts",
  "in/index.jsx",
  "in/main.ts",
  "in/one.ts",
  "six/index.ts",
  "three.tsx",
  "two.mts",
  "x.js.d/five.ts",
];
const IGNORED = [
  "a/src/node_modules/m.ts",
  "a/src/.m.ts",
  "a/src/m.ts.txt",
  "a/src/mts",
  "a/m.ts",
  "c/src/m.ts",
];
const FIELDS = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"];

export const workspace = anchor({
  id: "graph.workspace",
  claim: "A workspace's graphs are the imports that were written, and its manifests are held to them.",
  basis: "theorem",
  cost: "slow",
  runs: 100,
  operation: "graph.workspace",
  source: fc.record({
    written: listOf(fc.constantFrom(...SPECIFIERS), 0, 6),
    listed: fc.subarray(["@x/b", "lib", "one"]),
    field: fc.constantFrom(...FIELDS),
  }),
  input: ({ written, listed, field }) =>
    Object.entries({
      "a/package.json": JSON.stringify({
        name: "@x/a",
        [field]: Object.fromEntries(listed.map((name) => [name, "*"])),
      }),
      "bee/package.json": '{ "name": "@x/b" }',
      "bee/src/b.ts": "",
      "d/package.json": '{ "name": "@x/d" }',
      ...Object.fromEntries(IGNORED.map((path) => [path, 'import "ignored";'])),
      ...Object.fromEntries(SOURCES.map((path) => [`a/src/${path}`, ""])),
      "a/src/in/main.ts": written.map(([specifier]) => `import "${specifier}";`).join("\n"),
    }).map(([path, text]) => ({ path, text })),
  expect(found: unknown, { written, listed, field }) {
    const used = { edges: written.flatMap(([, to]): Edge[] => (to.package ? [["@x/a", to.package]] : [])) };
    const declared = field === "devDependencies" ? [] : listed;
    return identical(found, {
      packages: { modules: ["@x/a", "@x/b"], edges: edgesOf(used, (_, to) => to === "@x/b") },
      undeclared: edgesOf(used, (_, to) => !declared.includes(to)),
      unused: declared
        .filter((name) => !used.edges.some(([, to]) => to === name))
        .map((name) => ["@x/a", name]),
      files: [
        { modules: SOURCES, edges: written.flatMap(([, { file }]) => (file ? [["in/main.ts", file]] : [])) },
        { modules: ["b.ts"], edges: [] },
      ],
    });
  },
});
