// Turns one source file into JavaScript. Results are cached by content, so a warm start loads no compiler.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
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
 * AssemblyScript, as a module whose default export is the WebAssembly binary in base64. It may import the files beside it.
 * @param {string} path
 * @param {(path: string) => string} read gives a file's source, with any defect flags applied
 */
export function compileAssembly(path, read) {
  const folder = dirname(path);
  const names = readdirSync(folder).filter((name) => name.endsWith(".ts"));
  const sources = new Map(names.map((name) => [name, read(join(folder, name))]));
  return cached([basename(path), ...sources].join("\n"), async () => {
    const { main } = await import("assemblyscript/asc");
    /** @type {Uint8Array | string | undefined} */
    let binary;
    const options = "-O3 --runtime stub --noAssert --importMemory --enable simd --outFile binary";
    const { error, stderr } = await main([basename(path), ...options.split(" ")], {
      readFile: (name) => sources.get(name) ?? null,
      writeFile(_, contents) {
        binary = contents;
      },
      listFiles: () => [],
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
