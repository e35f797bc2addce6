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
const read = (path) => texts[path] ?? readFileSync(path, "utf8");

/** @param {string} path */
async function compile(path) {
  const source = path.replace(/\.(wasm|browser)$/, ".ts");
  if (path.endsWith(".browser"))
    return (await compileBrowser(source, read)).replace("export default", PROBES);
  if (path.endsWith(".wasm")) return compileAssembly(source, read);
  return texts[path] && compileTypeScript(path, texts[path]);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const source = url.startsWith("file:") ? await compile(fileURLToPath(url)) : undefined;
  return source === undefined ? next(url, context) : { format: "module", source, shortCircuit: true };
}
