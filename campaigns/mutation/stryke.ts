import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { PartialStrykerOptions } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { testFilesOf } from "../../tools/example-tests.js";
import { AREA_OF, mutantKey, ROOT, type Setup } from "./mutants.ts";

export interface Fate {
  readonly key: string;
  readonly file: string;
  readonly line: number;
  /** `violated`, `crashed` and `hung` are kills by a relation. */
  readonly fate: "violated" | "crashed" | "hung" | "example" | "survived" | "uncovered" | "undecided";
  readonly by?: string;
}

export interface Round {
  readonly files: readonly string[];
  readonly skipped: readonly string[];
  readonly relationsOnly: boolean;
  /** Mutants that a relation killed in the last round keep that fate, untried. */
  readonly aliveOnly: boolean;
  readonly jobs?: number;
}

/** Runs Stryker, with all of its mutators, on some files of one package. */
export async function stryke(name: string, round: Round): Promise<Fate[]> {
  const { files, skipped, relationsOnly, aliveOnly, jobs } = round;
  const folder = join(ROOT, "reports/mutation");
  const [saved, setupFile] = [join(folder, `${name}.json`), join(folder, `${name}.setup.json`)];
  const earlier: Fate[] = existsSync(saved) ? JSON.parse(readFileSync(saved, "utf8")) : [];
  const area = AREA_OF.get(name) as string;
  const settled = new Map(aliveOnly ? earlier.map((mutant) => [mutant.key, mutant]) : []);
  // Two mutants may share a key.
  for (const { key, by } of earlier) if (!by?.startsWith(`${area}.`)) settled.delete(key);
  const setup: Setup = {
    files,
    areas: [area],
    testFiles: relationsOnly ? [] : testFilesOf(name),
    skipped: [...skipped, ...settled.keys()],
    lastKillers: Object.fromEntries(earlier.flatMap(({ key, by }) => (by ? [[key, by]] : []))),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(setupFile, JSON.stringify(setup));
  process.env.MMM_MUTATION = setupFile;
  process.chdir(ROOT);

  const results = await new Stryker({
    mutate: [...files],
    ignorePatterns: ["**", ...files.map((file) => `!${file}`)],
    testRunner: "relations",
    plugins: [fileURLToPath(new URL("./runner.ts", import.meta.url))],
    testRunnerNodeArgs: [
      "--import",
      new URL("../../tools/register.js", import.meta.url).href,
      "--max-old-space-size=1024",
      "--max-semi-space-size=32",
      "--single-threaded-gc",
    ],
    coverageAnalysis: "perTest",
    tsconfigFile: "none.json",
    disableTypeChecks: false,
    symlinkNodeModules: false,
    cleanTempDir: "always",
    // The runner finds hangs itself, by fuel and by CPU time. Stryker's clock would count a busy machine as a kill.
    timeoutMS: 600_000,
    dryRunTimeoutMinutes: 30,
    reporters: ["html", process.stdout.isTTY ? "progress" : "progress-append-only"],
    htmlReporter: { fileName: join(folder, `${name}.html`) },
    logLevel: "error" as PartialStrykerOptions["logLevel"],
    ...(jobs && { concurrency: jobs }),
  }).runMutationTest();

  const fates = results.map((mutant): Fate => {
    const [by] = mutant.killedBy ?? [];
    const killed = by?.startsWith(`${area}.`) ? (mutant.statusReason as Fate["fate"]) : "example";
    const fates: Record<string, Fate["fate"]> = {
      Killed: killed,
      Survived: "survived",
      NoCoverage: "uncovered",
    };
    const where = { file: relative(ROOT, mutant.fileName), line: mutant.location.start.line };
    const key = mutantKey(mutant, 1);
    return { key, fate: fates[mutant.status] ?? "undecided", by, ...settled.get(key), ...where };
  });
  fates.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  writeFileSync(
    saved,
    JSON.stringify([...earlier.filter(({ file }) => !files.includes(file)), ...fates], null, 1),
  );
  return fates;
}
