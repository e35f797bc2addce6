import { fileURLToPath, pathToFileURL } from "node:url";
import { exportsOf, folders } from "../../tools/entries.js";

export const fixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

/** The source file of each entry point in this checkout, by its name after `mmm-reference/`. */
export const entryPoints = (): Map<string, string> =>
  new Map(folders().flatMap((folder) => exportsOf(folder).map(({ path, source }) => [path, source])));

/** One version of the product, reached only as its users reach it: by its entry points and its command. */
export function programOf(entries: ReadonlyMap<string, string>) {
  const load = (entry: string) => import(pathToFileURL(entries.get(entry) as string).href);
  /** What the command printed. Exit code 1 is a verdict, and comes with a result. */
  async function mmm(...argv: string[]): Promise<string> {
    const [stdout, stderr]: string[][] = [[], []];
    const io = { stdout: (text: string) => stdout.push(text), stderr: (text: string) => stderr.push(text) };
    const code = await (await load("cli")).run(argv, io);
    if (code > 1) throw new Error(`mmm ${argv.join(" ")} exited with ${code}.\n${stderr.join("")}`);
    return stdout.join("");
  }
  return { load, mmm, json: async (...argv: string[]) => JSON.parse(await mmm(...argv, "--json")) };
}

export type Program = ReturnType<typeof programOf>;

/** Every value in some JSON, containers included, with its path, such as `channels[0].roi`. */
export function* valuesOf(value: unknown, path = ""): Generator<[path: string, value: unknown]> {
  if (path) yield [path, value];
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    yield* valuesOf(item, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key);
  }
}
