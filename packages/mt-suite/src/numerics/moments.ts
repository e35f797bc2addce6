import {
  allOf,
  anchor,
  close,
  identical,
  listOf,
  logReal,
  real,
  relation,
  seeds,
  shuffled,
  UNIT_ROUNDOFF,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { exact } from "../exact.ts";

interface Moments {
  sum: number;
  mean: number;
  variance: number;
  sampleVariance: number;
}

const operation = "numerics.moments";
const wholeNumbers = listOf(fc.integer({ min: -9, max: 9 }), 2, 12);

export const exactMoments = anchor({
  id: "numerics.exact-moments",
  claim: "The mean and variances match exact arithmetic, however far the values lie from 0.",
  basis: "theorem",
  operation,
  source: fc.record({ steps: wholeNumbers, offset: logReal(1, 1e14).map(Math.round) }),
  input: ({ steps, offset }) => steps.map((step) => offset + step),
  expect(moments: Moments, _, values) {
    const n = values.length;
    const fractions = values.map((value) => exact().fraction(value));
    const sum = fractions.reduce((total, value) => total.add(value));
    const squares = fractions.reduce((total, value) => total.add(value.mul(value)), exact().fraction(0));
    const spread = Number(squares.sub(sum.mul(sum).div(n)));
    const expected = { sum: +sum, mean: +sum.div(n), variance: spread / n, sampleVariance: spread / (n - 1) };
    return close(moments, expected, { rtol: (n + 8) * UNIT_ROUNDOFF });
  },
});

export const cancellation = relation({
  id: "numerics.sum-cancellation",
  claim: "Adding a huge value and its negative, anywhere in the list, leaves the sum as it was.",
  basis: "theorem",
  operation,
  source: wholeNumbers,
  change: fc.record({ huge: logReal(1, 1e30).map(Math.round), seed: seeds() }),
  followUp: (values, { huge, seed }) => shuffled([...values, huge, -huge], seed),
  expect: (before: Moments, after) => identical(after.sum, before.sum),
});

export const infiniteSum = anchor({
  id: "numerics.infinite-sum",
  claim: "A sum with an infinite term is that infinity, not NaN.",
  basis: "theorem",
  runs: 25,
  operation,
  source: fc.tuple(wholeNumbers, fc.constantFrom(Infinity, -Infinity)),
  input: ([values, infinity]) => [infinity, ...values],
  expect: ({ sum }: Moments, [, infinity]) => identical(sum, infinity),
});

export const digits = anchor({
  id: "numerics.digits",
  claim: "The tolerance is steps·κ·2⁻⁵³. Each factor of ten in κ costs one of 15.95 digits, down to none.",
  basis: "theorem",
  runs: 100,
  operation: "numerics.tolerance",
  source: fc.record({
    power: real(0, 20),
    steps: fc.option(fc.integer({ min: 1, max: 99 }), { nil: undefined }),
  }),
  input: ({ power, steps }) => ({ condition: 10 ** power, steps }),
  expect: (output: { rtol: number; digits: number }, { power, steps = 1 }) =>
    allOf({
      rtol: withinRoundoff(output.rtol * 2 ** 53, steps * 10 ** power, { factor: 4 }),
      digits: withinRoundoff(output.digits, Math.max(0, 53 * Math.log10(2) - power), {
        factor: 8,
        scale: 20,
      }),
    }),
});

const specials = fc.constantFrom(Number.NaN, Infinity, -Infinity);
const operands = fc.oneof(
  { arbitrary: fc.integer({ min: -4, max: 4 }), weight: 3 },
  { arbitrary: specials, weight: 1 },
);

export const closeness = anchor({
  id: "numerics.closeness",
  claim:
    "Finite numbers are close within atol + rtol·|expected|, an infinity only to itself, and NaN to nothing.",
  basis: "theorem",
  runs: 1000,
  operation: "numerics.isClose",
  source: fc.record(
    { actual: operands, expected: operands, atol: fc.nat(2), rtol: fc.constantFrom(0.5, 1) },
    { requiredKeys: ["actual", "expected"] },
  ),
  expect(isClose: boolean, { actual, expected, atol = 0, rtol = 0 }) {
    const reach = atol + rtol * Math.abs(expected);
    return identical(
      isClose,
      actual === expected || (actual >= expected - reach && actual <= expected + reach),
    );
  },
});
