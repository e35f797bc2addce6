import type { InputError } from "@mmm/core";
import { LIMITS, tooMany } from "../limits.ts";
import { quote } from "../wording.ts";

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

export const repeatedKey = (place: string, key: string): string =>
  `${place}: the key ${quote(key)} appears twice. Keep one.`;

export const tooDeep = (source: string): InputError =>
  tooMany(source, LIMITS.nesting, "levels of nesting", "Check its brackets and indentation.");

export const tooManyValues = (source: string): InputError =>
  tooMany(source, LIMITS.values, "values", "Split the file, or use CSV for a long list.");
