import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cached } from "./compile.js";

const CATALOGUE = fileURLToPath(new URL("../packages/reference/src/defects/", import.meta.url));

/** The catalogue is bundled apart, so that reading it loads no source that a flag has yet to edit. */
function bundledCatalogue() {
  const files = readdirSync(CATALOGUE, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  return cached(files.map((file) => readFileSync(join(CATALOGUE, file), "utf8")).join("\n"), async () => {
    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      entryPoints: [join(CATALOGUE, "index.ts")],
      bundle: true,
      format: "esm",
      conditions: ["@mmm/source"],
      write: false,
    });
    return outputFiles[0].text;
  });
}

/**
 * The edits of the named defect flags.
 * @param {readonly string[]} ids
 * @returns {Promise<import("./edits.js").Edit[]>}
 */
export async function editsOf(ids) {
  if (ids.length === 0) return [];
  const bundle = Buffer.from(await bundledCatalogue()).toString("base64");
  const { findDefect } = await import(`data:text/javascript;base64,${bundle}`);
  return [...new Set(ids)].flatMap((id) => findDefect(id).edits);
}
