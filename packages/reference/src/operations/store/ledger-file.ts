import { existsSync, fstatSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { checkLedger, type EventInput, openLedger } from "@mmm/prior-store";
import { inScratchFolder } from "./ledger-script.ts";

/** How many of this process's descriptors are of a file. Windows lists none. */
function descriptorsOf(path: string): number {
  const { dev, ino } = statSync(path);
  return (existsSync("/dev/fd") ? readdirSync("/dev/fd") : []).filter((descriptor) => {
    try {
      const file = fstatSync(Number(descriptor));
      return file.dev === dev && file.ino === ino;
    } catch {
      // It was closed after the listing.
      return false;
    }
  }).length;
}

export function cutAndChecked({ events, lost }: { events: readonly EventInput[]; lost: number }) {
  return inScratchFolder(async (folder) => {
    const path = join(folder, "ledger.db");
    const ledger = await openLedger(path, { create: true });
    await ledger.append(events).finally(ledger.close);
    truncateSync(path, Math.max(statSync(path).size - lost, 0));
    const { problems } = await checkLedger(path);
    return { problems, leftOpen: descriptorsOf(path) };
  });
}
