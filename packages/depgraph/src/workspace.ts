import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import type { Edge, Graph } from "./graph.ts";
import { readSources, type SourceFile } from "./sources.ts";

export interface Package {
  readonly folder: string;
  readonly name: string;
  /** What installing it brings or asks for: dependencies, optional ones and peers. */
  readonly declared: readonly string[];
  /** The files under its `src`. */
  readonly files: readonly SourceFile[];
}

/** Each folder under `root` that has a manifest and a `src`. */
export function readWorkspace(root: string): Package[] {
  return readdirSync(root).flatMap((folder) => {
    const [manifest, source] = ["package.json", "src"].map((name) => join(root, folder, name));
    if (!existsSync(manifest) || !existsSync(source)) return [];
    const { name, dependencies, optionalDependencies, peerDependencies } = JSON.parse(
      readFileSync(manifest, "utf8"),
    );
    const declared = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
    return [{ folder, name, declared, files: readSources(source) }];
  });
}

/** The other packages that one imports. A relative path that climbs into a sibling's folder counts. */
function importedBy(importer: Package, packages: readonly Package[]): string[] {
  const names = importer.files.flatMap(({ path, imports }) =>
    imports.map(({ specifier }) => {
      if (isBuiltin(specifier) || specifier.startsWith("#")) return importer.name;
      if (!specifier.startsWith("."))
        return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
      const [folder] = posix.join(importer.folder, "src", path, "..", specifier).split("/");
      return (packages.find((sibling) => sibling.folder === folder) ?? importer).name;
    }),
  );
  return [...new Set(names)].filter((name) => name !== importer.name).sort();
}

/** Which of the packages import which, types included. */
export function packageGraph(packages: readonly Package[]): Required<Graph> {
  const modules = packages.map(({ name }) => name);
  const edges = packages.flatMap((importer) =>
    importedBy(importer, packages)
      .filter((name) => modules.includes(name))
      .map((name): Edge => [importer.name, name]),
  );
  return { modules, edges };
}

/** Where manifests and imports differ, as edges from a package to a dependency. */
export function manifestDrift(packages: readonly Package[]): { undeclared: Edge[]; unused: Edge[] } {
  const undeclared: Edge[] = [];
  const unused: Edge[] = [];
  for (const importer of packages) {
    const imported = importedBy(importer, packages);
    for (const name of imported)
      if (!importer.declared.includes(name)) undeclared.push([importer.name, name]);
    for (const name of importer.declared) if (!imported.includes(name)) unused.push([importer.name, name]);
  }
  return { undeclared, unused };
}
