import type { Diagnostics } from "@mmm/core";
import type { Context } from "../../frame/context.ts";
import { unconvergedWarning } from "./fit-text.ts";
import type { RunValues } from "./input.ts";

/** The exit code of a run. An unconverged fit is also a warning, for those who keep standard output in a file. */
export function verdict(diagnostics: Diagnostics, { strict }: RunValues, context: Context): 0 | 1 {
  if (diagnostics.converged) return 0;
  context.warn(unconvergedWarning(diagnostics));
  return strict ? 1 : 0;
}
