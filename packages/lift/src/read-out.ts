import { estimate } from "./estimate.ts";
import { arrange } from "./regions.ts";
import { scheduleOf } from "./schedule.ts";
import type { Design, MethodResult, Readout, RegionalData } from "./types.ts";
import { WEIGH } from "./weights.ts";

/** With fewer, the p-value cannot reach 0.1. */
export const FEW_CONTROLS = 9;

const excludes = ({ roas }: MethodResult, other: MethodResult) =>
  Math.abs(other.roas.value - roas.value) > roas.high - roas.value + 1e-9 * Math.abs(roas.value);

/**
 * What a regional experiment shows, by difference in differences and by synthetic control. It draws no random
 * numbers. Bad input throws an `InputError`.
 */
export function readOut(data: RegionalData, design: Design): Readout {
  const schedule = scheduleOf(data, design);
  const { channel, test, group, controls, warnings } = arrange(data, design, schedule);
  const did = estimate(group, controls, schedule, WEIGH.did);
  const synthetic = estimate(group, controls, schedule, WEIGH.synthetic);
  if (controls.length < FEW_CONTROLS) {
    warnings.push(
      `With only ${controls.length} controls, the intervals are rough and no p-value can reach 0.1.`,
    );
  }
  if (excludes(did, synthetic) && excludes(synthetic, did)) {
    warnings.push(
      "Each method's estimate lies outside the other's interval. Look at the chart before using either.",
    );
  }
  return {
    format: 1,
    channel,
    test,
    controls: controls.map(({ name }) => name),
    start: schedule.dates[schedule.start],
    end: schedule.eve(schedule.end),
    through: schedule.eve(schedule.through),
    dates: schedule.dates,
    observed: Array.from(group.kpi, (kpi) => kpi * group.size),
    did,
    synthetic,
    warnings,
  };
}

export const METHOD_NAMES = { did: "Difference in differences", synthetic: "Synthetic control" } as const;
