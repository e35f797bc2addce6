import { fileURLToPath } from "node:url";

const CATALOGUE = fileURLToPath(new URL("../packages/reference/src/defects/index.ts", import.meta.url));

/**
 * The edits of the named defect flags. The catalogue is bundled apart, so that reading it loads no source
 * that a flag has yet to edit.
 * @param {readonly string[]} ids
 * @returns {Promise<import("./edits.js").Edit[]>}
 */
export async function editsOf(ids) {
  if (ids.length === 0) return [];
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [CATALOGUE],
    bundle: true,
    format: "esm",
    conditions: ["@mmm/source"],
    write: false,
  });
  const bundle = Buffer.from(outputFiles[0].contents).toString("base64");
  const { findDefect } = await import(`data:text/javascript;base64,${bundle}`);
  return [...new Set(ids)].flatMap((id) => findDefect(id).edits);
}
