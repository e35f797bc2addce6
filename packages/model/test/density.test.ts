import { createRandom, sum } from "@mmm/numerics";
import { expect, test } from "vitest";
import { createDensity } from "../src/density/density.ts";
import { createProblem } from "../src/density/problem.ts";
import { tune } from "../src/density/tune.ts";
import { Determinant } from "../src/errors/determinant.ts";
import { simulate } from "../src/index.ts";
import { settingsOf } from "../src/sampling/settings.ts";

function problemOf(sizes, each = {}) {
  const { panel, spec } = simulate(sizes);
  const channels = panel.channels.map(({ name }) => ({ name, ...each }));
  return createProblem({ panel, spec: { ...spec, model: "robust", channels }, evidence: [] });
}

test.for([2, 3, 52, 1100])(
  "the closed form of a determinant of %i periods is the sum over its eigenvalues",
  (n) => {
    const eigenvalues = Array.from(
      { length: n - 1 },
      (_, k) => 4 * Math.sin(((k + 1) * Math.PI) / (2 * n)) ** 2,
    );
    const determinant = new Determinant(n);
    const sizes = [0, 1e-12, 1e-6, 0.0199 / n, 0.0201 / n, 0.1, 1, 30];
    for (const [root, weight] of sizes.flatMap((a) => sizes.map((b) => [a, b])).slice(1)) {
      determinant.set(root, weight);
      const over = (term) => sum(eigenvalues.map((value) => term(value, root * root + weight * value)));
      const expected = {
        log: over((_, whole) => Math.log(whole)),
        byRoot: over((_, whole) => (2 * root) / whole),
        byWeight: over((value, whole) => value / whole),
      };
      // Just past the series, a difference loses 1 / 0.02² of 300 roundoffs. A logarithm near 0 errs by a few in each term.
      for (const [name, value] of Object.entries(expected)) {
        const tolerance = 1e-10 * Math.abs(value) + (name === "log" ? 1e-15 * n : 0);
        expect(Math.abs(determinant[name] - value), `${name} at ${root}, ${weight}`).toBeLessThanOrEqual(
          tolerance,
        );
      }
    }
  },
);

test.for([{}, { adstock: "delayed", varying: true }])(
  "a wild position leaves no trace in a density of %o",
  (each) => {
    const density = createDensity(problemOf({ periods: 41, channels: 2, geos: 2 }, each));
    const mode = tune(density, createRandom(1));
    const evaluated = (position) =>
      [density.roughLogDensity, density.logDensity].map((logDensity) => {
        const gradient = new Float64Array(mode.length);
        return [logDensity(position, gradient), ...gradient];
      });
    const before = evaluated(mode);
    for (const wild of [Number.NaN, Infinity, 50, -50, -1e9]) {
      for (const i of mode.keys()) evaluated(mode.with(i, wild));
      expect(evaluated(mode)).toEqual(before);
    }
  },
);

test("the usual warm-up gives a national model's metric two draws for each coordinate, within 160 to 300", () => {
  for (const channels of [1, 4, 5, 6, 7, 12]) {
    const problem = problemOf({ channels });
    const { warmup } = settingsOf(problem.design, {});
    expect(warmup).toBeGreaterThanOrEqual(Math.min(Math.max(4 * createDensity(problem).dimension, 160), 300));
    expect(warmup).toBeLessThanOrEqual(channels === 1 ? 160 : 300);
  }
  expect(settingsOf(problemOf({ channels: 1, geos: 2 }).design, {}).warmup).toBe(300);
});
