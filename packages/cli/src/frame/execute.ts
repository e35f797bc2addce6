import { InputError } from "@mmm/core";
import type { Command } from "./command.ts";
import { createContext } from "./context.ts";
import type { Io } from "./io.ts";
import { examplesText, overview } from "./overview.ts";
import { printable, withoutPasswords } from "./printable.ts";
import type { Invocation } from "./program.ts";

const EXIT = { badInput: 2, bug: 70, interrupted: 130 };

/** Explains a failure on standard error, and returns its exit code. */
export function reportFailure(error: unknown, io: Io): number {
  const say = (text: string) => io.stderr(`${printable(withoutPasswords(text))}\n`);
  if (error instanceof InputError) {
    for (const problem of error.problems) say(`error: ${problem}`);
    return EXIT.badInput;
  }
  if (error instanceof Error && error.name === "AbortError") {
    say("Interrupted.");
    return EXIT.interrupted;
  }
  say("This is a bug in mmm, not a fault of your input. Please report it with the command and these lines:");
  say(error instanceof Error ? (error.stack ?? error.message) : String(error));
  return EXIT.bug;
}

async function perform(
  { action, args, options }: Invocation,
  argv: readonly string[],
  io: Io,
): Promise<number> {
  const inherited = io.defects ?? [];
  // Only the source loader applies flags. Built code that ignored MMM_DEFECTS would pass for a defective run.
  const active = import.meta.url.endsWith(".ts") ? inherited : [];
  const asked = action.handlesDefects ? [] : ((options.defect as readonly string[] | undefined) ?? []);
  const wanted = [...new Set([...inherited, ...asked])];
  if (wanted.some((id) => !active.includes(id))) {
    const { runWithDefects } = await import("./checkout.ts");
    return runWithDefects(wanted, argv, io);
  }
  const context = createContext(io, options.quiet === true, active);
  if (active.length > 0) context.warn(`Running with a deliberate defect: ${active.join(", ")}.`);
  try {
    const { action: handler } = await action.load();
    return (await handler(args, options, context)) ?? 0;
  } finally {
    context.wipe();
  }
}

/** Runs the command that the arguments name, and returns the exit code. It never throws. */
export async function execute(
  root: Command,
  version: string,
  argv: readonly string[],
  io: Io,
): Promise<number> {
  try {
    if ("commands" in root && argv.length === 1 && ["--help", "-h"].includes(argv[0])) {
      io.stdout(`${overview(root)}${examplesText(root)}\n`);
      return 0;
    }
    const { parseArguments } = await import("./program.ts");
    const invocation = parseArguments(root, version, argv, io);
    return typeof invocation === "number" ? invocation : await perform(invocation, argv, io);
  } catch (error) {
    return reportFailure(error, io);
  }
}
