import {
  marginalAt,
  type PlannedChannel,
  type ResponseDraws,
  responseAt,
  type Summary,
  summarise,
} from "@mmm/core";
import { pow } from "@mmm/numerics";

/** What one channel brings at each amount of spend. Regions share the spend as they do today. */
export function channelCurve({ curves, draws }: ResponseDraws, name: string) {
  const own = curves.filter(({ channel }) => channel === name);
  const spent = own.reduce((sum, { current }) => sum + current, 0);
  const parts = own
    .map((curve) => ({ curve, share: spent > 0 ? curve.current / spent : 1 / own.length }))
    .filter(({ share }) => share > 0);
  return {
    /** The spend at which some region's curve runs out of knots. */
    reach: Math.min(...parts.map(({ curve: { knots }, share }) => knots[knots.length - 1] / share)),
    at(spend: number): Summary {
      const money = new Float64Array(draws);
      for (const { curve, share } of parts) {
        for (let draw = 0; draw < draws; draw++) money[draw] += responseAt(curve, draw, share * spend);
      }
      return summarise(money);
    },
    /** What one more unit would bring. */
    marginal(spend: number): Summary {
      const slopes = new Float64Array(draws).map((_, draw) =>
        parts.reduce((sum, { curve, share }) => sum + share * marginalAt(curve, draw, share * spend), 0),
      );
      return summarise(slopes);
    },
  };
}

/** Where a channel's curve is drawn and exported: closer together near 0, where it bends most. */
export function curveGrid({ spent, planned, observedMax }: PlannedChannel, reach: number): number[] {
  const top = Math.min(Math.max(2 * spent, 1.2 * planned) || observedMax || reach, reach);
  const steps = 16;
  const marks = [spent, planned, observedMax].filter((spend) => spend <= top);
  const even = Array.from({ length: steps + 1 }, (_, i) => top * pow(i / steps, 1.5));
  return [...new Set([...even, ...marks])].sort((a, b) => a - b);
}
