import { type ResponseCurve, type ResponseDraws, responseAt } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Check, Outcome } from "../check.ts";
import { BUG_ADVICE } from "./invariance.ts";

/** Of a curve's height. Its values are sums of rounded terms. */
const ROUNDING = 1e-9;

/** In how many draws a curve falls anywhere, looking at each knot and half way to the next. */
function fallingDraws(curve: ResponseCurve, draws: number): number {
  const spends = [...curve.knots].flatMap((knot, k) =>
    k > 0 ? [(curve.knots[k - 1] + knot) / 2, knot] : [knot],
  );
  let falling = 0;
  for (let draw = 0; draw < draws; draw++) {
    const money = spends.map((spend) => responseAt(curve, draw, spend));
    if (money.some((value, k) => k > 0 && !(value >= money[k - 1] - ROUNDING * Math.abs(value)))) falling++;
  }
  return falling;
}

export function judgeRising({ curves, draws }: ResponseDraws): Outcome {
  const counts = curves.map((curve) => fallingDraws(curve, draws));
  const [falling, total] = [sum(counts), curves.length * draws];
  return {
    status: falling > 0 ? "violated" : "held",
    detail: `Of ${total} response curves, one for each draw, ${falling || "none"} fell anywhere.`,
    channels: [...new Set(curves.filter((_, i) => counts[i] > 0).map(({ channel }) => channel))],
    figures: [{ name: "falling", value: falling }],
  };
}

export const moreSpend: Check = {
  id: "more-spend",
  kind: "must",
  claim: "More spend never predicts less.",
  advice: BUG_ADVICE,
  probes: ({ answer }) => [{ change: "More spend", run: async () => judgeRising(answer.response) }],
};
