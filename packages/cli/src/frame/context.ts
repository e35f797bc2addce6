import type { Io } from "./io.ts";
import { printable, printableLine, withoutPasswords } from "./printable.ts";
import { createProgressLine } from "./progress.ts";

/** A command's way out to the user. Whatever passes through it is made safe for a terminal. */
export interface Context {
  /** A result, on standard output, with a line break added. */
  print(text: string): void;
  /** A result, on standard output. A number that is NaN or infinite is a bug, and throws. */
  json(value: unknown): void;
  /** On standard error, even under `--quiet`. */
  warn(text: string): void;
  /** On standard error, unless `--quiet`. */
  note(text: string): void;
  /** One line that is redrawn in place on a terminal, and wiped before anything else is printed. */
  progress(label: string, done?: number, total?: number): void;
  /** For work that must tidy up after Ctrl-C. Throw the signal's reason once it has. */
  interruption(): AbortSignal;
  /** Says that a fit begins. */
  fitting(): void;
  /** The defect flags that are on in this process. */
  readonly defects: readonly string[];
}

const WIPE = "\r\x1b[K";
const REDRAW_MS = 80;

export function jsonText(value: unknown): string {
  const finite = (key: string, item: unknown) => {
    if (typeof item === "number" && !Number.isFinite(item)) throw new Error(`"${key}" is ${item}.`);
    return item;
  };
  return `${JSON.stringify(value, finite, 2)}\n`;
}

/** A context, and `wipe`, which takes its progress line off the terminal. */
export function createContext(
  io: Io,
  quiet: boolean,
  defects: readonly string[],
): Context & { wipe(): void } {
  let shown: { label: string; at: number } | undefined;
  const progressLine = createProgressLine();
  const wipe = () => {
    if (shown) io.stderr(WIPE);
    shown = undefined;
  };
  const say = (stream: "stdout" | "stderr", text: string) => {
    wipe();
    io[stream](printable(text));
  };
  return {
    defects,
    wipe,
    print: (text) => say("stdout", `${text}\n`),
    json: (value) => say("stdout", jsonText(value)),
    warn: (text) => say("stderr", `warning: ${withoutPasswords(text)}\n`),
    note(text) {
      if (!quiet) say("stderr", `${withoutPasswords(text)}\n`);
    },
    progress(label, done, total) {
      if (quiet || io.columns === undefined) return;
      const at = Date.now();
      if (shown?.label === label && at - shown.at < REDRAW_MS) return;
      shown = { label, at };
      io.stderr(WIPE + printableLine(progressLine(at, label, done, total)).slice(0, io.columns - 1));
    },
    interruption: () => io.interruption?.() ?? new AbortController().signal,
    fitting: () => io.fitting?.(),
  };
}
