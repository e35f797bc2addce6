import type { Check } from "@mmm/core";
import type { Design, Interval, Method } from "../types.ts";

/** What to design. Every combination of `shares`, `periods` and `changes` is a candidate. */
export interface TestRequest {
  /** The default is the only one. */
  readonly channel?: string;
  /** Regions that must be tested. */
  readonly include?: readonly string[];
  /** Regions that must not be tested, and may serve as controls. */
  readonly control?: readonly string[];
  /** Regions that take no part. Their data is not read. */
  readonly exclude?: readonly string[];
  /** The return to detect, at the least cost. Without it, the test is within a standard error of the most sensitive that the limits allow. */
  readonly effect?: number;
  /** The chance of detecting it. The default is 0.8. */
  readonly power?: number;
  /** The most spend to add or to withhold. */
  readonly maxCost?: number;
  /** Limits on the test regions' share of the channel's spend. The default is 10, 20 and 30%. One above a half holds a few regions back, and tests the rest. */
  readonly shares?: readonly number[];
  /** The default is 4, 6, 8 and 12 weeks, or 1 to 3 months, as far as the history allows. */
  readonly periods?: readonly number[];
  /** Fractions by which spend changes: −1 is a hold-out. The default is −1, −0.5, 0.5 and 1. */
  readonly changes?: readonly number[];
  /** Periods after the change in which its effect is still counted. The default is 2 weeks, or a month. */
  readonly carryOver?: number;
  /** The test starts with the first period that begins on or after this day. The default is when the data ends. */
  readonly start?: string;
  /** The method that will read the test out. The default is `synthetic`. */
  readonly method?: Method;
}

/** One test that could be run. */
export interface Candidate {
  readonly test: readonly string[];
  /** The test regions' share of the channel's usual spend. */
  readonly share: number;
  readonly periods: number;
  /** The fraction by which the test regions' spend changes. */
  readonly change: number;
  /** The spend that is added or withheld, at the usual rate. */
  readonly cost: number;
  /** The return per unit of spend whose 90% interval lies above 0 with the chance `power`. */
  readonly detectableEffect: number;
  /** What that return adds or takes away, as a share of the test regions' KPI over `periods`. */
  readonly detectableLift: number;
  readonly power: number;
}

/** The test as it would have gone in the past, with `detectableEffect` planted. */
export interface PastWindow extends Required<Pick<Design, "since" | "start" | "end" | "through">> {
  /** What the test regions spent from `start` to `end`. */
  readonly spend: number;
  /** The planted change in spend: the same share of the regions' KPI as the test's. */
  readonly spendChange: number;
  /** What the read-out finds. */
  readonly roas: Interval;
  /** Whether the lift's interval leaves out 0 with nothing planted. */
  readonly falseAlarm: boolean;
}

/** The content of design.json. */
export interface TestDesign extends Candidate {
  readonly format: 1;
  readonly channel: string;
  readonly control: readonly string[];
  /** The return that was asked for, and the chance of detecting it. */
  readonly target?: { readonly effect: number; readonly power: number };
  /** The `lift` section that reads the test out, which is also a design for `readOut`. */
  readonly lift: Required<Design> & { readonly method: Method };
  /** Each region's mean KPI and spend a period over the latest pre-period, and a control's weight there. */
  readonly regions: readonly {
    readonly name: string;
    readonly role: "test" | "control";
    readonly kpi: number;
    readonly spend: number;
    readonly weight?: number;
  }[];
  /** The chance of detecting each of a range of returns. */
  readonly powerCurve: readonly { readonly effect: number; readonly power: number }[];
  readonly windows: readonly PastWindow[];
  /** All that were compared, the cheapest first. Those of other regions were tried in fewer windows. */
  readonly candidates: readonly Candidate[];
  /** The read-out's checks of the pre-period, as they stand at the end of the data. */
  readonly checks: readonly Check[];
  readonly warnings: readonly string[];
}
