import { type ChannelDraws, hill, type ResponseCurve } from "@mmm/core";
import type { Design } from "../design.ts";
import { carry, type Shape, shapeOf } from "../results/fitted.ts";
import type { Flight, Schedule } from "./flight.ts";

/**
 * Multiples of the base spend, from 0 until `reach` is covered. They are closest where plans lie: between ½ and
 * 2, the cubics through them stay within 10⁻⁵ of a concave curve's value.
 */
export function knotMultiples(reach: number): Float64Array {
  const multiples = [0];
  for (let power = -6; multiples[multiples.length - 1] < Math.max(reach, 2) && power < 200; ) {
    multiples.push(2 ** power);
    power += power < -3 || power >= 4 ? 1 : power < -1 || power >= 1 ? 0.5 : 0.25;
  }
  return new Float64Array(multiples);
}

/** Adds a flight's money over that at no spend, and its derivative, at each multiple. */
function createAccumulator(length: number, maxLag: number) {
  const [moving, fixed, gain, rate] = [0, 1, 2, 3].map(() => new Float64Array(length));

  /** With a slope of 1, a row adds `gain · x / (1 + rate · x)`: one division, and no cancellation. */
  function addConcave(money: Float64Array, half: number, beta: number, xs: Float64Array, out: Sums): void {
    for (let i = maxLag; i < length; i++) {
      const inverse = 1 / (fixed[i] + half);
      rate[i] = moving[i] * inverse;
      gain[i] = money[i] * beta * half * inverse * rate[i];
    }
    for (let k = 0; k < xs.length; k++) {
      const x = xs[k];
      let value = 0;
      let slope = 0;
      for (let i = maxLag; i < length; i++) {
        const inverse = 1 / (1 + rate[i] * x);
        value += gain[i] * inverse;
        slope += gain[i] * inverse * inverse;
      }
      out.values[k] += x * value;
      out.slopes[k] += slope;
    }
  }

  function addAny(
    money: Float64Array,
    { half, slope }: Shape,
    beta: number,
    xs: Float64Array,
    out: Sums,
  ): void {
    for (let i = maxLag; i < length; i++) {
      if (moving[i] === 0) continue;
      const without = hill(fixed[i], half, slope);
      for (let k = 0; k < xs.length; k++) {
        const a = fixed[i] + xs[k] * moving[i];
        const h = hill(a, half, slope);
        const rise = a > 0 ? (slope * h * (1 - h) * moving[i]) / a : slope < 1 ? Infinity : 0;
        out.values[k] += money[i] * beta * (h - without);
        out.slopes[k] += money[i] > 0 ? money[i] * beta * rise : 0;
      }
    }
  }

  return (flight: Flight, shape: Shape, beta: number, xs: Float64Array, out: Sums): void => {
    carry(moving, flight.moving, 0, shape);
    carry(fixed, flight.fixed, 0, shape);
    if (shape.slope === 1) addConcave(flight.money, shape.half, beta, xs, out);
    else addAny(flight.money, shape, beta, xs, out);
  };
}

interface Sums {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
}

/** Caps each slope at three times its neighbouring secants, which keeps every cubic rising (Fritsch and Carlson). */
function keepRising(xs: Float64Array, { values, slopes }: Sums): void {
  for (let k = 0; k + 1 < xs.length; k++) {
    const cap = Math.max((3 * (values[k + 1] - values[k])) / (xs[k + 1] - xs[k]), 0);
    slopes[k] = Math.min(slopes[k], cap);
    slopes[k + 1] = Math.min(slopes[k + 1], cap);
  }
}

/** A schedule's response at the given multiples of its base spend, for the given draws. */
export function tabulate(
  { regions, maxLag }: Design,
  channel: ChannelDraws,
  { flights, base }: Schedule,
  xs: Float64Array,
  draws: readonly number[],
): Pick<ResponseCurve, "knots" | "values" | "slopes"> {
  const values = new Float64Array(draws.length * xs.length);
  const slopes = new Float64Array(values.length);
  const add = createAccumulator(flights[0].moving.length, maxLag);
  const sums = { values: new Float64Array(xs.length), slopes: new Float64Array(xs.length) };
  for (const [i, draw] of draws.entries()) {
    const shape = shapeOf(channel, draw, maxLag);
    sums.values.fill(0);
    sums.slopes.fill(0);
    for (const flight of flights) add(flight, shape, channel.beta[draw * regions + flight.region], xs, sums);
    keepRising(xs, sums);
    for (let k = 0; k < xs.length; k++) {
      values[i * xs.length + k] = sums.values[k];
      slopes[i * xs.length + k] = sums.slopes[k] / base;
    }
  }
  return { knots: xs.map((x) => x * base), values, slopes };
}
