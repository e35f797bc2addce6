// Module hooks that run the workspace from its source, with any defect flags applied as each file loads.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileBrowser } from "./browser.js";
import { compileAssembly, compileDependency, compileTypeScript } from "./compile.js";
import { applyEdits } from "./edits.js";
import { locatedModule } from "./flags.js";
import { withProbes } from "./probes.js";

/** @type {readonly import("./edits.js").Edit[]} */
let edits = [];

/** @param {{ edits: readonly import("./edits.js").Edit[] }} data */
export function initialize(data) {
  edits = data.edits;
}

/** `import("probed:PACKAGE")` loads a second copy of a package, in which the marked loops report their state. */
const [PREFIX, SUFFIX] = ["probed:", "?probed"];

/** @type {import("node:module").ResolveHook} */
export async function resolve(specifier, context, next) {
  if (specifier.startsWith(".") && /\.(wasm|browser|located)$/.test(specifier)) {
    return { url: new URL(specifier, context.parentURL).href, shortCircuit: true };
  }
  const asked = specifier.startsWith(PREFIX);
  const conditions = ["@mmm/source", ...context.conditions];
  const found = await next(asked ? specifier.slice(PREFIX.length) : specifier, { ...context, conditions });
  const probed = asked || (specifier.startsWith(".") && context.parentURL?.endsWith(SUFFIX));
  return probed ? { ...found, url: found.url + SUFFIX } : found;
}

/** @param {string} path */
const read = (path) => applyEdits(path, readFileSync(path, "utf8"), edits);

/** @param {string} url */
function compile(url) {
  if (!url.startsWith("file:")) return undefined;
  const path = fileURLToPath(url);
  if (url.includes("/node_modules/@stdlib/")) return compileDependency(path);
  if (url.includes("/node_modules/")) return undefined;
  if (path.endsWith(".wasm")) return compileAssembly(read(path.replace(/\.wasm$/, ".ts")));
  if (path.endsWith(".browser")) return compileBrowser(path.replace(/\.browser$/, ".ts"), read);
  if (path.endsWith(".located")) return locatedModule();
  if (!path.endsWith(".ts")) return undefined;
  return compileTypeScript(path, url.endsWith(SUFFIX) ? withProbes(path, read(path)) : read(path));
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const source = await compile(url);
  return source === undefined ? next(url, context) : { format: "module", source, shortCircuit: true };
}
