// A load hook that gives the checkout's files their instrumented text from Stryker's sandbox. Running inside the
// sandbox would not do: workspace links lead back out of it, to source without mutants.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileTypeScript } from "../../tools/compile.js";

const PROBE = JSON.stringify(new URL("./probe.ts", import.meta.url).href);

/** @type {Map<string, string>} */
let instrumented = new Map();

/** @param {Map<string, string>} data the path in the sandbox, by the URL in the checkout */
export function initialize(data) {
  instrumented = data;
}

/**
 * Passes `?copy=N` on from a module to those that it imports, within the mutated package and its adapter. That
 * loads them afresh in a twentieth of the time that a new process takes.
 * @type {import("node:module").ResolveHook}
 */
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const copy = /[?&](copy=[\w-]+)/.exec(context.parentURL ?? "")?.[1];
  const [mutated] = instrumented.keys();
  const folder = (/** @type {string} */ url) => /.*\/packages\/([\w-]+)\//.exec(url)?.[1];
  const copied =
    copy &&
    !found.url.includes("?") &&
    [folder(mutated), "pipeline", "reference"].includes(folder(found.url));
  return copied ? { ...found, url: `${found.url}?${copy}` } : found;
}

/**
 * `?copy=N-I` has the mutants of the I-th file alone, so the rest of the package runs at almost its own speed.
 * `?copy=N` has none, and records which of them it passes.
 * @type {import("node:module").LoadHook}
 */
export async function load(url, context, next) {
  const path = instrumented.get(url.split("?")[0]);
  if (!path) return next(url, context);
  const index = /[?&]copy=\d+-(\d+)/.exec(url)?.[1];
  const wanted = index === undefined ? "Cov" : [...instrumented.values()][Number(index)] === path && "MutAct";
  const text = readFileSync(path, "utf8")
    .replace(/stryCov_9fa48\("\d+"\);/g, "probeBurn(), $&")
    .replace(/(?<=while \(|; )stryMutAct_9fa48\("/g, "probeBurn(), $&")
    .replace(/stry(MutAct|Cov)_9fa48\(("\d+"(?:, "\d+")*)\)/g, (_, kind, ids) =>
      kind === wanted ? `probe${kind}(${ids.replaceAll('"', "")})` : "false",
    )
    .concat(`\nimport { isActive as probeMutAct, cover as probeCov, burn as probeBurn } from ${PROBE};`);
  return { format: "module", source: await compileTypeScript(fileURLToPath(url), text), shortCircuit: true };
}
