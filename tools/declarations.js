import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { exportsOf, folders, PACKAGES, ROOT } from "./entries.js";

/** A specifier in an import, an export or an `import()` type, as the compiler prints them. */
const SPECIFIER = /(?<=^(?:import|export)\b.*\bfrom "|^import "|\bimport\(")[^"]+/gm;

/**
 * Has the compiler write the declarations of some sources, and of all that they import, laid out as packages/ is.
 * @param {readonly string[]} files
 * @param {string} outDir
 */
function emit(files, outDir) {
  const project = join(outDir, "tsconfig.json");
  const compilerOptions = {
    declaration: true,
    emitDeclarationOnly: true,
    // `pnpm typecheck` does the checking, which would double the time of every install.
    noCheck: true,
    noEmit: false,
    rootDir: PACKAGES,
    outDir,
  };
  writeFileSync(
    project,
    JSON.stringify({ extends: join(ROOT, "tsconfig.json"), compilerOptions, files, include: [] }),
  );
  execFileSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", project], {
    stdio: "inherit",
  });
}

/**
 * Writes the declarations that some entry points reach, and no others.
 * @param {object} job
 * @param {Record<string, string>} job.entries each source, by the declaration file that is to export it
 * @param {string} job.outdir where the rest go, laid out as packages/ is
 * @param {boolean} job.inline whether sibling packages come along, or stay imports by name
 */
export function writeDeclarations({ entries, outdir, inline }) {
  const siblings = new Map(
    folders()
      .flatMap(exportsOf)
      .map(({ path, source }) => [`@mmm/${path}`, source]),
  );
  const reached = new Set(Object.values(entries));
  /** @type {(folder: string, source: string, extension: string) => string} */
  const within = (folder, source, extension) =>
    join(folder, relative(PACKAGES, source)).replace(/\.ts$/, extension);
  /** @type {(file: string, source: string) => string} */
  const link = (file, source) =>
    `./${relative(dirname(file), within(outdir, source, ".js")).replaceAll(sep, "/")}`.replace(
      "./../",
      "../",
    );

  const emitted = mkdtempSync(join(ROOT, "node_modules/.declarations-"));
  try {
    emit([...reached], emitted);
    for (const source of reached) {
      const file = within(outdir, source, ".d.ts");
      const text = readFileSync(within(emitted, source, ".d.ts"), "utf8").replace(SPECIFIER, (specifier) => {
        const target = specifier.startsWith(".")
          ? resolve(dirname(source), specifier.replace(/\.js$/, ".ts"))
          : inline && siblings.get(specifier);
        if (!target) return specifier;
        reached.add(target);
        return link(file, target);
      });
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
  for (const [file, source] of Object.entries(entries)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from "${link(file, source)}";\n`);
  }
}
