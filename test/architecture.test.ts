// The table in docs/reference/architecture.md is the rule, so the page and the check cannot drift apart.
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
import { ROOT } from "./docs/pages.ts";

const PAGE = join(ROOT, "docs/reference/architecture.md");
const page = readFileSync(PAGE, "utf8");
const packages = readWorkspace(join(ROOT, "packages"));
const graph = packageGraph(packages);

const names = (cell) => [...cell.matchAll(/`([\w-]+)`/g)].map(([, folder]) => `@mmm/${folder}`);
const layers = [...page.match(/^\| Package .*?\n\n/ms)[0].matchAll(/^\| (`.*?`) *\|.*\|(.*)\|$/gm)].map(
  ([, name, allowed]) => [names(name)[0], allowed.includes("anything") ? graph.modules : names(allowed)],
);

test("the layer table lists every package, and is itself acyclic", () => {
  expect(layers.map(([name]) => name).sort()).toEqual(graph.modules.toSorted());
  const edges = layers.flatMap(([from, allowed]) =>
    allowed.filter((to) => to !== from).map((to) => [from, to]),
  );
  expect(findCycles({ edges })).toEqual([]);
});

test("every package imports only what the layer table allows", () => {
  expect(graph.edges).toContainEqual(["@mmm/cli", "@mmm/core"]);
  expect(layerViolations(graph, layers)).toEqual([]);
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

test("no files import each other in a circle as they load", () => {
  const cycles = packages.flatMap(({ name, files }) => {
    const loaded = files.map((file) => ({
      ...file,
      imports: file.imports.filter(({ kind }) => kind === "static"),
    }));
    return findCycles(fileGraph(loaded)).map((cycle) => `${name}: ${cycle.join(" → ")}`);
  });
  expect(cycles).toEqual([]);
});

test("every manifest declares what its source imports, and nothing else", () => {
  expect(manifestDrift(packages)).toEqual({ undeclared: [], unused: [] });
});

test("the page draws the real graph (`corepack pnpm test architecture --update` redraws it)", async () => {
  const drawing = toMermaid(transitiveReduction(graph)).replaceAll("@mmm/", "");
  await expect(page.replace(/(?<=```mermaid\n).*?(?=\n```)/s, drawing)).toMatchFileSnapshot(PAGE);
});
