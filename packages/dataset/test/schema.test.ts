import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { configJsonSchema, configSchemaPath } from "../src/index.ts";

const path = fileURLToPath(new URL("../config.schema.json", import.meta.url));
const schema = configJsonSchema();

test("the published JSON Schema is the one that the code checks (UPDATE_SCHEMA=1 writes it again)", () => {
  if (process.env.UPDATE_SCHEMA) writeFileSync(path, `${JSON.stringify(schema, null, 2)}\n`);
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual(schema);
  expect(configSchemaPath()).toBe(path);
});

test("docs/reference/config.md has every key, and every top-level key has help for editors", () => {
  const docs = readFileSync(new URL("../../../docs/reference/config.md", import.meta.url), "utf8");
  const keysOf = (node) =>
    typeof node === "object"
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
      : [];
  const { lift, ...ownKeys } = schema.properties;
  expect(["lift", ...keysOf({ properties: ownKeys })].filter((key) => !docs.includes(`\`${key}\``))).toEqual(
    [],
  );
  expect(Object.entries(schema.properties).filter(([, { description }]) => !description)).toEqual([]);
});
