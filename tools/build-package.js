// Builds the dist/ of the package in the working directory. It is each package's `prepack` script.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { bundle } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";
import { exportsOf, programsOf } from "./entries.js";

const folder = basename(process.cwd());
const outdir = resolve("dist");
const exported = exportsOf(folder);
const programs = programsOf(folder);

rmSync(outdir, { recursive: true, force: true });
const named = exported.map(({ source, targets }) => [
  relative(outdir, targets.default).replace(/\.js$/, ""),
  source,
]);
await bundle({ entryPoints: { ...Object.fromEntries(named), ...programs }, outdir, inline: false });
if (programs.main) {
  const command = join(outdir, "main.js");
  writeFileSync(command, `#!/usr/bin/env node\n${readFileSync(command, "utf8")}`);
}

const entries = Object.fromEntries(exported.map(({ source, targets }) => [resolve(targets.types), source]));
writeDeclarations({ entries, outdir: join(outdir, "types"), inline: false });
