import fc from "fast-check";
import { expect, test } from "vitest";
import { mostOfFirst } from "../src/solve/simplex.ts";

const limitsOf = (rows) => rows.map((row) => ({ row: row.slice(0, -1), room: row.at(-1) }));

test("the optimum is the best corner", () => {
  const line = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }), fc.nat(6));
  const agrees = (some) => {
    const rows = [...some, [1, 1, 50]];
    const all = [...rows, [-1, 0, 0], [0, -1, 0]];
    const corners = all.flatMap(([a, b, r]) =>
      all.flatMap(([c, d, s]) => {
        // Times the determinant, so that all is in whole numbers.
        const [x, y, scale] = [r * d - b * s, a * s - r * c, a * d - b * c];
        return scale > 0 && all.every(([e, f, t]) => e * x + f * y <= t * scale) ? x / scale : [];
      }),
    );
    // A few roundings of numbers up to 50, with pivots no smaller than 1/18.
    expect(mostOfFirst(limitsOf(rows))).toBeCloseTo(Math.max(...corners), 10);
  };
  fc.assert(fc.property(fc.array(line, { minLength: 2, maxLength: 6 }), agrees), { seed: 1, numRuns: 300 });
});

test("a direction that nothing limits gives infinity", () => {
  expect(mostOfFirst([{ row: [1, -1], room: 0 }])).toBe(Infinity);
});
