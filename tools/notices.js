import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf } from "./entries.js";

/**
 * The licences and notices of the installed packages that some files belong to. Each distinct text stands once.
 * @param {readonly string[]} files with forward slashes
 */
export function noticesOf(files) {
  const homes = files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const home of [...new Set(homes)].sort()) {
    const { name, version } = manifestOf(home);
    const notices = readdirSync(home).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    if (notices.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    for (const file of notices) {
      const text = readFileSync(join(home, file), "utf8").trim();
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const sections = [...holders].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
  const opening = "The files in this folder include code from the packages below, under these terms.";
  return `${[opening, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
