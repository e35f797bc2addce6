import { mmm } from "./commands/registry.ts";
import { execute } from "./frame/execute.ts";
import type { Io } from "./frame/io.ts";
import { VERSION } from "./version.ts";

/**
 * Runs `mmm ARGV` in this process and returns its exit code: 0 done, 1 a check failed, 2 bad usage or input,
 * 70 a bug, 130 interrupted. It never throws.
 */
export function run(argv: readonly string[], io: Io): Promise<number> {
  return execute(mmm, VERSION, argv, io);
}
