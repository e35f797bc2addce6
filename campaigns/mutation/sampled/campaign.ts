import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../mutants.ts";
import { filesIn, type Mutant, mutantsOf, sampleOf, textOf } from "./draw.ts";
import { casesAround, type Surveyed, sitesIn } from "./survey.ts";
import { type Tried, trialOf } from "./trial.ts";

export interface Sampling {
  readonly size: number;
  readonly seed: number;
  readonly capMs: number;
  /** Saved fates that are to be tried again. */
  readonly again: readonly Tried["fate"][];
  readonly hasTime: () => boolean;
}

const FOLDER = join(ROOT, "reports/mutation/samples");
const fatesIn = (file: string): Tried[] => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : []);

/** The mutants of `PACKAGE`, or of `PACKAGE/FILE` and `PACKAGE/FOLDER`. */
async function mutantsAt(target: string): Promise<Mutant[]> {
  const [name, ...rest] = target.split("/");
  return (await mutantsOf(name)).filter(({ key }) => key.startsWith(rest.join("/")));
}

/** The fates of a sample, as far as time allows. Each is saved as it comes, and a later run goes on from there. */
export async function trySample(target: string, survey: readonly Surveyed[], sampling: Sampling) {
  const { size, seed, capMs, again, hasTime } = sampling;
  const all = await mutantsAt(target);
  const sample = await sampleOf(all, size, seed);
  mkdirSync(FOLDER, { recursive: true });
  const record = join(FOLDER, `${target.split("/")[0]}-${seed}.json`);
  const earlier = readdirSync(FOLDER).flatMap((file) => fatesIn(join(FOLDER, file)));
  const saved = new Map(fatesIn(record).map((fate) => [fate.name, fate]));
  const write = () => writeFileSync(record, JSON.stringify([...saved.values()], null, 1));
  for (const { name } of sample) if (again.some((fate) => saved.get(name)?.fate === fate)) saved.delete(name);
  write();
  // In the order of the source, since neighbours tend to die by the same relation.
  const waiting = all.filter((mutant) => sample.includes(mutant) && !saved.has(mutant.name));
  if (waiting.length > 0 && hasTime()) {
    const trial = await trialOf(waiting, survey, capMs);
    for (const mutant of waiting) {
      if (!hasTime()) break;
      const fate = await trial.fateOf(mutant, earlier);
      earlier.push(fate);
      saved.set(mutant.name, fate);
      write();
    }
    trial.stop();
  }
  const fates = all.flatMap((mutant) => (sample.includes(mutant) && saved.get(mutant.name)) || []);
  return { fates, left: sample.length - fates.length, population: all.length };
}

/** The widest sites that no relation passes, each with the number of mutants in it. */
export async function unreachedIn(target: string, survey: readonly Surveyed[]): Promise<string> {
  const all = await mutantsAt(target);
  const lines: string[] = [];
  let total = 0;
  for (const file of filesIn(`packages/${target.split("/")[0]}/src`)) {
    let listedTo = 0;
    for (const { start, end, line } of sitesIn(file)) {
      if (start < listedTo || survey.some((relation) => casesAround(relation, { file, start, end })))
        continue;
      listedTo = end;
      const { length } = all.filter(
        (mutant) => mutant.file === file && start <= mutant.start && mutant.end <= end,
      );
      const text = textOf(file).slice(start, end).replace(/\s+/g, " ").slice(0, 90);
      if (length > 0) lines.push(`${file.split("/src/")[1]}:${line} (${length}) ${text}`);
      total += length;
    }
  }
  return [...lines, `${target}: no relation reaches ${total} of ${all.length} mutants.`].join("\n");
}
