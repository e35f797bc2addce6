import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Where the config's JSON Schema is installed: in this package, or in the root package that bundles it. */
export function configSchemaPath(): string | undefined {
  return ["../config.schema.json", "../packages/dataset/config.schema.json"]
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find(existsSync);
}
