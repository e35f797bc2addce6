import type { Random } from "@mmm/metamorphic";
import { type Calendar, DAYS_PER_PERIOD } from "./calendar.ts";
import { between, oneOf } from "./draws.ts";

/** The response to carried-over exposure per head, which is in units of its median positive value. It is 0 at 0. */
export interface Saturation {
  readonly name: string;
  at(exposure: number): number;
}

/** The share of an exposure that lands at each lag. The shares add up to 1. */
export interface CarryOver {
  readonly name: string;
  readonly weights: readonly number[];
}

/** Each bends at about u = 1, where those that have a ceiling reach half of it. */
const CONCAVE: readonly Saturation[] = [
  { name: "exponential", at: (u) => 1 - 2 ** -u },
  { name: "tanh", at: (u) => Math.tanh(u * Math.atanh(0.5)) },
  { name: "arctangent", at: (u) => Math.atan(u) },
  { name: "logarithm", at: (u) => Math.log1p(2 * u) },
  { name: "square root", at: (u) => Math.sqrt(1 + 6 * u) - 1 },
];

const stretched = ({ name, at }: Saturation, half: number): Saturation => ({ name, at: (x) => at(x / half) });

export const concaveCurve = (random: Random, half: number) => stretched(oneOf(random, CONCAVE), half);

/** Convex below about `half`, and concave above. */
export function sCurve(random: Random, half: number): Saturation {
  const k = between(random, [1.7, 3]);
  const logistic = (u: number) => 1 / (1 + Math.exp(-1.5 * k * (u - 1)));
  const gompertz = (u: number) => 2 ** -Math.exp(-k * (u - 1));
  const curves: Saturation[] = [
    { name: "logistic", at: (u) => logistic(u) - logistic(0) },
    { name: "Gompertz", at: (u) => gompertz(u) - gompertz(0) },
    { name: "Weibull", at: (u) => 1 - 2 ** -(u ** k) },
  ];
  return stretched(oneOf(random, curves), half);
}

export function carryOverOf(name: string, weights: readonly number[]): CarryOver {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { name, weights: weights.map((weight) => weight / total) };
}

/** From the share still to come after so many days. It is cut after a year, or once under 0.1% is left. */
function fromSurvival(name: string, { cadence }: Calendar, left: (days: number) => number): CarryOver {
  const step = DAYS_PER_PERIOD[cadence];
  const weights: number[] = [];
  for (let lag = 0; lag * step < 364 && left(lag * step) > 1e-3; lag++) {
    weights.push(left(lag * step) - left((lag + 1) * step));
  }
  return carryOverOf(name, weights);
}

/** Strongest at once, with about half of the effect inside `median` days. */
export function fadingCarryOver(random: Random, calendar: Calendar, median: number): CarryOver {
  const shape = between(random, [0.7, 1.1]);
  const tails: [string, (u: number) => number][] = [
    ["Weibull", (u) => 2 ** -(u ** shape)],
    ["power law", (u) => (1 + u * (2 ** (1 / 4) - 1)) ** -4],
    ["two speeds", (u) => 0.7 * 2 ** (-1.4 * u) + 0.3 * 2 ** (-0.4 * u)],
  ];
  const [name, left] = oneOf(random, tails);
  return fromSurvival(name, calendar, (days) => left(days / median));
}

/** Builds to a peak, with about half of the effect inside `median` days. */
export function delayedCarryOver(random: Random, calendar: Calendar, median: number): CarryOver {
  const shape = between(random, [1.6, 3]);
  const tails: [string, (u: number) => number][] = [
    ["delayed Weibull", (u) => 2 ** -(u ** shape)],
    ["delayed log-logistic", (u) => 1 / (1 + u ** (shape + 1))],
    ["delayed gamma", (u) => Math.exp(-2.674 * u) * (1 + 2.674 * u + (2.674 * u) ** 2 / 2)],
  ];
  const [name, left] = oneOf(random, tails);
  return fromSurvival(name, calendar, (days) => left(days / median));
}
