// Runs whose every byte says which run wrote it, so that a folder can be judged without the product's manifest.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NAMES = [
  "analysis.json",
  "fit.safetensors",
  "report.html",
  ...Array.from({ length: 13 }, (_, i) => `draws/${i}.csv`),
];

/** Runs differ in how many files they have, as those of 2 and of 8 chains do. */
export const filesOf = (run: number) =>
  NAMES.slice(0, 6 + (run % 11)).map((name) => ({ name, content: `${run}\n`.repeat(500) }));

export const textsIn = (folder: string) =>
  NAMES.map((name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined,
  );

/** The run whose files these are, if they are all of its files and no others. */
export function runOf(texts: readonly (string | undefined)[]): number | undefined {
  const run = Number.parseInt(`${texts[0]}`, 10);
  const files = filesOf(run);
  return run >= 0 && texts.every((text, i) => text === files[i]?.content) ? run : undefined;
}

/** Whether a file is half written, or one that every run has is missing. */
export const isTorn = (texts: readonly (string | undefined)[]) =>
  texts.some((text, i) =>
    text === undefined ? i < 6 : text !== `${Number.parseInt(text, 10)}\n`.repeat(500),
  );
