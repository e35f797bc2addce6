// A load hook that gives some source files another text.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileBrowser } from "../../../tools/browser.js";
import { compileAssembly, compileTypeScript } from "../../../tools/compile.js";

/** @type {Record<string, string>} */
let texts = {};

/** @param {Record<string, string>} data the texts, by their paths */
export function initialize(data) {
  texts = data;
}

/** A page's script is run in a context of its own, which is lent the runner's `atob`. */
const PROBES = `export default 'const { mmmPassed, mmmIsOn } = atob.constructor("return globalThis")();' +`;

/** @param {string} path */
async function compile(path) {
  const source = path.replace(/\.(wasm|browser)$/, ".ts");
  if (path.endsWith(".browser")) {
    const module = await compileBrowser(source, (file) => texts[file] ?? readFileSync(file, "utf8"));
    return module.replace("export default", PROBES);
  }
  if (!texts[source]) return undefined;
  return path === source ? compileTypeScript(path, texts[path]) : compileAssembly(texts[source]);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const source = url.startsWith("file:") ? await compile(fileURLToPath(url)) : undefined;
  return source === undefined ? next(url, context) : { format: "module", source, shortCircuit: true };
}
