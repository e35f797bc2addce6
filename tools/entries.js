import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = fileURLToPath(new URL("../packages/", import.meta.url));

/** Every entry point of the workspace, by output name: each package, each worker, and the command. */
export function workspaceEntries() {
  /** @type {Record<string, string>} */
  const entries = { main: join(PACKAGES, "cli/src/main.ts") };
  for (const name of readdirSync(PACKAGES)) {
    const source = join(PACKAGES, name, "src");
    entries[name] = join(source, "index.ts");
    for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
      if (file.endsWith(".worker.ts")) entries[basename(file, ".ts")] = join(source, file);
    }
  }
  return entries;
}
