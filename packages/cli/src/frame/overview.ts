import type { Command, Group } from "./command.ts";

export function examplesText({ examples }: Command): string {
  return `\n${examples.length > 1 ? "Examples" : "Example"}:\n${examples.map((line) => `  ${line}`).join("\n")}`;
}

/** The top level of the help, less its examples. Loading the argument parser for it would double the time it takes. */
export function overview({ name, summary, commands }: Group): string {
  const width = Math.max(...commands.map((command) => command.name.length)) + 2;
  return [
    `Usage: ${name} <command> [options]`,
    `${summary}.`,
    `Commands:\n${commands.map((command) => `  ${command.name.padEnd(width)}${command.summary}`).join("\n")}`,
    `\`${name} <command> --help\` lists a command's options, and \`${name} --version\` gives the version.\n`,
  ].join("\n\n");
}
