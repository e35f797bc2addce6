import type { Comparison } from "@mmm/core";
import { seeds, type Trial } from "@mmm/metamorphic";
import { faultless } from "../report/read/said.ts";
import { baseOf, type Run, sure, withData, within } from "./edits.ts";
import { findingFaults } from "./findings.ts";

export const COMPARED = {
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: ["compare.draws"],
  source: seeds(),
} as const;
export const NAMES = ["old", "new", "newer"];

/** A comparison of some runs, and whether its sentences and notes agree with its figures. */
export async function compared({ call }: Trial, given: readonly Run[], seed: number, explain?: boolean) {
  const runs = given.map((run, i) => ({ ...sure(run, seed + i), name: NAMES[i] }));
  const comparison = await call<Comparison>("compare.draws", { runs, explain });
  return { comparison, pair: comparison.pairs[0], sound: faultless(findingFaults(comparison, runs)) };
}

export const restated = (run: Run): Run => ({ ...run, spec: { ...run.spec, kpiUnit: "money" } });

export const small = (seed: number) =>
  withData(within(baseOf(seed), 0, 8, ["north"]), { organic: [], controls: [] });
