// A Stryker test runner that keeps the relations and the example tests loaded. A mutant meets the relations that
// cover it first, and the example tests only if it survives them, so one pass gives both scores.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { loadRelations } from "@mmm/mt-suite";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import * as api from "@stryker-mutator/api/test-runner";
import {
  type Check,
  type Copy,
  cpuMs,
  type Kill,
  killByRelation,
  killByTests,
  loadCopy,
  surveyRelation,
  surveyTests,
} from "./checks.ts";
import { mutantKey, ROOT, type Setup } from "./mutants.ts";
import { activate, coverInto, refuel, wasReached } from "./probe.ts";

/** In the sandbox, which is the working folder of every runner process. */
const SURVEY = "survey.json";

function createRunner(): api.TestRunner {
  const setup: Setup = JSON.parse(readFileSync(process.env.MMM_MUTATION as string, "utf8"));
  const sandbox = process.cwd();
  const urlOf = (file: string) => pathToFileURL(resolve(ROOT, file)).href;
  register("./overlay.js", import.meta.url, {
    data: new Map(setup.files.map((file) => [urlOf(file), resolve(file)])),
  });
  const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), { execArgv: [] });
  watchdog.unref();
  process.chdir(ROOT);
  // A mutant may fail in a callback that no test awaits.
  process.on("uncaughtException", () => {});
  let checks: Check[] | undefined;
  /** The copy that serves every mutant of one file, but those that act while the source loads. */
  let usual: { index: number; copy: Copy } | undefined;
  /** Neighbouring mutants tend to die by the same check. */
  let latestKiller: string | undefined;
  const load = (index?: number) => loadCopy(setup.files.map(urlOf), index);

  async function dryRun(): Promise<api.DryRunResult> {
    const atLoad = new Set<number>();
    coverInto(atLoad);
    const copy = await load();
    const all: Check[] = [];
    for (const { id, cost } of await loadRelations(setup.areas))
      if (cost !== "refit") all.push(await surveyRelation(copy, id));
    for (const file of setup.testFiles) all.push(...(await surveyTests(copy, file)));
    coverInto();
    writeFileSync(resolve(sandbox, SURVEY), JSON.stringify(all));
    const counts = (ids: Iterable<number>) => Object.fromEntries([...ids].map((id) => [id, 1]));
    return {
      status: api.DryRunStatus.Complete,
      tests: all.map(({ id, name, cpuMs: timeSpentMs, problem }) =>
        problem === undefined
          ? { id, name, timeSpentMs, status: api.TestStatus.Success }
          : { id, name, timeSpentMs, status: api.TestStatus.Failed, failureMessage: problem },
      ),
      mutantCoverage: {
        static: counts(atLoad),
        perTest: Object.fromEntries(all.map(({ id, mutants }) => [id, counts(mutants)])),
      },
    };
  }

  /** Each way to try a mutant, cheapest first, but for the checks that killed it last time, or its neighbour. */
  function attempts(covering: readonly Check[], lastKiller?: string, mutant?: number) {
    const price = ({ name, cpuMs }: Check) => (name === lastKiller ? -2 : name === latestKiller ? -1 : cpuMs);
    const sorted = covering.toSorted((a, b) => price(a) - price(b));
    const relations = sorted.filter(({ file }) => !file);
    const files = new Set(sorted.flatMap(({ file }) => file ?? []));
    const byRelation = (share: number) => (check: Check) => ({
      some: [check],
      run: (copy: Copy, most?: number) => killByRelation(copy, check, { share, most, mutant }),
    });
    return [
      ...relations.filter(({ name }) => name === lastKiller).map(byRelation(1)),
      ...relations.map(byRelation(0.06)),
      ...relations.filter(({ name }) => name !== lastKiller).map(byRelation(1)),
      ...[...files].map((file) => {
        const some = sorted.filter((test) => test.file === file);
        return { some, run: (copy: Copy) => killByTests(copy, file, some) };
      }),
    ];
  }

  async function mutantRun({
    activeMutant,
    testFilter,
    mutantActivation,
  }: api.MutantRunOptions): Promise<api.MutantRunResult> {
    const killed = ({ by, how }: Kill): api.MutantRunResult => ({
      status: api.MutantRunStatus.Killed,
      killedBy: [by],
      failureMessage: how,
      nrOfTests: 1,
    });
    const survived = { status: api.MutantRunStatus.Survived, nrOfTests: testFilter?.length ?? 0 } as const;
    const note = resolve(sandbox, `hung-${activeMutant.id}`);
    if (existsSync(note)) return killed({ by: readFileSync(note, "utf8"), how: "hung" });
    const key = mutantKey(activeMutant);
    if (setup.skipped.includes(key)) return survived;
    checks ??= JSON.parse(readFileSync(resolve(sandbox, SURVEY), "utf8")) as Check[];
    const covering = checks.filter(({ id }) => testFilter?.includes(id) ?? true);
    const watch = (some: readonly Check[]) =>
      watchdog.postMessage({
        note,
        text: some[0].id,
        deadline: cpuMs() + some.reduce((sum, check) => sum + 4 * check.cpuMs, 5000),
      });
    const id = Number(activeMutant.id);
    const index = setup.files.map(urlOf).indexOf(urlOf(activeMutant.fileName));
    async function tryOn(copy: Copy, mutant?: number) {
      activate(id);
      for (const { some, run } of attempts(covering, setup.lastKillers[key], mutant)) {
        watch(some);
        const kill = await run(copy);
        if (!kill) continue;
        if (!some[0].file) latestKiller = kill.by;
        return { kill, run };
      }
      return undefined;
    }
    try {
      if (mutantActivation === "runtime") {
        activate();
        refuel(Infinity);
        if (usual?.index !== index) usual = { index, copy: await load(index) };
        const found = await tryOn(usual.copy, id);
        const reached = wasReached();
        activate();
        // A cache that an earlier mutant spoilt could have caused the kill, or a full one could have hidden this mutant.
        if (found ? !(await found.run(usual.copy, found.kill.cases)) : reached)
          return found ? killed(found.kill) : survived;
        usual = undefined;
      }
      activate(id);
      refuel(2e8);
      watch(covering);
      const own = await load(index).catch(() => undefined);
      if (!own) return killed({ by: covering[0].id, how: "crashed" });
      const found = await tryOn(own);
      return found ? killed(found.kill) : survived;
    } finally {
      watchdog.postMessage(undefined);
    }
  }

  return { capabilities: () => ({ reloadEnvironment: true }), dryRun, mutantRun };
}

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, "relations", createRunner)];
