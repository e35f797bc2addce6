// Which cases of which relations pass each site. One survey serves all the sampled packages, and any sample. A relation
// is surveyed again when its area's source changes. An older survey can only miss a case, and so understate a score.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Relation } from "@mmm/metamorphic";
import { loadRelations } from "@mmm/mt-suite";
import { ROOT, SAMPLED } from "../mutants.ts";
import { digest, filesIn, isKernel, type Mutant, textOf } from "./draw.ts";
import { type Runner, runnerOf } from "./process.ts";
import { sitesOf, withSites } from "./sites.js";

/** For each file, the number of each site by its key. */
type Table = Record<string, Record<string, number>>;

interface Saved {
  readonly table: string;
  /** The CPU time of each case. */
  readonly ms: readonly number[];
  /** For each site that was passed, its cases as the bits of a hexadecimal number. */
  readonly cases: Readonly<Record<number, string>>;
}

export type Surveyed = Omit<Saved, "table"> & { readonly id: string; readonly table: Table };

const FOLDER = process.env.MMM_SURVEY ?? join(ROOT, "reports/mutation/survey");

function save(name: string, value: unknown): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${process.pid}.draft`), JSON.stringify(value));
  renameSync(join(FOLDER, `${process.pid}.draft`), join(FOLDER, name));
}

function memoised<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as T);
}

const read = memoised((name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8")));
export const sitesIn = memoised((file) => sitesOf(textOf(file)));
const areaDigest = memoised((area) => digest(filesIn(`packages/mt-suite/src/${area}`).map(textOf).join()));

function probedRunner(): { runner: Runner; table: string } {
  const [table, texts]: [Table, Record<string, string>] = [{}, {}];
  let count = 0;
  for (const file of SAMPLED.flatMap((name) => filesIn(`packages/${name}/src`))) {
    texts[join(ROOT, file)] = withSites(textOf(file), count);
    table[file] = Object.fromEntries(sitesIn(file).map(({ key }) => [key, count++]));
  }
  const name = `sites-${digest(JSON.stringify(table))}.json`;
  save(name, table);
  return { runner: runnerOf(texts), table: name };
}

async function surveyOne(runner: Runner, { id, runs }: Relation): Promise<Omit<Saved, "table">> {
  const [times, bits] = [[] as number[], new Map<number, bigint>()];
  const requests = Array.from({ length: runs }, (_, index) => ({
    mutant: 0,
    allowedMs: 120_000,
    task: { id, index },
  }));
  for (const [index, { failure, ms, passed }] of (await runner.ask(...requests)).entries()) {
    if (failure) {
      console.error(`Case ${index + 1} of ${id} ${failure} with no mutant, so the rest are left out.`);
      break;
    }
    times.push(ms);
    for (const site of passed) bits.set(site, (bits.get(site) ?? 0n) | (1n << BigInt(index)));
  }
  // The first case also pays for loading and compiling.
  if (times.length > 1) times[0] = Math.min(times[0], Math.max(...times.slice(1)));
  const cases = Object.fromEntries([...bits].map(([site, some]) => [site, some.toString(16)]));
  return { ms: times.map((ms) => Number(ms.toFixed(1))), cases };
}

/** The survey of every relation, or nothing if time runs out first. `stale` takes any older survey of a relation. */
export async function survey(hasTime: () => boolean, stale: boolean): Promise<Surveyed[] | undefined> {
  const all: Surveyed[] = [];
  let probed: ReturnType<typeof probedRunner> | undefined;
  try {
    for (const relation of await loadRelations()) {
      const { id } = relation;
      const [exact, latest] = [`${id}-${areaDigest(id.split(".")[0])}.json`, `${id}.json`];
      const found = [exact, ...(stale ? [latest] : [])].find((name) => existsSync(join(FOLDER, name)));
      if (!found) {
        if (!hasTime()) return undefined;
        probed ??= probedRunner();
        const saved = { ...(await surveyOne(probed.runner, relation)), table: probed.table };
        for (const name of [exact, latest]) save(name, saved);
      }
      const saved: Saved = read(found ?? exact);
      all.push({ ...saved, id, table: read(saved.table) });
    }
  } finally {
    probed?.runner.stop();
  }
  return all;
}

const casesAt = ({ cases }: Surveyed, sites: readonly number[]) =>
  sites.reduce((bits, site) => (cases[site] ? bits | BigInt(`0x${cases[site]}`) : bits), 0n);

/** The cases that pass any site of the files whose paths start so, as bits. */
export const casesUnder = (relation: Surveyed, prefix: string) =>
  casesAt(
    relation,
    Object.entries(relation.table).flatMap(([file, sites]) =>
      file.startsWith(prefix) ? Object.values(sites) : [],
    ),
  );

/** The cases that pass the narrowest surveyed site around some text, as bits; or nothing if there is no such site. */
export function casesAround(
  relation: Surveyed,
  { file, start, end }: Pick<Mutant, "file" | "start" | "end">,
) {
  if (isKernel(file)) return casesUnder(relation, file.replace(/assembly.*/, "src/kernel/simd"));
  const known = relation.table[file] ?? {};
  const site = sitesIn(file).findLast((site) => site.start <= start && end <= site.end && site.key in known);
  return site && casesAt(relation, [known[site.key]]);
}
