// Module hooks that run the workspace from its source, with any defect flags applied as each file loads.
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { compileBrowser } from "./browser.js";
import { compileAssembly, compileDependency, compileTypeScript } from "./compile.js";
import { digestModule } from "./digest.js";
import { applyEdits } from "./edits.js";
import { familyOf, folders, PACKAGES } from "./entries.js";
import { editsOf, locatedModule } from "./flags.js";
import { withProbes } from "./probes.js";

/** @type {readonly import("./edits.js").Edit[]} */
let edits = [];

/** @param {{ edits: readonly import("./edits.js").Edit[] }} data */
export function initialize(data) {
  edits = data.edits;
}

/** @type {Map<string, Promise<{ edits: typeof edits, copied: string[] }>>} */
const plans = new Map();

/**
 * `import("./FILE.ts?flags=A,B")` switches flags on in a thread that has already loaded the source. It makes fresh
 * copies of the packages that they edit, and of those that depend on these. The rest stay loaded and compiled.
 * @param {string} flags
 */
function planOf(flags) {
  const plan =
    plans.get(flags) ??
    editsOf(flags.split(",")).then((edits) => {
      // The adapter loads the command by its path, so it depends on every package, whatever its manifest says.
      const edited = ["reference", ...edits.map(({ file }) => file.split("/")[0])];
      const copied = folders().filter((folder) => familyOf(folder).some((name) => edited.includes(name)));
      return { edits, copied: copied.map((folder) => join(PACKAGES, folder) + sep) };
    });
  plans.set(flags, plan);
  return plan;
}

/** `import("probed:PACKAGE")` loads a second copy of a package, in which the marked loops report their state. */
const PROBED = "probed:";

/** @param {string} [url] */
const queryOf = (url) => new URLSearchParams(url?.startsWith("file:") ? url.split("?")[1] : "");

/** @type {import("node:module").ResolveHook} */
export async function resolve(specifier, context, next) {
  const [isRelative, isProbed] = [specifier.startsWith("."), specifier.startsWith(PROBED)];
  const conditions = ["@mmm/source", ...context.conditions];
  const found =
    isRelative && /\.(wasm|browser|located|digest)$/.test(specifier)
      ? { url: new URL(specifier, context.parentURL).href, shortCircuit: true }
      : await next(isProbed ? specifier.slice(PROBED.length) : specifier, { ...context, conditions });

  const [inherited, query] = [queryOf(context.parentURL), new URLSearchParams()];
  if (isProbed || (isRelative && inherited.has("probed"))) query.set("probed", "");
  const flags = inherited.get("flags");
  if (flags && found.url.startsWith("file:")) {
    const path = fileURLToPath(found.url);
    if ((await planOf(flags)).copied.some((folder) => path.startsWith(folder))) query.set("flags", flags);
  }
  return query.size > 0 ? { ...found, url: `${found.url}?${query}` } : found;
}

/** Installed packages of hundreds of files, each of which would be a round trip to this thread. */
const BUNDLED = /\/node_modules\/(@stdlib|@observablehq)\//;

/** @param {string} url */
async function compile(url) {
  if (!url.startsWith("file:")) return undefined;
  const path = fileURLToPath(url);
  if (BUNDLED.test(url)) return compileDependency(path);
  if (url.includes("/node_modules/")) return undefined;
  const query = queryOf(url);
  const flags = query.get("flags");
  const active = flags ? (await planOf(flags)).edits : edits;
  /** @param {string} file */
  const read = (file) => applyEdits(file, readFileSync(file, "utf8"), active);
  if (path.endsWith(".wasm")) return compileAssembly(path.replace(/\.wasm$/, ".ts"), read);
  if (path.endsWith(".browser")) return compileBrowser(path.replace(/\.browser$/, ".ts"), read);
  if (path.endsWith(".located")) return locatedModule();
  if (path.endsWith(".digest")) return digestModule(path, read);
  if (!path.endsWith(".ts")) return undefined;
  return compileTypeScript(path, query.has("probed") ? withProbes(path, read(path)) : read(path));
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const source = await compile(url);
  return source === undefined ? next(url, context) : { format: "module", source, shortCircuit: true };
}
