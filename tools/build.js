// Builds dist/, which bin/mmm.js and the root package's exports run.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";
import { workspaceEntries } from "./entries.js";

const outdir = fileURLToPath(new URL("../dist", import.meta.url));
rmSync(outdir, { recursive: true, force: true });
await bundle({ entryPoints: workspaceEntries(), outdir });
