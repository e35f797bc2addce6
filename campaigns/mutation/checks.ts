import { isTrue, type Relation, runRelation, type Subject } from "@mmm/metamorphic";
import { falseAlarmOf, loadRelations } from "@mmm/mt-suite";
import { runTestFile } from "../../tools/example-tests.js";
import { coverInto, fuelLeft, refuel } from "./probe.ts";

/** A relation, or an example test, as measured on the unmutated code. */
export interface Check {
  readonly id: string;
  readonly file?: string;
  readonly name: string;
  readonly cpuMs: number;
  /** The most fuel that one call, or the test, burnt. */
  readonly fuel: number;
  readonly mutants: readonly number[];
  /** Of a relation: the mutants that each case passes, by the case's seed. */
  readonly cases?: Readonly<Record<number, readonly number[]>>;
  readonly problem?: string;
}

/** How much of a relation's default run to try. */
export interface Portion {
  readonly share: number;
  readonly most?: number;
  /** Cases that never pass this mutant would hold, and are not run. */
  readonly mutant?: number;
}

export interface Kill {
  readonly by: string;
  readonly how: "violated" | "crashed" | "hung" | "failed";
  /** How many cases of the relation had run by then. */
  readonly cases?: number;
}

/** One loading of the mutated package, and of the adapter to it. */
export interface Copy {
  readonly query: string;
  readonly subject: typeof import("@mmm/reference/operations").referenceSubject;
}

let copies = 0;

/** With the mutants of the file at `index`, or else with probes that record coverage. */
export async function loadCopy(urls: readonly string[], index?: number): Promise<Copy> {
  const query = `copy=${copies++}${index === undefined ? "" : `-${index}`}`;
  const all = [import.meta.resolve("@mmm/reference/operations"), ...urls];
  const [{ referenceSubject }] = await Promise.all(all.map((url) => import(`${url}?${query}`)));
  return { query, subject: referenceSubject };
}

const FULL = 1e15;
export const cpuMs = () => process.cpuUsage().user / 1000;
const allowance = (fuel: number) => 30 * fuel + 4e5;

const relationOf = async (id: string) =>
  (await loadRelations([id.split(".")[0]])).filter((relation) => relation.id === id)[0];

/** Runs those of the first cases of a relation's default run that `admit` lets in, with fresh fuel for each call. */
async function runFuelled(
  copy: Copy,
  id: string,
  fuel: number,
  { share, most = Infinity }: Portion,
  admit: (seed: number) => boolean,
) {
  const relation = await relationOf(id);
  const check: Relation["check"] = (source, trial) =>
    admit(trial.seed) ? relation.check(source, trial) : isTrue(true, "the mutant does not run");
  await copy.subject.load(relation.operations);
  let least = fuel;
  const subject: Subject = {
    call(operation, input) {
      least = Math.min(least, fuelLeft());
      if (least < 0) return { timedOut: "Out of fuel." };
      refuel(fuel);
      return copy.subject.call(operation, input);
    },
  };
  refuel(fuel);
  const runs = Math.min(most, Math.ceil(share * relation.runs));
  const falseAlarm = ((await falseAlarmOf(relation)) * runs) / relation.runs;
  const options = { runs, falseAlarm, shrinks: 0, timeoutMs: 60_000 };
  const result = await runRelation({ ...relation, check }, subject, options);
  return { result, burnt: fuel - Math.min(least, fuelLeft()) };
}

export async function surveyRelation(copy: Copy, id: string): Promise<Check> {
  const [passed, start] = [new Map<number, Set<number>>(), cpuMs()];
  const { result, burnt } = await runFuelled(copy, id, FULL, { share: 1 }, (seed) => {
    passed.set(seed, passed.get(seed) ?? new Set());
    coverInto(passed.get(seed));
    return true;
  });
  const cases = Object.fromEntries([...passed].map(([seed, some]) => [seed, [...some]]));
  const mutants = [...new Set(Object.values(cases).flat())];
  const problem = result.verdict === "held" ? undefined : `${result.verdict}. ${result.reason ?? ""}`;
  return { id, name: id, cpuMs: cpuMs() - start, fuel: burnt, mutants, cases, problem };
}

export async function killByRelation(
  copy: Copy,
  { id, fuel, cases: passed }: Check,
  portion: Portion,
): Promise<Kill | undefined> {
  const { mutant } = portion;
  const admit = (seed: number) => mutant === undefined || (passed?.[seed]?.includes(mutant) ?? true);
  const { result, burnt } = await runFuelled(copy, id, allowance(fuel), portion, admit);
  const cases = Object.values(result.cases).reduce((sum, count) => sum + count);
  if (burnt > allowance(fuel)) return { by: id, how: "hung", cases };
  if (result.verdict === "violated") return { by: id, how: "violated", cases };
  return result.verdict === "errored" ? { by: id, how: "crashed", cases } : undefined;
}

/** What a file runs outside its tests counts for all of them. */
export async function surveyTests({ query }: Copy, file: string): Promise<Check[]> {
  const common = new Set<number>();
  const seen = new Map<string, { mutants: Set<number>; fuel: number; cpuMs: number }>();
  let [mutants, fuel, start] = [common, 0, 0];
  coverInto(common);
  refuel(FULL);
  const outcomes = await runTestFile(file, {
    query,
    before() {
      [mutants, fuel, start] = [new Set(), fuelLeft(), cpuMs()];
      coverInto(mutants);
    },
    after(id) {
      seen.set(id, { mutants, fuel: fuel - fuelLeft(), cpuMs: cpuMs() - start });
      coverInto(common);
    },
  });
  const commonFuel = [...seen.values()].reduce((rest, test) => rest - test.fuel, FULL - fuelLeft());
  return outcomes
    .filter(({ state }) => state !== "skip")
    .map(({ id, name, state, message }) => ({
      id,
      file,
      name: `${file.split("/").at(-1)}: ${name}`,
      cpuMs: seen.get(id)?.cpuMs ?? 0,
      fuel: commonFuel + (seen.get(id)?.fuel ?? 0),
      mutants: [...common, ...(seen.get(id)?.mutants ?? [])],
      problem: state === "fail" ? message : undefined,
    }));
}

/** Runs some tests of one file. */
export async function killByTests(
  { query }: Copy,
  file: string,
  tests: readonly Check[],
): Promise<Kill | undefined> {
  const fuel = allowance(Math.max(...tests.map((test) => test.fuel)));
  refuel(fuel);
  const outcomes = await runTestFile(file, {
    query,
    only: tests.map(({ id }) => id),
    bail: true,
    before: () => refuel(fuel),
  });
  const failure = outcomes.find(({ state }) => state === "fail");
  return failure && { by: (tests.find(({ id }) => id === failure.id) ?? tests[0]).id, how: "failed" };
}
