import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "oxc-parser";
import type { Program } from "./program.ts";

/** What a file exports, with `type ` before each type. Types leave no trace at run time, so this reads the source. */
export function exportedBy(file: string, entries: ReadonlyMap<string, string>): string[] {
  const { staticExports } = parseSync(file, readFileSync(file, "utf8")).module;
  return staticExports
    .flatMap((statement) => statement.entries)
    .flatMap(({ exportName, moduleRequest, isType }) => {
      const from = moduleRequest?.value ?? "";
      const names = exportName.name
        ? [exportName.name]
        : exportedBy(entries.get(from.replace("@mmm/", "")) ?? join(dirname(file), from), entries);
      return names.map((name) => (isType && !name.startsWith("type ") ? `type ${name}` : name));
    });
}

/** Every command that the help lists, and each of its options, with `VALUE` after one that needs a value. */
export async function commandsOf(program: Program, words: readonly string[] = []): Promise<string[]> {
  const help = await program.mmm(...words, "--help");
  const command = ["mmm", ...words].join(" ");
  const options = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( <)?/gm)];
  const found = [command, ...options.map(([, name, value]) => `${command} ${name}${value ? " VALUE" : ""}`)];
  // A command may stand under any heading but these.
  const lists = help
    .split("\n\n")
    .filter((section) => !/^(Usage|Arguments|Options|Examples?):/.test(section));
  for (const [, name] of lists.join("\n").matchAll(/^ {2}([a-z][\w-]*)(?: [[<]\S+)* {2}/gm)) {
    if (name !== "help") found.push(...(await commandsOf(program, [...words, name])));
  }
  return found;
}
