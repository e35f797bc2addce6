import { InputError } from "@mmm/core";
import { InvalidArgumentError, Command as Program } from "commander";
import { type Action, type Command, type Option, optionName } from "./command.ts";
import type { Io } from "./io.ts";
import { examplesText, overview } from "./overview.ts";
import { printable, withoutPasswords } from "./printable.ts";

/** A command line, understood. */
export interface Invocation {
  readonly action: Action;
  readonly args: readonly string[];
  readonly options: Readonly<Record<string, unknown>>;
}

function addOption(program: Program, key: string, { help, value, parse }: Option<unknown>): void {
  const name = optionName(key);
  if (!parse) {
    program.option(name, help);
    return;
  }
  program.option(`${name} <${value}>`, help, (text, earlier) => {
    try {
      if (/^--[a-z]/.test(text))
        throw new InputError(`That is another option: give ${name} its value first.`);
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

function describe(program: Program, command: Command, path: string, found: (it: Invocation) => void): void {
  program
    .summary(command.summary)
    .description(command.details ? `${command.summary}.\n\n${command.details}` : `${command.summary}.`)
    .addHelpText("after", examplesText(command))
    .showHelpAfterError(`Run \`${path} --help\` for the usage.`);
  if ("commands" in command) {
    for (const child of command.commands) {
      describe(program.command(child.name), child, `${path} ${child.name}`, found);
    }
    return;
  }
  for (const [name, help] of Object.entries(command.arguments ?? {})) program.argument(name, help);
  for (const [key, option] of Object.entries(command.options)) addOption(program, key, option);
  program.action(() => found({ action: command, args: program.args, options: program.opts() }));
}

/** What the arguments ask for. Help, the version and bad usage are answered here, and give an exit code. */
export function parseArguments(
  root: Command,
  version: string,
  argv: readonly string[],
  io: Io,
): Invocation | 0 | 2 {
  let invocation: Invocation | undefined;
  const program = new Program(root.name)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: io.stdout,
      writeErr: (text) => io.stderr(printable(withoutPasswords(text))),
      getOutHelpWidth: () => Math.min(io.columns ?? 100, 100),
      getErrHelpWidth: () => Math.min(io.columns ?? 100, 100),
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    });
  if ("commands" in root) program.helpInformation = () => overview(root);
  describe(program, root, root.name, (found) => {
    invocation = found;
  });
  try {
    program.parse(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof Error && "exitCode" in error)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return invocation ?? 2;
}
