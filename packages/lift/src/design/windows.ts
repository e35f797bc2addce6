// Tries a test in the past with the read-out's own code. Planting changes nothing before a window's start, so each
// window's weights and placebos are fitted once, and serve every length, change and return.
import { type Contrast, contrast } from "../contrast.ts";
import { placebosOf } from "../placebos.ts";
import { arrange } from "../regions.ts";
import type { Phases } from "../schedule.ts";
import type { RegionalData } from "../types.ts";
import { WEIGH } from "../weights.ts";
import type { Brief } from "./brief.ts";

export interface Window {
  /** Its first period after the pre-period, counted from the data's first. */
  readonly start: number;
  readonly test: Contrast;
  readonly placebos: readonly Contrast[];
}

/** One group of test regions in past windows, and in the pre-period that ends with the data. */
export interface Trial {
  readonly past: readonly Window[];
  readonly latest: Window;
  /** How many periods the past windows range over. */
  readonly span: number;
  /** What the errors and margins are multiplied by, to take out the luck of having been the best of several. */
  readonly handicap: number;
}

/** At most `count` windows, evenly spread over the periods that did not choose the regions. */
export function trialOf(data: RegionalData, test: readonly string[], brief: Brief, count: number): Trial {
  const { channel, exclude, before, chosenFrom, method } = brief;
  const windowAt = (start: number, length: number): Window => {
    const span = { skipped: start - before, start: before, through: before + length };
    const { group, controls } = arrange(data, { channel, test, exclude }, span);
    const weigh = WEIGH[method];
    return {
      start,
      test: contrast(group, controls, before, weigh),
      placebos: placebosOf(controls, before, weigh),
    };
  };
  const longest = Math.max(...brief.periods) + brief.carryOver;
  const span = data.dates.length - chosenFrom;
  const starts = Array.from(
    { length: count },
    (_, k) => chosenFrom + Math.round((k * (span - longest)) / (count - 1)),
  );
  const past = [...new Set(starts)].map((start) => windowAt(start, longest));
  return { past, latest: windowAt(data.dates.length, 0), span, handicap: 1 };
}

/** The test regions after spending `dose` more, in units of their size, at a return of `roas`. */
export function planted(test: Contrast, { start }: Phases, dose: number, roas: number): Contrast {
  // The read-out uses only the totals of the test's periods, so all of it can land in the first.
  const added = (gaps: Float64Array, amount: number) => gaps.with(start, gaps[start] + amount);
  return { ...test, gaps: { kpi: added(test.gaps.kpi, roas * dose), spend: added(test.gaps.spend, dose) } };
}
