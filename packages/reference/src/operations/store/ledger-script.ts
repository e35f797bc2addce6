import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import {
  type Entry,
  type EventInput,
  type LedgerEvent,
  ledgerOn,
  memoryStorage,
  openLedger,
  openStorage,
  type Receipt,
  type Row,
  type Storage,
  type Verification,
} from "@mmm/prior-store";

/** What befalls an append: the writer dies before, halfway through or just after its commit, or a rival gets in first. */
export type Mishap =
  | { readonly crash: "before" | "during" | "after" }
  | { readonly rival: readonly EventInput[]; readonly before: "find" | "commit" };

/** What another program does to the stored data. */
type Damage =
  | { readonly lose: readonly number[] }
  | { readonly edit: number; readonly field: "id" | "recordedAt" | "body" | "hash" }
  | { readonly head: "lost" | "newer" | "rewound" | "edited" };

interface Rot {
  readonly text: string;
  readonly byte: number;
}

type Step =
  | { readonly do: "append"; readonly events: readonly EventInput[]; readonly mishap?: Mishap }
  /** One append for each event, all begun at once on one connection. */
  | { readonly do: "burst"; readonly events: readonly EventInput[] }
  | { readonly do: "damage"; readonly damage: Damage }
  /** With `rot`, the first byte of each copy of a text in the closed SQLite file is overwritten. */
  | { readonly do: "reopen"; readonly rot?: Rot }
  | { readonly do: "events" | "entries" | "check" };

export interface LedgerScript {
  readonly storage: "memory" | "sqlite";
  readonly steps: readonly Step[];
}

export interface Outcome {
  readonly receipt?: Receipt;
  readonly receipts?: readonly Receipt[];
  readonly events?: readonly LedgerEvent[];
  readonly entries?: readonly Entry[];
  readonly check?: Verification;
  readonly refused?: string;
}

function crash(): never {
  throw new InputError("The writer crashed.");
}

export function beset(storage: Storage, mishap: Mishap): Storage {
  if ("crash" in mishap) {
    const fatal = (row: Row): Row => Object.defineProperty({ ...row }, "body", { get: crash });
    return {
      ...storage,
      async commit(expected, rows) {
        if (mishap.crash === "before") crash();
        await storage.commit(
          expected,
          mishap.crash === "during" ? rows.with(-1, fatal(rows[rows.length - 1])) : rows,
        );
        return crash();
      },
    };
  }
  let written: Promise<Receipt> | undefined;
  const rival = async (moment: string) => {
    if (moment === mishap.before) written ??= ledgerOn(storage).append(mishap.rival);
    await written;
  };
  return {
    ...storage,
    find: (ids) => rival("find").then(() => storage.find(ids)),
    commit: (expected, rows) => rival("commit").then(() => storage.commit(expected, rows)),
  };
}

function damaged(storage: Storage, damage: Damage): Storage {
  if ("head" in damage) {
    if (damage.head === "newer")
      return { ...storage, format: async () => ((await storage.format()) ?? 0) + 1 };
    const head = async () => {
      const was = await storage.head();
      if (!was || damage.head === "lost") return undefined;
      if (damage.head === "edited") return { ...was, hash: "0" };
      const [older] = was.version > 1 ? await storage.rows(was.version - 2, 1) : [{ version: 0, hash: "" }];
      return { ...was, version: older.version, hash: older.hash };
    };
    return { ...storage, head };
  }
  const alter = (row: Row): Row[] => {
    if ("lose" in damage) return damage.lose.includes(row.version) ? [] : [row];
    return [row.version === damage.edit ? { ...row, [damage.field]: `${row[damage.field]} ` } : row];
  };
  return { ...storage, rows: async (after, limit) => (await storage.rows(after, limit)).flatMap(alter) };
}

async function play(
  steps: readonly Step[],
  first: Storage,
  reopen: (rot?: Rot) => Promise<Storage>,
): Promise<Outcome[]> {
  let storage = first;
  async function take(step: Step): Promise<Outcome> {
    const ledger = ledgerOn(step.do === "append" && step.mishap ? beset(storage, step.mishap) : storage);
    if (step.do === "append") return { receipt: await ledger.append(step.events) };
    if (step.do === "burst")
      return { receipts: await Promise.all(step.events.map((event) => ledger.append([event]))) };
    if (step.do === "damage") storage = damaged(storage, step.damage);
    else if (step.do === "reopen") storage = await ledger.close().then(() => reopen(step.rot));
    else return { [step.do]: await ledger[step.do]() };
    return {};
  }
  const outcomes: Outcome[] = [];
  try {
    for (const step of steps) {
      outcomes.push(
        await take(step).catch((error) =>
          error instanceof InputError ? { refused: error.message } : Promise.reject(error),
        ),
      );
    }
    return outcomes;
  } finally {
    await storage.close();
  }
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "mmm-ledger-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function overwrite(path: string, { text, byte }: Rot): void {
  const file = readFileSync(path);
  for (let at = file.indexOf(text); at >= 0; at = file.indexOf(text, at + 1)) file[at] = byte;
  writeFileSync(path, file);
}

export function runScript({ storage, steps }: LedgerScript): Promise<Outcome[]> {
  if (storage === "memory") {
    const memory = memoryStorage();
    return play(steps, memory, async () => memory);
  }
  return inScratchFolder(async (folder) => {
    const path = join(folder, "ledger.db");
    return play(steps, await openStorage(path, { create: true }), (rot) => {
      if (rot) overwrite(path, rot);
      return openStorage(path);
    });
  });
}

export interface Opening {
  /** What is at the path beforehand. */
  readonly found: "nothing" | "no folder" | "an empty file" | "a text file" | "a ledger";
  readonly create?: boolean;
}

export function tryOpening({
  found,
  create,
}: Opening): Promise<{ version?: number; refused?: string; exists: boolean }> {
  return inScratchFolder(async (folder) => {
    const path = join(folder, found === "no folder" ? "absent" : "", "ledger.db");
    if (found.endsWith("file")) writeFileSync(path, found === "a text file" ? "id,channel\n".repeat(20) : "");
    if (found === "a ledger") {
      const ledger = await openLedger(path, { create: true });
      await ledger.append([{ type: "retraction", id: "a", target: "b" }]).finally(ledger.close);
    }
    try {
      const ledger = await openLedger(path, { create });
      const { version } = await ledger.check().finally(ledger.close);
      return { version, exists: existsSync(path) };
    } catch (error) {
      if (error instanceof InputError) return { refused: error.message, exists: existsSync(path) };
      throw error;
    }
  });
}
