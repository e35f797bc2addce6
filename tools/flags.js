import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { cached } from "./compile.js";

const PACKAGES = fileURLToPath(new URL("../packages/", import.meta.url));
const CATALOGUE = "reference/src/defects";
/** A flag edits the code that is judged, never its judge. */
const JUDGES = ["mt-suite", "metamorphic", "harness"];

/** The TypeScript in a folder, by its path under packages/. @param {string} folder @returns {[string, string][]} */
const filesIn = (folder) =>
  (existsSync(PACKAGES + folder) ? readdirSync(PACKAGES + folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [
      `${folder}/${file.replaceAll(sep, "/")}`,
      readFileSync(join(PACKAGES, folder, file), "utf8"),
    ]);

/** Every file that a flag may edit. */
export const editableSources = () =>
  new Map(
    readdirSync(PACKAGES)
      .filter((name) => !JUDGES.includes(name))
      .flatMap((name) => [...filesIn(`${name}/src`), ...filesIn(`${name}/assembly`)])
      .filter(([file]) => !file.startsWith(CATALOGUE)),
  );

/**
 * The catalogue is bundled apart, so that reading it loads no source that a flag has yet to edit.
 * @returns {Promise<typeof import("../packages/reference/src/defects/catalogue.ts")>}
 */
async function catalogue() {
  const code = await cached(filesIn(CATALOGUE).join("\n"), async () => {
    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      absWorkingDir: PACKAGES,
      entryPoints: [join(PACKAGES, CATALOGUE, "catalogue.ts")],
      bundle: true,
      format: "esm",
      conditions: ["@mmm/source"],
      write: false,
    });
    return outputFiles[0].text;
  });
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}

/** As JSON, each flag's edits in today's source, or why it has none. Only a change to the source loads the parser. */
function locate() {
  const sources = editableSources();
  const matcher = ["flags", "sites", "patterns", "syntax"].map((name) =>
    readFileSync(new URL(`${name}.js`, import.meta.url)),
  );
  return cached([...matcher, ...filesIn(CATALOGUE), ...sources].join("\n"), async () => {
    const [{ flags }, { locateAll }] = await Promise.all([catalogue(), import("./sites.js")]);
    const entries = flags.map(({ id, edits }) => {
      try {
        return [id, locateAll(edits, sources)];
      } catch (error) {
        return [id, `The flag ${id} does not fit the source. ${/** @type {Error} */ (error).message}`];
      }
    });
    return JSON.stringify(Object.fromEntries(entries));
  });
}

/** @type {Promise<string> | undefined} */
let sites;
/** A thread reads the source once, as it does its modules. */
const located = () => (sites ??= locate());

/** What `import "./catalogue.located"` gives. */
export const locatedModule = async () => `export default ${await located()};`;

/** The mistakes in the file that `campaign blind` names in MMM_MISTAKES, as the flags `blind-0`, `blind-1` and so on. */
function visitors() {
  const file = process.env.MMM_MISTAKES;
  if (!file) return [];
  const listed = JSON.parse(readFileSync(file, "utf8"));
  /** @type {{ edits: unknown }[]} */
  const mistakes = listed.mistakes ?? listed;
  return mistakes.map(({ edits }, i) => /** @type {const} */ ([`blind-${i}`, edits]));
}

/**
 * The edits of the named defect flags.
 * @param {readonly string[]} ids
 * @returns {Promise<import("./edits.js").Edit[]>}
 */
export async function editsOf(ids) {
  if (ids.length === 0) return [];
  const found = new Map([...Object.entries(JSON.parse(await located())), ...visitors()]);
  for (const id of ids) if (!found.has(id)) (await catalogue()).findFlag(id);
  return [...new Set(ids)].flatMap((id) => {
    const edits = found.get(id);
    if (typeof edits === "string") throw new Error(edits);
    return edits;
  });
}
