import { anchor, identical, logReal, real, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";

export const wholePower = anchor({
  id: "numerics.whole-power",
  claim:
    "A whole power of a whole number is exact while it fits in a double, and its reciprocal is correctly rounded.",
  basis: "theorem",
  operation: "numerics.pow",
  runs: 100,
  source: fc.record({ x: fc.integer({ min: 1, max: 10 }), y: fc.integer({ min: -15, max: 15 }) }),
  expect(value: number, { x, y }) {
    const exact = Number(BigInt(x) ** BigInt(Math.abs(y)));
    return identical(value, y < 0 ? 1 / exact : exact);
  },
});

export const realPower = anchor({
  id: "numerics.real-power",
  claim: "Any power is within rounding of the language's own.",
  basis: "theorem",
  operation: "numerics.pow",
  runs: 100,
  source: fc.record({ x: logReal(1e-9, 1e9), y: real(-4, 4) }),
  // The logarithm and the product err by 3 roundoffs of `y log x`, and the exponential and the yardstick by 2 each.
  expect: (value: number, { x, y }) =>
    withinRoundoff(value, x ** y, { factor: 3 * Math.abs(y * Math.log(x)) + Math.abs(y) + 4 }),
});
