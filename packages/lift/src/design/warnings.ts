import { grouped, listed, percent } from "@mmm/core";
import { rootMeanSquare } from "../placebos.ts";
import { FEW_CONTROLS } from "../read-out.ts";
import type { Brief } from "./brief.ts";
import { isSound } from "./candidates.ts";
import type { TestDesign } from "./types.ts";

/** Errors this many times the stated ones would cut a 90% interval's coverage to about 70%. */
const OVERCONFIDENT = 1.6;

export function warningsOf(
  design: Omit<TestDesign, "warnings">,
  brief: Brief,
  unusable: readonly string[],
): string[] {
  const { control, target, windows, detectableEffect } = design;
  const errors = rootMeanSquare(windows.map(({ roas }) => (roas.value - detectableEffect) / roas.se));
  const names = listed(
    unusable.map((name) => `"${name}"`),
    5,
  );
  const lean = windows.filter(({ spend, spendChange }) => spend < (0.5 * spendChange) / design.change).length;
  return [
    unusable.length > 0 && `Left out, as their KPI is not positive in both halves of the history: ${names}.`,
    control.length < FEW_CONTROLS &&
      `With only ${control.length} controls, the intervals and the power are rough.`,
    !isSound(design, brief) &&
      "Ordinary swings in spend would hide this change, whatever the return. Allow a larger one, or a longer test.",
    target &&
      target.power < brief.power - 0.01 &&
      `This test detects a return of ${target.effect} with a chance of only ${percent(target.power, 0)}. ` +
        "For more, allow a larger share, a longer test, a larger change or a higher cost.",
    lean > windows.length / 5 &&
      `In ${lean} of ${windows.length} past windows these regions spent under half the usual amount. The power holds ` +
        `only if spend really changes by ${grouped(design.cost)}, so run the test while the channel is on.`,
    errors > OVERCONFIDENT &&
      `In past windows the errors were ${errors.toFixed(1)} times as large as the read-out stated, so its interval ` +
        "may be too narrow. Look for a test region that goes its own way, and exclude it.",
  ].filter((warning) => typeof warning === "string");
}
