import type { Plan } from "@mmm/core";
import {
  allOf,
  anchor,
  atLeast,
  atMost,
  close,
  isTrue,
  property,
  randomFrom,
  real,
  seeds,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { asking, between, count, tabulated } from "./markets.ts";
import { TIGHT } from "./oracle.ts";

const operation = "budget.plan";
const PRICE = 2;
const CURRENT = 100;

interface Planting {
  readonly channels: number;
  /** How many draws lie inside the tail at the optimum, tie at its edge, and lie outside it. */
  readonly inside: number;
  readonly tied: number;
  readonly outside: number;
  /** How much of each tied draw the tail holds. */
  readonly held: number;
  readonly priced: boolean;
  readonly seed: number;
}

const plantings: fc.Arbitrary<Planting> = fc.record({
  channels: count(2, 5),
  inside: count(0, 3),
  tied: count(1, 3),
  outside: count(1, 5),
  held: real(0.2, 0.8),
  priced: fc.boolean(),
  seed: seeds(),
});

/**
 * Parabolas built around a chosen move. At it, the tail's weighted marginal returns all equal the price, so it is a
 * saddle point of the weighted gain, and no mix has a better tail.
 */
function planted({ channels, inside, tied, outside, held, priced, seed }: Planting) {
  const random = randomFrom(seed);
  const each = (low: number, high: number) =>
    Array.from({ length: channels }, () => between(random, low, high));
  const steps = each(10, 30).map((step, i) => (i % 2 ? step : -step));
  const move = steps.map((step) => (priced ? step : step - sum(steps) / channels));
  const bends = each(0.003, 0.03);
  const sides = [inside, tied, outside].flatMap((draws, k) => new Array<number>(draws).fill(k - 1));
  const weights = sides.map((side) => (side === 0 ? held : Number(side < 0)));
  const errors = sides.map((side) => {
    const error = each(-0.5, 0.5);
    const excess = (dot(error, move) - side * between(random, 1, 10)) / dot(move, move);
    return error.map((x, i) => x - excess * move[i]);
  });
  const curves = bends.map((bend, i) => {
    const own = errors.map((error) => error[i]);
    const centre = PRICE + bend * (CURRENT + move[i]) - dot(own, weights) / sum(weights);
    const draws = own.map(
      (error) => (x: number) => [(centre + error - (bend * x) / 2) * x, centre + error - bend * x] as const,
    );
    return tabulated(`channel ${i}`, CURRENT, [0, 2 * CURRENT], draws);
  });
  return {
    market: { curves, request: { min: 0, max: 2, marginalRoi: priced ? PRICE : undefined } },
    share: sum(weights) / sides.length,
    worstGain: sum(move.map((step, i) => (bends[i] * step ** 2) / 2)),
  };
}

export const saddle = property({
  id: "budget.cautious-saddle",
  claim:
    "On concave curves a cautious plan finds a planted optimum at which draws tie, and proves it, to a small share of the gain's sd.",
  basis: "expectation",
  cost: "slow",
  runs: 30,
  operations: [operation],
  source: plantings,
  async check(recipe, { call }) {
    const { market, share, worstGain } = planted(recipe);
    const bold = await call<Plan>(operation, market);
    const plan = await call<Plan>(operation, asking(market, { cautious: share }));
    const found = plan.cautious?.worstGain ?? Number.NaN;
    const rounding = { atol: TIGHT.rtol * bold.outcome.mean };
    return allOf({
      bracket: [atMost(found, worstGain, rounding), atLeast(found + plan.optimalityGap, worstGain, rounding)],
      // The search aims at 10⁻⁴ of the sd.
      gap: atMost(plan.optimalityGap, 1e-3 * bold.gain.sd, rounding),
    });
  },
});

/** Two draws of a profit. Each has its own far peak, where the other loses, and both gain from a small rise in spend. */
function farPeaks(meeting: number) {
  const draw = (rise: number, bend: number, atNone: number, atDouble: number) => (spend: number) => {
    const move = spend - CURRENT;
    const [profit, slope] =
      Math.abs(move) < CURRENT
        ? [(rise - bend * move) * move, rise - 2 * bend * move]
        : [move < 0 ? atNone : atDouble, Math.sign(move) / 2];
    return [200 + spend + profit, 1 + slope] as const;
  };
  const draws = [draw(0.2, 0.001, -60, 100), draw(0.2 + 0.02 * meeting, 0.021, 90, -40)];
  const curves = [tabulated("tv", CURRENT, [0, 50, 150, 200], draws)];
  return { curves, request: { min: 0, max: 2, profit: true, cautious: 0.5 } };
}

export const nearPeak = anchor({
  id: "budget.cautious-near-peak",
  claim:
    "Where each draw's best mix is a trap for the other, a cautious plan finds the small move that suits both, and says that it is not proved best.",
  basis: "expectation",
  cost: "slow",
  runs: 6,
  operation,
  source: real(15, 25),
  input: farPeaks,
  expect: ({ cautious, optimalityGap, notes }: Plan, meeting) =>
    allOf({
      // The two gains meet at the optimum. The last band is 10⁻⁴ of their sd at the bold plan, 99.
      optimum: close(cautious?.worstGain, (0.2 - 0.001 * meeting) * meeting, { atol: 0.01 }),
      // With weight w on the first draw, the far peaks bring 140w − 40 and 90 − 150w: one is over 22.
      gap: atLeast(optimalityGap, 22 - (cautious?.worstGain ?? 0)),
      note: isTrue(
        notes.some((note) => note.includes("not proved best")),
        "a note gives the gap",
        notes,
      ),
    }),
});
