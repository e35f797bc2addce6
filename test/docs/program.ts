import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./pages.ts";

const load: (url: string) => Promise<unknown> = createRequire(import.meta.url)("./import.cjs");
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Lets programs under a folder import what an installation would give them. */
export function linkPackages(folder: string): void {
  const link = (name: string, target: string) => {
    const path = join(folder, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(join(ROOT, target), path, "junction");
  };
  for (const name of readdirSync(join(ROOT, "packages"))) link(`@mmm/${name}`, `packages/${name}`);
  for (const name of Object.keys(manifest.dependencies)) link(name, `node_modules/${name}`);
}

/** Runs TypeScript in this process. The root package's exports are built, so they are mapped to their source. */
export async function runProgram(path: string, source: string): Promise<void> {
  const mapped = source.replace(/(?<=(?:from |import\()")mmm-reference\/([^"]+)/g, (_, subpath) => {
    assert.ok(`./${subpath}` in manifest.exports, `mmm-reference does not export ./${subpath}.`);
    return `@mmm/${subpath}`;
  });
  writeFileSync(path, mapped);
  await load(pathToFileURL(path).href);
}
