// Tries a test in the past with the read-out's own code. Planting changes nothing before a window's start, so each
// window's weights and placebos are fitted once, and serve every length, change and return.
import { allowingFor, type Contrast, contrast } from "../contrast.ts";
import { placebosOf } from "../placebos.ts";
import { arrange } from "../regions.ts";
import type { RegionalData } from "../types.ts";
import { WEIGH } from "../weights.ts";
import type { Brief } from "./brief.ts";

export interface Window {
  /** Its first period after the pre-period, counted from the data's first. */
  readonly start: number;
  /** The length of its pre-period. */
  readonly before: number;
  readonly test: Contrast;
  readonly placebos: readonly Contrast[];
}

/** One group of test regions in past windows, and in the pre-period that ends with the data. */
export interface Trial {
  readonly past: readonly Window[];
  readonly latest: Window;
  /** How many periods the past windows range over. */
  readonly span: number;
  /** The read-out's margins allow for this. The past errors do not, since their periods helped to choose the regions. */
  readonly optimism: number;
  /** What the errors and margins are multiplied by, to take out the luck of having been the best of several. */
  readonly handicap: number;
}

/** The test regions and their controls, from the pre-period before `start` on. It is as long as the test's, if the data allows. */
export function armsAt(
  data: RegionalData,
  test: readonly string[],
  brief: Brief,
  start: number,
  length: number,
) {
  const { channel, exclude } = brief;
  const before = Math.min(start, brief.before);
  const span = { skipped: start - before, start: before, through: before + length };
  return { ...arrange(data, { channel, test, exclude }, span), before };
}

/** At most `count` windows, evenly spread over the later half of the history. */
export function trialOf(
  data: RegionalData,
  test: readonly string[],
  brief: Brief,
  count: number,
  optimism: number,
): Trial {
  const windowAt = (start: number, length: number): Window => {
    const { group, controls, before } = armsAt(data, test, brief, start, length);
    const weigh = WEIGH[brief.method];
    return {
      start,
      before,
      test: allowingFor(optimism, contrast(group, controls, before, weigh)),
      placebos: placebosOf(controls, before, weigh),
    };
  };
  const longest = Math.max(...brief.periods) + brief.carryOver;
  const first = data.dates.length >> 1;
  const span = data.dates.length - first;
  const starts = Array.from(
    { length: count },
    (_, k) => first + Math.round((k * (span - longest)) / (count - 1)),
  );
  const past = [...new Set(starts)].map((start) => windowAt(start, longest));
  return { past, latest: windowAt(data.dates.length, 0), span, optimism, handicap: 1 };
}

/** The test regions after spending `dose` more, in units of their size, at a return of `roas`. */
export function planted({ test, before }: Window, dose: number, roas: number): Contrast {
  // The read-out uses only the totals of the test's periods, so all of it can land in the first.
  const added = (gaps: Float64Array, amount: number) => gaps.with(before, gaps[before] + amount);
  return { ...test, gaps: { kpi: added(test.gaps.kpi, roas * dose), spend: added(test.gaps.spend, dose) } };
}
