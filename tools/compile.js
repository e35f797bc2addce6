// Turns one source file into JavaScript. Results are cached by content, so a warm start loads no compiler.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../node_modules/.cache/mmm/", import.meta.url));
const TOOLCHAIN = createHash("sha256")
  .update(readFileSync(new URL(import.meta.url)))
  .update(readFileSync(new URL("../package.json", import.meta.url)))
  .digest();

/**
 * @param {string} key
 * @param {() => Promise<string>} make
 */
export async function cached(key, make) {
  const file = CACHE + createHash("sha256").update(TOOLCHAIN).update(key).digest("hex");
  try {
    return readFileSync(file, "utf8");
  } catch {
    const code = await make();
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, code);
    renameSync(draft, file);
    return code;
  }
}

/**
 * @param {string} path
 * @param {string} source
 */
export function compileTypeScript(path, source) {
  return cached(`${path}\n${source}`, async () => {
    const { transform } = await import("esbuild");
    const { code } = await transform(source, {
      loader: "ts",
      target: "node20",
      sourcefile: path,
      sourcemap: "inline",
      sourcesContent: false,
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    });
    return code;
  });
}

/**
 * AssemblyScript, as a module whose default export is the WebAssembly binary in base64.
 * @param {string} source
 */
export function compileAssembly(source) {
  return cached(source, async () => {
    const { compileString } = await import("assemblyscript/asc");
    const { error, stderr, binary } = await compileString(source, {
      optimizeLevel: 3,
      runtime: "stub",
      noAssert: true,
      importMemory: true,
      enable: ["simd"],
    });
    if (error || !binary) throw new Error(`The WebAssembly kernel did not compile:\n${stderr}`);
    return `export default ${JSON.stringify(Buffer.from(binary).toString("base64"))};`;
  });
}

/**
 * An installed package as one module. A @stdlib generator is some 380 files, which every worker would load.
 * @param {string} path
 */
export function compileDependency(path) {
  return cached(path, async () => {
    const { build } = await import("esbuild");
    // esbuild otherwise keeps the working folder of its first use, which a test may since have deleted.
    const { outputFiles } = await build({
      absWorkingDir: dirname(path),
      entryPoints: [path],
      bundle: true,
      format: "esm",
      write: false,
    });
    return outputFiles[0].text;
  });
}
