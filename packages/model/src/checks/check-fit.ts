import type { Check, Fit } from "@mmm/core";
import type { RunOptions } from "../sampling/round.ts";
import { baselineCheck } from "./baseline.ts";
import { convergenceCheck } from "./convergence.ts";
import { eventsCheck } from "./events.ts";
import { holdoutCheck } from "./holdout.ts";
import { priorCheck } from "./prior.ts";
import { autocorrelationCheck, coverageCheck, looCheck } from "./residuals.ts";
import { rowFits } from "./rows.ts";
import { varyingCheck } from "./varying.ts";

/** The checks that need no refit, but for convergence. */
export async function checksOfDraws(fit: Fit): Promise<Check[]> {
  const rows = rowFits(fit);
  return [
    looCheck(fit, rows),
    coverageCheck(fit, rows),
    autocorrelationCheck(fit, rows),
    baselineCheck(fit),
    priorCheck(fit),
    ...(fit.scales?.events ? [eventsCheck(fit, fit.scales.events)] : []),
    varyingCheck(fit),
  ];
}

/** Sends the hold-out refit to the workers. `finish` makes the other checks and gives them all, and `stop` abandons it. */
export function startChecks(fit: Fit, { signal, ...options }: RunOptions = {}) {
  const own = new AbortController();
  const refit = holdoutCheck(fit, {
    ...options,
    signal: AbortSignal.any([own.signal, ...(signal ? [signal] : [])]),
  });
  // A caller that fails meanwhile never asks how it ended.
  refit.catch(() => {});
  return {
    async finish(): Promise<Check[]> {
      const [holdout, rest] = await Promise.all([refit, checksOfDraws(fit)]);
      return [convergenceCheck(fit), holdout, ...rest];
    },
    stop: (): void => own.abort(),
  };
}

/** Every check of a fit, each with a sentence on what it means and what to do. One of them refits, briefly. */
export async function checkFit(fit: Fit, options: RunOptions = {}): Promise<Check[]> {
  return startChecks(fit, options).finish();
}
