import { setFlagsFromString } from "node:v8";
import type { Io } from "./io.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long a command may take to tidy up after a signal. */
const GRACE_MS = 5000;
const EXIT_OUTPUT_FAILED = 2;
/** Each thread compiles the model for itself, on the cores that the chains need. Small units compile sooner, and run as fast. */
const SMALL_UNITS =
  "--max-inlined-bytecode-size=150 --max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling";

/** Writes to a stream. If its reader leaves, as `head` does, the work goes on and the rest is dropped. */
function writer(name: "stdout" | "stderr"): (text: string) => void {
  let state: "unused" | "open" | "closed" = "unused";
  return (text) => {
    if (state === "unused") {
      state = "open";
      process[name].on("error", (error: NodeJS.ErrnoException) => {
        if (state === "closed") return;
        state = "closed";
        if (error.code === "EPIPE" || name === "stderr") return;
        process.stderr.write(`error: Cannot write to standard output: ${error.message}\n`);
        process.once("exit", () => {
          process.exitCode = EXIT_OUTPUT_FAILED;
        });
      });
    }
    if (state === "open") process[name].write(text);
  };
}

function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => {
    // With the listeners gone, a second Ctrl-C ends the process at once.
    for (const name of SIGNALS) process.off(name, interrupt);
    // Dying of the signal, not exiting with a code, is what makes a shell's loop stop too.
    const die = () => process.kill(process.pid, signal);
    process.once("exit", die);
    setTimeout(die, GRACE_MS).unref();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  return controller.signal;
}

export function processIo(): Io {
  let signal: AbortSignal | undefined;
  return {
    stdout: writer("stdout"),
    stderr: writer("stderr"),
    defects: (process.env.MMM_DEFECTS ?? "").split(/[\s,]+/).filter(Boolean),
    get columns() {
      return process.stderr.isTTY && process.env.TERM !== "dumb" ? process.stderr.columns || 80 : undefined;
    },
    interruption() {
      signal ??= abortOnSignals();
      return signal;
    },
    // No sooner, since Node's own modules load more slowly once a flag has changed.
    fitting: () => setFlagsFromString(SMALL_UNITS),
  };
}
