import { allOf, anchor, close, listOf, property, real, UNIT_ROUNDOFF } from "@mmm/metamorphic";
import fc from "fast-check";

interface Pooled {
  readonly estimate: number;
  readonly se: number;
  readonly q: number;
  readonly tau2: number;
}

const worked = property({
  id: "store.pool-example",
  claim:
    "2.0 and 2.8, both with s = 0.2, pool to 2.4 ± 0.4 with Q = 8 and τ² = 0.28. Pooling is not monotone: " +
    "{2, 2} has sd 0.141 and {2, 2, 3} has 0.333. All of it scales with the unit.",
  basis: "theorem",
  operations: ["store.pool"],
  runs: 20,
  source: fc.integer({ min: -100, max: 100 }).map((power) => 2 ** power),
  async check(unit, { call }) {
    const pool = (...values: number[]) =>
      call<Pooled>("store.pool", {
        results: values.map((value) => ({ estimate: value * unit, se: 0.2 * unit })),
      });
    const tolerance = { rtol: 32 * UNIT_ROUNDOFF };
    return [
      close(
        await pool(2, 2.8),
        { estimate: 2.4 * unit, se: 0.4 * unit, q: 8, tau2: 0.28 * unit ** 2 },
        tolerance,
      ),
      close([(await pool(2, 2)).se, (await pool(2, 2, 3)).se], [Math.sqrt(0.02) * unit, unit / 3], tolerance),
    ];
  },
});

const sum = (values: readonly bigint[]) => values.reduce((a, b) => a + b, 0n);

const exact = anchor({
  id: "store.pool-exact",
  claim: "Q and τ² agree with exact arithmetic, even when one study's weight is 10¹⁸ times another's.",
  basis: "theorem",
  operation: "store.pool",
  // A whole estimate and a standard error of 2⁻ᵏ make every sum a whole number.
  source: listOf(
    fc.record({ y: fc.integer({ min: -9, max: 9 }), k: fc.constantFrom(0, 0, 1, 2, 20, 30) }),
    1,
    5,
  ),
  input: (studies) => ({ results: studies.map(({ y, k }) => ({ estimate: y, se: 2 ** -k })) }),
  expect(pooled: Pooled, studies) {
    const w = studies.map(({ k }) => 4n ** BigInt(k));
    const moment = (power: bigint) => sum(studies.map(({ y }, i) => w[i] * BigInt(y) ** power));
    const total = moment(0n);
    const scaledQ = total * moment(2n) - moment(1n) ** 2n;
    const excess = scaledQ - BigInt(studies.length - 1) * total;
    const tau2 = excess > 0n ? Number(excess) / Number(total ** 2n - sum(w.map((x) => x * x))) : 0;
    const widened = studies.map(({ k }) => 1 / (4 ** -k + pooled.tau2));
    const precision = widened.reduce((a, b) => a + b);
    const estimate = studies.reduce((mean, { y }, i) => mean + (widened[i] * y) / precision, 0);
    // The running mean is off by about 9u a study, which enters Q against differences of about 1, and squared
    // under the largest weight.
    const rtol = 256 * UNIT_ROUNDOFF;
    const atol = rtol + Number(total) * rtol ** 2;
    return allOf({
      q: close(pooled.q, Number(scaledQ) / Number(total), { rtol, atol }),
      tau2: close(pooled.tau2, tau2, { rtol, atol: rtol }),
      pooled: close([pooled.estimate, pooled.se], [estimate, precision ** -0.5], { rtol, atol: rtol }),
    });
  },
});

const folded = anchor({
  id: "store.pool-folded",
  claim:
    "Folding a pool gives its random-effects mean: two studies d apart, each with s ≤ d/√2, give their midpoint ± d/2.",
  basis: "theorem",
  operation: "store.moments",
  runs: 50,
  source: fc.record({ gap: real(1, 3), se: real(0.1, 0.7) }),
  input: ({ gap, se }) => ({
    events: [0, 1].map((i) => ({
      type: "observation",
      id: `${i}`,
      direction: [["roi", 1]],
      estimate: i * gap,
      se,
      pool: "p",
    })),
  }),
  expect: (moments: unknown, { gap }) =>
    close(
      moments,
      { coordinates: ["roi"], mean: [gap / 2], covariance: [[gap ** 2 / 4]] },
      { rtol: 64 * UNIT_ROUNDOFF },
    ),
});

export const pooling = [worked, exact, folded];
