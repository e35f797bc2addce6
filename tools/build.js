// Builds dist/, which bin/mmm.js and the root package's exports run.
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";
import { exportsOf, folders, PACKAGES, ROOT, workspaceEntries } from "./entries.js";
import { noticesOf } from "./notices.js";

// To install from a git URL, npm fetches the root's dependencies alone: it knows nothing of pnpm's workspace.
if (!existsSync(join(PACKAGES, "cli/node_modules/@mmm"))) {
  const scope = join(ROOT, "node_modules/@mmm");
  rmSync(scope, { recursive: true, force: true });
  mkdirSync(scope);
  for (const folder of folders()) symlinkSync(join(PACKAGES, folder), join(scope, folder), "junction");
}

const outdir = join(ROOT, "dist");
rmSync(outdir, { recursive: true, force: true });
const { metafile } = await bundle({ entryPoints: workspaceEntries(), outdir });
writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), noticesOf(Object.keys(metafile.inputs)));

const exported = folders().flatMap(exportsOf);
const entries = Object.fromEntries(
  exported.map(({ flat, source }) => [join(outdir, `${flat}.d.ts`), source]),
);
writeDeclarations({ entries, outdir: join(outdir, "types"), inline: true });
