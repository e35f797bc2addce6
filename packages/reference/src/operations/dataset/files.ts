import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError } from "@mmm/core";
import { inScratchFolder } from "../store/ledger-script.ts";

/** A file's content: text, to be saved as UTF-8, or any bytes in base 64. */
export interface File {
  readonly name: string;
  readonly text?: string;
  readonly base64?: string;
}

export const bytesOf = ({ text = "", base64 }: File): Buffer =>
  base64 === undefined ? Buffer.from(text) : Buffer.from(base64, "base64");

export const contentsOf = (files: readonly File[]): Map<string, Buffer> =>
  new Map(files.map((file) => [file.name, bytesOf(file)]));

/** Works on files in a scratch folder. Paths in the answer, or in a refusal, are relative to that folder. */
export function onDisk<T>(
  files: readonly File[],
  work: (pathOf: (name: string) => string) => Promise<T>,
): Promise<T> {
  return inScratchFolder(async (folder) => {
    function pathOf(name: string): string {
      const path = join(folder, name);
      if (!path.startsWith(folder + sep)) throw new InputError(`${name} lies outside the folder.`);
      return path;
    }
    function plain(value: unknown): unknown {
      if (typeof value === "string") return value.replaceAll(folder + sep, "");
      if (typeof value !== "object" || value === null) return value;
      if (Array.isArray(value) || value instanceof Float64Array) return Array.from(value, plain);
      return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plain(part)]));
    }
    for (const file of files) {
      mkdirSync(dirname(pathOf(file.name)), { recursive: true });
      writeFileSync(pathOf(file.name), bytesOf(file));
    }
    try {
      return plain(await work(pathOf)) as T;
    } catch (error) {
      throw error instanceof InputError ? new InputError(plain(error.problems) as string[]) : error;
    }
  });
}
