import type { Relation } from "@mmm/metamorphic";
import { recomputed, shown } from "./analysis.ts";
import { bands } from "./bands.ts";
import { designOptions, liftOptions } from "./commands/experiments.ts";
import { frequencyOption } from "./commands/frequency.ts";
import { ledgerOptions } from "./commands/ledger.ts";
import { planOptions } from "./commands/plan.ts";
import { initOptions, readingKeys } from "./commands/reading.ts";
import { forecastOptions, returnsOptions } from "./commands/review.ts";
import { analyzed, audited, fitted } from "./commands/sampled.ts";
import { analysisSchedules, verdictKept } from "./commands/saved.ts";
import { scheduleGains, scheduleOptions } from "./commands/schedule.ts";
import { backtestOptions, batchOptions, compareOptions } from "./commands/several.ts";
import { simulateOptions } from "./commands/simulate.ts";
import { holdoutBlind, holdoutStart } from "./holdout.ts";
import { symmetries } from "./symmetries.ts";

export const relations: readonly Relation[] = [
  ...[recomputed, shown, fitted, analyzed, bands, holdoutBlind, holdoutStart],
  ...[planOptions, frequencyOption, scheduleOptions, scheduleGains, returnsOptions, forecastOptions],
  ...[readingKeys, initOptions, ledgerOptions, liftOptions, designOptions, simulateOptions],
  ...[analysisSchedules, verdictKept, audited, compareOptions, backtestOptions, batchOptions],
  ...symmetries,
];
