import type { Audit, Refit } from "@mmm/core";
import { close, type Expectation, identical, isTrue } from "@mmm/metamorphic";
import type { Judgement } from "./probe.ts";
import type { Problem } from "./problems.ts";
import { sheetIn, sheetOf } from "./sheets.ts";

export interface Transcript {
  readonly audit: Audit;
  /** The first fit, and then the refits of each finding. */
  readonly asked: readonly (readonly Refit[])[];
}

export const EFFORT = { chains: 2, warmup: 30, draws: 50 };

/** That a refit is of this problem, is planned for that market, and has so many times the usual effort. */
export function asks(
  refit: Refit | undefined,
  problem: Problem,
  effort: number,
  market?: Problem,
): Expectation {
  if (!refit) return isTrue(false, "it is refitted");
  const { table, evidence, request, sampling } = refit;
  const { seed: _, ...taken } = sampling;
  return [
    // The longest sum, that of a planted effect, has some hundred terms. A control's line is drawn through two points.
    close(
      { table: sheetIn(table), market: refit.market && sheetIn(refit.market), evidence, request },
      {
        table: sheetOf(problem),
        market: market && sheetOf(market),
        evidence: problem.evidence,
        request: problem.request,
      },
      { rtol: 1e-7, atol: 1e-13 },
    ),
    identical(taken, Object.fromEntries(Object.entries(EFFORT).map(([key, value]) => [key, effort * value]))),
  ];
}

/** That a text has these words, and these numbers to three digits, in this order. */
export function quotes(text = "", parts: Judgement["quotes"] = []): Expectation {
  const wanted = parts.map((part) => (typeof part === "string" ? part : String(Number(part.toPrecision(3)))));
  let at = 0;
  const inOrder = wanted.every((part) => {
    at = text.indexOf(part, at) + 1;
    return at > 0;
  });
  return isTrue(inOrder, `it gives ${wanted.join(", ")}`, text);
}
