import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { checkoutRoot } from "../checkout.ts";
import type { Court } from "../judging/court.ts";

const filesUnder = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((name) => /\.[jt]s$/.test(name))
    .map((name) => join(folder, name));

function runningCode(): { root: string; files: string[] } {
  const root = import.meta.url.endsWith(".ts") ? checkoutRoot() : undefined;
  if (!root) {
    const built = fileURLToPath(new URL(".", import.meta.url));
    return { root: built, files: filesUnder(built) };
  }
  const sources = readdirSync(join(root, "packages")).flatMap((name) =>
    ["src", "assembly"].flatMap((folder) => filesUnder(join(root, "packages", name, folder))),
  );
  return { root, files: [...sources, join(root, "pnpm-lock.yaml")] };
}

/** Names the code on trial and its judges, because clean cases of one version say nothing of the next. */
export function fingerprintOf({ name, command, defects = [] }: Court["subject"]): string {
  const { root, files } = runningCode();
  const hash = createHash("sha256").update(JSON.stringify([name, command, defects.toSorted()]));
  for (const file of files.sort()) hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}
