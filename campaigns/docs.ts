// Writes the pages that are generated from the code: docs/testing/theorems.md and docs/testing/schemas/.
// Usage: pnpm campaign docs [--check]
// --check writes nothing. It fails if one is out of date, or if a real call breaks its schema.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { areas, loadRelations } from "@mmm/mt-suite";
import { nonconforming } from "./suite/conformance.ts";
import { theoremsPage } from "./suite/pages.ts";
import { schemasOf } from "./suite/schemas.ts";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const formatted = (value: unknown) =>
  execFileSync(process.execPath, [biome, "format", "--stdin-file-path=schema.json"], {
    input: JSON.stringify(value),
    encoding: "utf8",
  });

const relations = await loadRelations();
const schemas = schemasOf(areas);
const files = new Map([
  ["theorems.md", theoremsPage(relations)],
  ...[...schemas].map(([area, schema]) => [`schemas/${area}.json`, formatted(schema)] as const),
]);

const problems = check ? await nonconforming(relations, schemas) : [];
for (const [name, text] of files) {
  const file = new URL(`../docs/testing/${name}`, import.meta.url);
  if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
  if (check) problems.push(`docs/testing/${name} is out of date. Run \`corepack pnpm campaign docs\`.`);
  else {
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, text);
    console.log(`Wrote docs/testing/${name}.`);
  }
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
