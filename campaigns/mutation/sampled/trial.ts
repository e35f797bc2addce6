// Tries mutants on the cases that reach them, likeliest and cheapest killers first.
import { dirname, join } from "node:path";
import { ROOT } from "../mutants.ts";
import type { Fate } from "../stryke.ts";
import { isKernel, kernelWith, type Mutant, textsWith } from "./draw.ts";
import { type Runner, runnerOf } from "./process.ts";
import { casesAround, casesUnder, type Surveyed } from "./survey.ts";

export interface Tried extends Fate {
  readonly name: string;
  readonly cpuMs: number;
}

interface Attempt {
  readonly task: { readonly id: string; readonly index: number };
  readonly ms: number;
  readonly price: number;
}

/** For loading and compiling. */
const GRACE_MS = 4000;
const hangAfter = (ms: number) => 30 * ms + GRACE_MS;

/**
 * A case's price is its time, over a guess at its chance of a kill. That chance falls with each case of the relation
 * that has held, and is higher if the relation has killed nearby, or is of the package's own area.
 */
function attemptsAt(mutant: Mutant, atLoad: boolean, survey: readonly Surveyed[], earlier: readonly Tried[]) {
  const [, name] = mutant.file.split("/");
  return survey
    .flatMap((relation): Attempt[] => {
      const { id } = relation;
      const around = casesAround(relation, mutant);
      const near = around || casesUnder(relation, mutant.file);
      // What a file works out as it loads may be used anywhere.
      const anywhere = atLoad || (around === undefined && mutant.file in relation.table);
      // A file that is newer than the survey is taken to run when its neighbours do.
      const reaching = anywhere
        ? casesUnder(relation, `packages/${name}/`)
        : (around ?? casesUnder(relation, dirname(mutant.file)));
      const kills = earlier.filter(({ by }) => by === id).map(({ file }) => file);
      const likelihood =
        (kills.includes(mutant.file) ? 20 : kills.map(dirname).includes(dirname(mutant.file)) ? 6 : 1) *
        (kills.length > 0 ? 2 : 1) *
        (id.startsWith(`${name}.`) ? 2 : 1) *
        (near ? 1 : 0.2);
      return relation.ms
        .map((ms, index) => ({ task: { id, index }, ms }))
        .filter(({ task }) => (reaching >> BigInt(task.index)) & 1n)
        .sort((a, b) => a.ms - b.ms)
        .map((attempt, held) => ({ ...attempt, price: ((attempt.ms + 3) * (held + 1) ** 2) / likelihood }));
    })
    .sort((a, b) => a.price - b.price);
}

/** `capMs` is the CPU time after which a mutant is left undecided, which counts as alive. */
export async function trialOf(mutants: readonly Mutant[], survey: readonly Surveyed[], capMs: number) {
  const texts = await textsWith(mutants);
  const shared = runnerOf(texts);
  const [loading] = await shared.ask({ mutant: 0, allowedMs: 60_000, task: { files: Object.keys(texts) } });

  async function tryOn(runner: Runner, mutant: number, attempts: readonly Attempt[]) {
    let [cpuMs, reached, isWhole] = [0, false, true];
    const waiting = [...attempts];
    while (waiting.length > 0) {
      // Short cases go together, since on a busy machine a round trip takes longer than they do.
      const batch: Attempt[] = [];
      for (let ms = 0; ms < 100 && waiting.length > 0; ) {
        const [next] = waiting.splice(0, 1);
        if (cpuMs + next.ms > capMs) isWhole = false;
        else ms += batch[batch.push(next) - 1].ms;
      }
      if (batch.length === 0) break;
      const answers = await runner.ask(
        ...batch.map(({ task, ms }) => ({
          mutant,
          task,
          allowedMs: Math.min(hangAfter(ms), capMs + GRACE_MS),
        })),
      );
      cpuMs += answers.reduce((sum, { ms }) => sum + ms, 0);
      reached ||= answers.some(({ passed }) => passed.includes(mutant));
      const [{ failure }, { task, ms }] = [answers[answers.length - 1], batch[answers.length - 1]];
      if (!failure) continue;
      if (failure === "hung" && hangAfter(ms) > capMs + GRACE_MS)
        return { fate: "undecided", cpuMs, reached: true } as const;
      // The case must hold without the mutant. If not, an earlier mutant may have spoilt a cache.
      const [clean] = await shared.ask({ mutant: 0, allowedMs: hangAfter(ms), task });
      if (!clean.failure) return { fate: failure, by: task.id, cpuMs, reached: true };
      shared.stop();
      if (runner === shared) return { fate: "undecided", cpuMs, reached: false } as const;
      [cpuMs, isWhole] = [cpuMs + clean.ms, false];
      waiting.unshift(...batch.slice(answers.length));
    }
    return { fate: isWhole ? "survived" : "undecided", cpuMs, reached } as const;
  }

  async function tryAlone(mutant: Mutant, number: number, attempts: readonly Attempt[]) {
    const path = join(ROOT, mutant.file);
    const own = runnerOf({ [path]: texts[path] ?? kernelWith(mutant) });
    return tryOn(own, number, attempts).finally(own.stop);
  }

  async function fateOf(mutant: Mutant, earlier: readonly Tried[]): Promise<Tried> {
    const { key, name, file, location } = mutant;
    const where = { key, name, file, line: location.start.line + 1 };
    const number = mutants.indexOf(mutant) + 1;
    const atLoad = loading.passed.includes(number);
    const attempts = attemptsAt(mutant, atLoad, survey, earlier);
    if (attempts.length === 0) return { ...where, fate: "uncovered", cpuMs: 0 };
    const warm = atLoad || isKernel(file) ? undefined : await tryOn(shared, number, attempts);
    // A full cache can hide a mutant from a process that has run before.
    const { reached: _, ...outcome } = warm?.reached ? warm : await tryAlone(mutant, number, attempts);
    return { ...where, ...outcome };
  }

  return { fateOf, stop: shared.stop };
}
