import { type CurvePlan, type ResponseCurve, responseAt, type Summary } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import type { Answer } from "../answer.ts";
import { sd } from "../series.ts";
import { effectiveDraws, gainOver } from "../stake.ts";

/** One quantity in two answers that should agree. */
export interface Difference {
  readonly what: string;
  readonly channel?: string;
  readonly before: number;
  readonly after: number;
  /** The gap over the gap allowed. */
  readonly excess: number;
  /** Whether it depends on the chains having settled. */
  readonly sampled: boolean;
}

/** Monte Carlo standard errors. Even 10,000 normal comparisons all stay within 6, but for a chance of 2·10⁻⁵. */
const Z = 6;
/** A sum of a million rounded terms is good to 10⁻¹⁰. */
const ROUNDING = 1e-9;
/** A cautious plan is found by iteration, to well within this share of what the channels bring. */
const PLAN_PRECISION = 1e-4;

type Moments = Pick<Summary, "mean" | "sd">;

function difference(
  what: string,
  before: number,
  after: number,
  noise: number,
  channel?: string,
): Difference {
  const allowed = noise + ROUNDING * Math.abs(before);
  const gap = Math.abs(after - before);
  return { what, channel, before, after, excess: gap && gap / (allowed || gap * ROUNDING), sampled: false };
}

function moneyAt(curve: ResponseCurve, draws: number, spend: number): Moments {
  const money = new Float64Array(draws).map((_, draw) => responseAt(curve, draw, spend));
  return { mean: mean(money), sd: sd(money) };
}

/** Each channel's spend, parameters and response, in two answers that are in the same order and currency. */
export function fitDifferences(before: Answer, after: Answer): Difference[] {
  const sampled = (what: string, channel: string, a: Moments, b: Moments) => {
    const se = Math.hypot(a.sd / Math.sqrt(effectiveDraws(before)), b.sd / Math.sqrt(effectiveDraws(after)));
    return { ...difference(what, a.mean, b.mean, Z * se, channel), sampled: true };
  };
  return [
    ...before.channels.flatMap((a, c) => {
      const b = after.channels[c];
      return [
        difference("spend", a.spend, b.spend, 0, a.name),
        sampled("return", a.name, a.roi, b.roi),
        sampled("marginal return", a.name, a.marginalRoi, b.marginalRoi),
        sampled("carry-over (decay)", a.name, a.decay, b.decay),
        sampled("saturation (half)", a.name, a.half, b.half),
      ];
    }),
    ...before.response.curves.flatMap((a, i) => {
      const b = after.response.curves[i];
      const spend = before.plan.planned[i];
      const [first, second] = [
        moneyAt(a, before.response.draws, spend),
        moneyAt(b, after.response.draws, spend),
      ];
      return [
        difference("spend in the planning window", a.current, b.current, 0, a.channel),
        sampled("response at the planned spend", a.channel, first, second),
      ];
    }),
  ];
}

/**
 * An answer's own plan against another that was made from the very same draws, so that no noise is allowed for.
 * They are compared by worth, since mixes that tie may differ.
 */
export function planDifferences({ response, plan }: Answer, other: CurvePlan): Difference[] {
  const worth = sum(response.curves.map((curve, i) => moneyAt(curve, response.draws, other.planned[i]).mean));
  const gain = mean(gainOver(response, plan, other.planned));
  const slack = plan.optimalityGap + other.optimalityGap + PLAN_PRECISION * worth;
  return [difference("worth of the plan", worth, worth + gain, slack)];
}
