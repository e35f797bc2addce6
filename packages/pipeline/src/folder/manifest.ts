import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "./check.ts";

export const MANIFEST = ".mmm-manifest.json";

/** The SHA-256 of each file of one run, by its path within the folder. */
export type Digests = Readonly<Record<string, string>>;

export const manifestText = (files: Digests) => `${JSON.stringify({ format: 1, files }, null, 2)}\n`;

/** A folder may come from anyone, so no name that is read from it may lead out of it. */
export const isWithin = (name: string) => !name.split(/[\\/]/).includes("..");

/** Empty for a folder from before there were manifests, and for a manifest that this release cannot read. */
export function digestsIn(home: string): Digests {
  try {
    const { format, files } = JSON.parse(readFileSync(join(home, MANIFEST), "utf8"));
    return format === 1 && Object.keys(files).every(isWithin) ? files : {};
  } catch {
    return {};
  }
}

function digestOf(path: string): string {
  const [file, digest, buffer] = [openSync(path, "r"), createHash("sha256"), Buffer.allocUnsafe(1 << 18)];
  try {
    for (let n = readSync(file, buffer); n > 0; n = readSync(file, buffer))
      digest.update(buffer.subarray(0, n));
    return digest.digest("hex");
  } finally {
    closeSync(file);
  }
}

/** The files that are not as their run wrote them. One that was deleted contradicts nothing. */
export function changedFiles(home: string): string[] {
  return Object.entries(digestsIn(home))
    .filter(([name, digest]) => statOf(join(home, name))?.isFile() && digestOf(join(home, name)) !== digest)
    .map(([name]) => name);
}
