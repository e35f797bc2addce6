import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { InputError } from "@mmm/core";
import { foundFailure, type Relation, type Result, readFailure, type SavedFailure } from "@mmm/metamorphic";
import { loadRelations } from "@mmm/mt-suite";
import { checkoutRoot } from "../checkout.ts";
import type { Court } from "./court.ts";
import { inLanes, type Judge } from "./judge.ts";
import { areaOf } from "./select.ts";
import { jsonFilesIn, readStored } from "./stored.ts";

export interface Entry {
  readonly file: string;
  readonly saved: SavedFailure;
}

/** Failures that are in the corpus, by relation. */
export type Failures = Map<string, { readonly file: string; readonly result: Result }>;

/** The checkout's corpus is about our own code as it ships. Another program, or a flag, keeps one beside the soak's tallies. */
export function defaultCorpus(out: string, isOurs: boolean): string {
  const root = isOurs ? checkoutRoot() : undefined;
  return root ? relative(".", join(root, "corpus")) || "." : join(out, "corpus");
}

export const readEntry = (file: string): Entry => ({ file, saved: readStored(file, readFailure) });
export const readCorpus = (folder: string): Entry[] => jsonFilesIn(folder).map(readEntry);

/** The entries whose relation has been renamed or removed. */
export async function orphansIn(corpus: readonly Entry[]): Promise<Entry[]> {
  const named = new Set(corpus.map(({ saved }) => areaOf(saved.relation)));
  const known = await loadRelations([...named]);
  return corpus.filter(({ saved }) => !known.some(({ id }) => id === saved.relation));
}

/** Named by its content, so that the failures of several machines merge by copying. */
export function corpusFile(folder: string, id: string, text: string): string {
  return join(folder, `${id}.${createHash("sha256").update(text).digest("hex").slice(0, 8)}.json`);
}

export function replayEntry({ file, saved }: Entry, relation: Relation, judge: Judge, timeoutMs?: number) {
  return judge.run(relation, { saved, timeoutMs }).catch((error) => {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  });
}

/** The saved failures of these relations that still fail: the first of each, by its id. */
export async function relapses(
  corpus: readonly Entry[],
  relations: readonly Relation[],
  { judges }: Court,
  timeoutMs?: number,
): Promise<Failures> {
  const pairs = relations.flatMap((relation) =>
    corpus.filter(({ saved }) => saved.relation === relation.id).map((entry) => ({ entry, relation })),
  );
  const replayed = await inLanes(
    pairs,
    async ({ entry, relation }, lane) => ({
      file: entry.file,
      result: await replayEntry(entry, relation, judges[lane], timeoutMs),
    }),
    judges.length,
  );
  const failing = replayed.filter(({ result }) => foundFailure(result));
  return new Map(failing.reverse().map((relapse) => [relapse.result.id, relapse]));
}
