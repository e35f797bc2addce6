// Stryker's mutants of a package, and a seeded sample of them.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Mutant as Made } from "@stryker-mutator/api/core";
import { cached, compileAssembly } from "../../../tools/compile.js";
import { mutantKey, ROOT } from "../mutants.ts";

export interface Mutant extends Pick<Made, "location" | "replacement"> {
  readonly key: string;
  /** The key, made unique in its package. */
  readonly name: string;
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

export const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);
export const textOf = (file: string) => readFileSync(join(ROOT, file), "utf8");
export const isKernel = (file: string) => file.includes("/assembly/");

/** The TypeScript in a folder, by its path from the root. */
export const filesIn = (folder: string) =>
  (existsSync(join(ROOT, folder))
    ? readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    : []
  )
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => `${folder}/${file}`)
    .sort();

async function instrument(file: string, mutate: true | Made["location"][]) {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silent = new Proxy({}, { get: () => () => false }) as ConstructorParameters<typeof Instrumenter>[0];
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return new Instrumenter(silent).instrument([{ name: file, content: textOf(file), mutate }], options);
}

async function mutantsIn(file: string): Promise<Mutant[]> {
  const text = textOf(file);
  const list = async () => JSON.stringify((await instrument(file, true)).mutants);
  const made: Made[] = JSON.parse(await cached(`mutants of ${file}\n${text}`, list));
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const counts = new Map<string, number>();
  return made.map((mutant) => {
    const { location, replacement } = mutant;
    const key = mutantKey(mutant);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    const [start, end] = [location.start, location.end].map(({ line, column }) => starts[line] + column);
    return { key, name: `${key} ${counts.get(key)}`, file, location, replacement, start, end };
  });
}

export async function mutantsOf(name: string): Promise<Mutant[]> {
  const files = ["src", "assembly"].flatMap((folder) => filesIn(`packages/${name}/${folder}`));
  return (await Promise.all(files.map(mutantsIn))).flat();
}

/** The kernel's text with one mutant, since WebAssembly cannot switch between them. */
export function kernelWith({ file, start, end, replacement }: Mutant): string {
  const bracketed = replacement.startsWith("{") ? replacement : `(${replacement})`;
  return textOf(file).slice(0, start) + bracketed + textOf(file).slice(end);
}

async function compiles(mutant: Mutant): Promise<boolean> {
  const [path, text] = [join(ROOT, mutant.file), kernelWith(mutant)];
  const read = (file: string) => (file === path ? text : readFileSync(file, "utf8"));
  const compile = () => compileAssembly(join(dirname(path), "kernel.ts"), read).catch(() => "");
  return (await cached(`compiles\n${text}`, compile)) !== "";
}

/**
 * Those whose seeded digests are least: a uniform sample, which an edit changes only where it changes a mutant.
 * A kernel that does not compile is no mutant.
 */
export async function sampleOf(all: readonly Mutant[], size: number, seed: number): Promise<Mutant[]> {
  const ranked = all.map((mutant) => ({ mutant, rank: digest(`${seed} ${mutant.name}`) }));
  const sample: Mutant[] = [];
  for (const { mutant } of ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1))) {
    if (sample.length === size) break;
    if (!isKernel(mutant.file) || (await compiles(mutant))) sample.push(mutant);
  }
  return sample;
}

/** The texts, by path, in which `mmmIsOn(n)` switches on the n-th of some mutants, counting from 1. */
export async function textsWith(mutants: readonly Mutant[]): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  const identity = ({ location: { start, end }, replacement }: Pick<Made, "location" | "replacement">) =>
    [start.line, start.column, end.line, end.column, replacement].join();
  for (const file of new Set(mutants.map(({ file }) => file).filter((file) => !isKernel(file)))) {
    const own = mutants.filter((mutant) => mutant.file === file);
    const made = await instrument(
      file,
      own.map(({ location }) => location),
    );
    const numbers = new Map(own.map((mutant) => [identity(mutant), mutants.indexOf(mutant) + 1]));
    const byId = new Map(made.mutants.map((mutant) => [mutant.id, numbers.get(identity(mutant))]));
    texts[join(ROOT, file)] = made.files[0].content.replace(
      /stry(MutAct|Cov)_9fa48\("(\d+)"(?:, "\d+")*\)/g,
      (_, kind, id) => (kind === "MutAct" && byId.get(id) ? `mmmIsOn(${byId.get(id)})` : "false"),
    );
  }
  return texts;
}
