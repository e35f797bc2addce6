import { anchor, close, listOf, logReal, real, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";

const cubicAt = ([a, b, c]: readonly number[], x: number) => [
  x * (a + x * (b + x * c)),
  a + x * (2 * b + 3 * x * c),
];

export const cubic = anchor({
  id: "core.cubic",
  claim:
    "A curve that is a cubic is read back exactly from its knots, with its slope, and is flat past the last.",
  basis: "theorem",
  runs: 100,
  operation: "core.curve",
  source: fc.record({
    cubics: listOf(listOf(real(-1, 1), 3, 3), 1, 3),
    steps: listOf(real(0.1, 1), 1, 7),
    shares: listOf(real(0, 1.2), 4, 4),
  }),
  input({ cubics, steps, shares }) {
    const knots = [0, ...steps.map((_, k) => sum(steps.slice(0, k + 1)))];
    const [values, slopes] = [0, 1].map((i) => cubics.flatMap((own) => knots.map((x) => cubicAt(own, x)[i])));
    const spends = [...shares.map((share) => share * sum(steps)), ...knots];
    return { knots, values, slopes, spends, draw: cubics.length - 1 };
  },
  expect(found, { cubics, steps }, { spends, draw }) {
    const end = sum(steps);
    const expected = spends.map((x) =>
      x > end ? [cubicAt(cubics[draw], end)[0], 0] : cubicAt(cubics[draw], x),
    );
    // A slope divides a difference of values up to 7³ by a step of 0.1 or more.
    return withinRoundoff(found, expected, { factor: 100, scale: 4000 });
  },
});

export const summary = anchor({
  id: "core.summary",
  claim:
    "The summary of n evenly spaced draws has their middle, an sd of √(n(n + 1)/12) steps, and quantiles on their line.",
  basis: "theorem",
  runs: 50,
  operation: "core.summary",
  source: fc.record({ n: fc.integer({ min: 2, max: 60 }), first: real(-50, 50), step: logReal(0.01, 100) }),
  input: ({ n, first, step }) => ({
    draws: Array.from({ length: n }, (_, i) => first + step * ((i * 61) % n)),
  }),
  expect(found, { n, first, step }) {
    const [q05, median, q95] = [0.05, 0.5, 0.95].map((p) => first + step * p * (n - 1));
    const sd = step * Math.sqrt((n * (n + 1)) / 12);
    // Sums of 60 terms of up to 6,000.
    return close(found, { mean: median, sd, q05, median, q95 }, { atol: 1e-10 });
  },
});
