import { type ChildProcess, fork } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Answer, Request } from "./runner.ts";

export type Runner = ReturnType<typeof runnerOf>;

const imports = ["../../../tools/register.js", "./preload.js"].flatMap((file) => [
  "--import",
  new URL(file, import.meta.url).href,
]);

/** A process in which some files have the given texts. It starts at a request, and again after it has ended. */
export function runnerOf(texts: Readonly<Record<string, string>>) {
  let child: ChildProcess | undefined;
  function start(): ChildProcess {
    // It also holds the files of cases that are cut short.
    const folder = mkdtempSync(join(tmpdir(), "mmm-mutation-"));
    const env = { ...process.env, TMPDIR: folder, MMM_TEXTS: join(folder, "texts.json") };
    writeFileSync(env.MMM_TEXTS, JSON.stringify(texts));
    const execArgv = [...imports, "--max-old-space-size=1536", "--max-semi-space-size=32"];
    const started = fork(new URL("./runner.ts", import.meta.url), { env, execArgv, silent: true });
    for (const stream of [started.stdout, started.stderr]) stream?.resume();
    return started.on("exit", () => {
      if (child === started) child = undefined;
      rmSync(folder, { recursive: true, force: true });
    });
  }
  return {
    /** The answers, as far as the first failure. */
    ask(...requests: readonly Request[]): Promise<Answer[]> {
      child ??= start();
      const [asked, answers] = [child, [] as Answer[]];
      return new Promise((resolve) => {
        const take = (answer: Answer) => {
          if (answers.push(answer) < requests.length && !answer.failure) return;
          asked.off("close", ended).off("message", take);
          resolve(answers);
        };
        // The watchdog ends a hang by SIGKILL.
        const ended = (_: unknown, signal: string | null) => {
          const failure = signal === "SIGKILL" ? "hung" : "crashed";
          take({ failure, ms: requests[answers.length].allowedMs, passed: [] });
        };
        asked.on("close", ended).on("message", take).send(requests);
      });
    },
    stop(): void {
      child?.kill("SIGKILL");
      child = undefined;
    },
  };
}
