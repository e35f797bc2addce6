import { readBytes } from "../file/bytes.ts";
import { toUtf8 } from "../file/encoding.ts";
import { LIMITS } from "../limits.ts";
import { parseJson } from "./json.ts";

/** The content of a YAML or JSON text, whatever the file is called. Only YAML pays for loading its parser. */
export async function parseDocument(text: string, source: string): Promise<unknown> {
  const json = /^\s*[[{]/.test(text) ? parseJson(text, source) : undefined;
  if (json !== undefined) return json;
  // JSON is YAML, so this also reads trailing commas, and gives a line and a column for broken JSON.
  const { parseYaml } = await import("./yaml.ts");
  return parseYaml(text, source);
}

/**
 * Reads a YAML or JSON file to plain data, within the limits on size, nesting and aliases. A repeated key is an
 * error, dates stay text, and no message repeats a value, since one may be a password.
 */
export async function readDocument(path: string): Promise<unknown> {
  const { text } = await toUtf8(await readBytes(path, LIMITS.jsonBytes), path);
  return parseDocument(text.toString(), path);
}
