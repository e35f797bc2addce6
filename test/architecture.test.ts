// The tables in docs/reference/architecture.md are the rule, so the page and the check cannot drift apart.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  fileGraph,
  findCycles,
  layerViolations,
  manifestDrift,
  packageGraph,
  readWorkspace,
  toMermaid,
  transitiveReduction,
} from "../packages/depgraph/src/index.ts";
import { defects } from "../packages/reference/src/defects/index.ts";
import { ROOT } from "./docs/pages.ts";

const PAGE = join(ROOT, "docs/reference/architecture.md");
const page = readFileSync(PAGE, "utf8");
const packages = readWorkspace(join(ROOT, "packages"));
const suite = packages.find(({ folder }) => folder === "mt-suite");

// `@mmm/mt-suite/audit` forwards to the product. It is the one file outside the rules, and has a test of its own.
const FORWARDER = "released-audit.ts";
const ruled = packages.map((it) =>
  it === suite ? { ...it, files: it.files.filter(({ path }) => path !== FORWARDER) } : it,
);
const graph = packageGraph(ruled);

const names = (cell) => [...cell.matchAll(/`([\w-]+)`/g)].map(([, folder]) => `@mmm/${folder}`);
const layersUnder = (heading) =>
  [
    ...page
      .split(`\n### ${heading}\n`)[1]
      .split("\n#")[0]
      .matchAll(/^\| (`.*?`) *\|.*\|(.*)\|$/gm),
  ].map(([, name, allowed]) => [
    names(name)[0],
    allowed.includes("anything") ? graph.modules : names(allowed),
  ]);
const sides = ["The product", "The judge", "Shared by both"].map(layersUnder);
const layers = sides.flat();
const [product, judge] = sides.map((side) => side.map(([name]) => name));

/** Some packages, and all that they import, however indirectly. */
function reachedFrom(start, { edges }) {
  const reached = new Set(start);
  for (const name of reached) for (const [from, to] of edges) if (from === name) reached.add(to);
  return [...reached];
}

test("the tables list every package once, and are themselves acyclic", () => {
  expect(layers.map(([name]) => name).sort()).toEqual(graph.modules.toSorted());
  const edges = layers.flatMap(([from, allowed]) =>
    allowed.filter((to) => to !== from).map((to) => [from, to]),
  );
  expect(findCycles({ edges })).toEqual([]);
});

test("every package imports only what its row allows", () => {
  expect(graph.edges).toContainEqual(["@mmm/cli", "@mmm/core"]);
  expect(layerViolations(graph, layers)).toEqual([]);
});

test("the product never imports its judge", () => {
  expect(reachedFrom(product, graph).filter((name) => judge.includes(name))).toEqual([]);
});

test("the suite runs nothing of the product, and nothing that a flag edits", () => {
  const withoutTypes = (file) => ({ ...file, imports: file.imports.filter(({ kind }) => kind !== "type") });
  const running = packageGraph(ruled.map((it) => ({ ...it, files: it.files.map(withoutTypes) })));
  const edited = defects.flatMap(({ edits }) => edits.map(({ file }) => `@mmm/${file.split("/")[0]}`));
  const judged = (name) => product.includes(name) || edited.includes(name);
  expect(reachedFrom(["@mmm/reference"], running).filter(judged)).toContain("@mmm/core");
  expect(reachedFrom([suite.name], running).filter(judged)).toEqual([]);
});

test("the suite's old entry point for the audit only forwards, and nothing imports it", () => {
  const source = readFileSync(join(ROOT, "packages/mt-suite/src", FORWARDER), "utf8");
  expect(source.replace(/^\/\/.*\n/gm, "")).toBe('export * from "@mmm/audit";\n');
  expect(fileGraph(suite.files).edges.filter(([, to]) => to === FORWARDER)).toEqual([]);
  const imported = packages.flatMap(({ files }) => files.flatMap(({ imports }) => imports));
  expect(imported.map(({ specifier }) => specifier)).not.toContain("@mmm/mt-suite/audit");
});

test("no package reaches outside its own folder by a relative path", () => {
  const escapes = packages.flatMap(({ name, files }) =>
    files.flatMap(({ path, imports }) =>
      imports
        .filter(
          ({ specifier }) => specifier.startsWith(".") && join("src", path, "..", specifier).startsWith(".."),
        )
        .map(({ line }) => `${name}: ${path}:${line}`),
    ),
  );
  expect(escapes).toEqual([]);
});

test("no files import each other in a circle, even lazily or for a type", () => {
  const cycles = packages.flatMap(({ name, files }) =>
    findCycles(fileGraph(files)).map((cycle) => `${name}: ${cycle.join(" → ")}`),
  );
  expect(cycles).toEqual([]);
});

test("every manifest declares what its source imports, and nothing else", () => {
  expect(manifestDrift(packages)).toEqual({ undeclared: [], unused: [] });
});

test("the page draws the real graph (`corepack pnpm test architecture --update` redraws it)", async () => {
  const drawing = toMermaid(transitiveReduction(graph)).replaceAll("@mmm/", "");
  await expect(page.replace(/(?<=```mermaid\n).*?(?=\n```)/s, drawing)).toMatchFileSnapshot(PAGE);
});
