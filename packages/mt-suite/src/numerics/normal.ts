import { anchor, close, identical, logReal, property, real, UNIT_ROUNDOFF } from "@mmm/metamorphic";
import fc from "fast-check";
import type { BigNumber } from "mathjs";
import { exact } from "../exact.ts";

let rootTwoPi: BigNumber | undefined;

/** `½ + (2π)^−½ Σ (−1)ᵏ z²ᵏ⁺¹ / (2ᵏ k! (2k + 1))` in 64 digits, of which |z| ≤ 6 leaves more than 40. */
function exactCdf(z: number): number {
  const x = exact().bignumber(z);
  rootTwoPi ??= exact().bignumber(-1).acos().mul(2).sqrt();
  const ratio = x.mul(x).div(-2);
  let sum = x;
  for (let k = 1, term = x; term.abs().gt(1e-30); k++) {
    term = term.mul(ratio).div(k);
    sum = sum.add(term.div(2 * k + 1));
  }
  return sum.div(rootTwoPi).add(0.5).toNumber();
}

/** The lower tail's asymptotic series. From |z| = 10 on, 25 terms leave under 10⁻¹⁸ of it. */
function farTail(z: number): number {
  let sum = 0;
  for (let k = 0, term = 1; k < 25; k++, term *= (1 - 2 * k) / (z * z)) sum += term;
  return (Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI) / -z) * sum;
}

/** Φ has the relative condition z² in the tail. Taking the tail from ½, near z = −2.5, costs a factor of 80. */
const relativeError = (z: number) => (2048 + 8 * z * z) * UNIT_ROUNDOFF;

export const exactNormalCdf = anchor({
  id: "numerics.exact-normal-cdf",
  claim: "Φ matches its series to 12 significant digits, in the centre and far into the lower tail.",
  basis: "theorem",
  runs: 100,
  operation: "numerics.normalCdf",
  source: fc.oneof(real(-6, 6), real(-37, -10)),
  expect: (p: number, z) => close(p, z < -6 ? farTail(z) : exactCdf(z), { rtol: relativeError(z) }),
});

export const quantileInverts = property({
  id: "numerics.quantile-inverts",
  claim: "Φ(Φ⁻¹(p)) = p, to 12 significant digits.",
  basis: "theorem",
  operations: ["numerics.normalCdf", "numerics.normalQuantile"],
  source: fc.oneof(
    real(0.001, 0.999),
    logReal(1e-300, 0.001),
    logReal(1e-15, 0.001).map((tail) => 1 - tail),
  ),
  async check(p, { call }) {
    const z = await call<number>("numerics.normalQuantile", p);
    // The allowance comes from |z| ≤ √(−2 ln p), not from the answer, which could buy itself any.
    const expected = Math.min(p, 1 - p);
    const tail = await call("numerics.normalCdf", -Math.abs(z));
    return [
      identical(Math.sign(z), Math.sign(p - 0.5)),
      close(tail, expected, { rtol: relativeError(Math.sqrt(-2 * Math.log(expected))) }),
    ];
  },
});

export const quantileEnds = anchor({
  id: "numerics.quantile-ends",
  claim: "The quantiles of 0, ½ and 1 are exactly −∞, 0 and ∞.",
  basis: "theorem",
  runs: 25,
  operation: "numerics.normalQuantile",
  source: fc.constantFrom([0.5, 0], [0, -Infinity], [1, Infinity]),
  input: ([p]) => p,
  expect: (z: number, [, expected]) => identical(z, expected),
});
