import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Edge, Graph } from "./graph.ts";
import { type Import, parseImports } from "./imports.ts";

export interface SourceFile {
  /** From the folder that was read, with forward slashes. */
  readonly path: string;
  readonly imports: readonly Import[];
}

const SOURCE = /\.[cm]?[jt]sx?$/;

function sourcePaths(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.name === "node_modules" || entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return sourcePaths(root, path);
    return SOURCE.test(path) ? [path] : [];
  });
}

/** Every source file under a folder, but for hidden ones and `node_modules`, with its imports. */
export function readSources(root: string): SourceFile[] {
  return sourcePaths(root, ".")
    .sort()
    .map((path) => ({ path, imports: parseImports(path, readFileSync(join(root, path), "utf8")) }));
}

/** The files that a relative specifier may mean, as TypeScript tries them. */
function candidates(target: string): string[] {
  const typed = target.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
  const completed = [target, posix.join(target, "index")].flatMap((stem) =>
    ["ts", "tsx", "js", "jsx"].map((extension) => `${stem}.${extension}`),
  );
  return [typed, `${typed}x`, target, ...completed];
}

/** Which of the files import which. Imports of anything else are left out. */
export function fileGraph(files: readonly SourceFile[]): Required<Graph> {
  const paths = new Set(files.map(({ path }) => path));
  const edges = files.flatMap(({ path, imports }) =>
    imports.flatMap(({ specifier }): Edge[] => {
      if (!specifier.startsWith(".")) return [];
      // `.`, `..` and a closing slash can only mean a folder, even beside a file of its name.
      const target = posix.join(path, "..", specifier, /[./]$/.test(specifier) ? "index" : "");
      const found = candidates(target).find((candidate) => paths.has(candidate));
      return found === undefined ? [] : [[path, found]];
    }),
  );
  return { modules: [...paths], edges };
}
