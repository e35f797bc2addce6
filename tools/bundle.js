import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build } from "esbuild";
import { compileBrowser } from "./browser.js";
import { compileAssembly } from "./compile.js";
import { digestModule } from "./digest.js";
import { applyEdits } from "./edits.js";
import { locatedModule } from "./flags.js";

/** Packages that are bundled rather than installed, because loading their many files slows every start. */
const INLINED = /^((@mmm|@stdlib|zod)\/|leven$|get-east-asian-width$)/;

/**
 * Bundles entry points into one flat folder, where `NAME.worker.ts` is found as `NAME.worker.js`.
 * @param {object} job
 * @param {Record<string, string>} job.entryPoints
 * @param {string} job.outdir
 * @param {readonly import("./edits.js").Edit[]} [job.edits]
 * @param {boolean} [job.inline] false leaves every other package to be installed
 */
export function bundle({ entryPoints, outdir, edits = [], inline = true }) {
  /** @param {string} path */
  const read = (path) => applyEdits(path, readFileSync(path, "utf8"), edits);
  return build({
    absWorkingDir: process.cwd(),
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    conditions: ["@mmm/source"],
    legalComments: "linked",
    metafile: true,
    logLevel: "warning",
    plugins: [
      {
        name: "workspace",
        setup(esbuild) {
          esbuild.onResolve({ filter: /\.(wasm|browser|located|digest)$/ }, ({ path, importer }) => ({
            path: resolve(dirname(importer), path),
          }));
          // Some of @stdlib traces its steps with `debug`, whose `require` of Node's modules fails in an ES module.
          esbuild.onResolve({ filter: /^debug$/ }, ({ path }) => ({ path, namespace: "silent" }));
          esbuild.onLoad({ filter: /./, namespace: "silent" }, () => ({
            contents: "module.exports = () => () => {};",
          }));
          esbuild.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
            kind === "entry-point" || (inline && INLINED.test(path)) ? undefined : { external: true },
          );
          esbuild.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
            contents: await compileAssembly(path.replace(/\.wasm$/, ".ts"), read),
          }));
          esbuild.onLoad({ filter: /\.browser$/ }, async ({ path }) => ({
            contents: await compileBrowser(path.replace(/\.browser$/, ".ts"), read),
          }));
          esbuild.onLoad({ filter: /\.located$/ }, async () => ({ contents: await locatedModule() }));
          esbuild.onLoad({ filter: /\.digest$/ }, ({ path }) => ({ contents: digestModule(path, read) }));
          esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
            contents: read(path).replaceAll(/(new URL\("\.\/[\w-]+\.worker)\.ts"/g, '$1.js"'),
            loader: "ts",
          }));
        },
      },
    ],
  });
}
