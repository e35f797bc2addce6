import { hash, randomBytes } from "node:crypto";
import { readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

const PREFIX = ".mmm-draft-";
const HOST = hash("sha256", hostname()).slice(0, 8);
/** No draft takes this long to write. It settles those of other machines, and of a process id that was reused. */
const ABANDONED_MS = 3_600_000;

/** A new name for a hidden folder, which says whose it is. */
export const draftName = () => `${PREFIX}${HOST}-${process.pid}-${randomBytes(6).toString("hex")}`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isAbandoned(home: string, name: string): boolean {
  const [host, pid] = name.slice(PREFIX.length).split("-");
  if (!pid || (host === HOST && !isRunning(Number(pid)))) return true;
  return Date.now() - statSync(join(home, name)).mtimeMs > ABANDONED_MS;
}

/** Deletes a folder after one rename, so that whoever still uses it finds all of it or none. */
export function discard(home: string, path: string): void {
  const bin = join(home, draftName());
  renameSync(path, bin);
  rmSync(bin, { recursive: true, force: true });
}

/** Deletes the drafts that killed runs left, and spares those of runs that are still writing. */
export function clearDrafts(home: string): void {
  for (const name of readdirSync(home).filter((entry) => entry.startsWith(PREFIX))) {
    try {
      if (isAbandoned(home, name)) discard(home, join(home, name));
    } catch {
      // Another run cleared it first, or it is another user's. Neither harms this run.
    }
  }
}
