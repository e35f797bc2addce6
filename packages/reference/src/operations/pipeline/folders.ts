import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { readFolder, writeFolder } from "@mmm/pipeline/folder";
import { inScratchFolder } from "../store/ledger-script.ts";

/** The text of each file, by its path within a folder. */
export type Files = Readonly<Record<string, string>>;

export interface Reading {
  readonly files: Files;
  readonly warnings: readonly string[];
}

/** Each character is a chunk, and a writer yields between chunks, so runs that start together interleave. */
const write = (folder: string, files: Files) =>
  writeFolder(
    folder,
    Object.entries(files).map(([name, text]) => ({ name, content: [...text] })),
    { manifest: true },
  );

function filesIn(folder: string): Files {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const shown = names.filter((name) => !name.startsWith(".") && fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    shown.map((name) => [name.replaceAll("\\", "/"), fs.readFileSync(join(folder, name), "utf8")]),
  );
}

function read(folder: string): Reading {
  const { value, warnings } = readFolder(folder, () => filesIn(folder));
  return { files: value, warnings };
}

/** Copies a folder before each rename within it: the copies are what a kill at each of those moments would leave. */
async function copiesDuring(folder: string, work: () => Promise<void>): Promise<string[]> {
  const copies: string[] = [];
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    if (`${from}`.startsWith(join(folder, "/"))) {
      copies.push(`${folder}-${copies.length}`);
      fs.cpSync(folder, copies[copies.length - 1], { recursive: true });
    }
    renameSync(from, to);
  };
  syncBuiltinESMExports();
  await work().finally(() => {
    fs.renameSync = renameSync;
    syncBuiltinESMExports();
  });
  return copies;
}

export function killed({
  earlier,
  later,
}: {
  earlier: Files;
  later: Files;
}): Promise<(Reading & { readonly left: Files })[]> {
  return inScratchFolder(async (parent) => {
    const folder = join(parent, "out");
    await write(folder, earlier);
    const copies = await copiesDuring(folder, () => write(folder, later));
    return [...copies, folder].map((copy) => ({ left: filesIn(copy), ...read(copy) }));
  });
}

export function overlapped({
  runs,
  edits = {},
}: {
  runs: readonly Files[];
  edits?: Files;
}): Promise<Reading> {
  return inScratchFolder(async (folder) => {
    await Promise.all(runs.map((files) => write(folder, files)));
    for (const [name, text] of Object.entries(edits)) fs.writeFileSync(join(folder, name), text);
    return read(folder);
  });
}
