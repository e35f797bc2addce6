import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const LOADER = "tools/register.js";
export const MAIN = "packages/cli/src/main.ts";

/** The root of the checkout that this code runs from, as source or built. An installed package has none. */
export function checkoutRoot(): string | undefined {
  let path = dirname(fileURLToPath(import.meta.url));
  for (; basename(path) !== "node_modules" && path !== dirname(path); path = dirname(path)) {
    if (existsSync(join(path, LOADER)) && existsSync(join(path, MAIN))) return path;
  }
  return undefined;
}
