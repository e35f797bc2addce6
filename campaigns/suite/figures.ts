import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

export const markdownTable = ([header, ...rows]: readonly (readonly (string | number)[])[]) =>
  [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** Rounded down, so that a figure never passes a bar that the measurement missed. */
export const percentBelow = (share: number) => `${(Math.floor(share * 1000 + 1e-9) / 10).toFixed(1)}%`;

export const hardware = () =>
  `${availableParallelism()} cores of an ${cpus()[0].model.trim()}, Node ${process.versions.node}`;

/** Replaces the text between `<!-- NAME -->` and `<!-- /NAME -->` in a page of docs/testing/. */
export function writeFigures(name: string, text: string, file = "evidence.md"): void {
  const page = new URL(`../../docs/testing/${file}`, import.meta.url);
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const old = readFileSync(page, "utf8");
  if (!old.includes(open) || !old.includes(close))
    throw new Error(`docs/testing/${file} has no ${open} … ${close}.`);
  writeFileSync(page, `${old.slice(0, old.indexOf(open))}${open}\n${text}\n${old.slice(old.indexOf(close))}`);
}

export const minutesSinceStart = () => `${(performance.now() / 60_000).toFixed(1)} minutes`;
