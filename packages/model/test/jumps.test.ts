import { createRandom, dot, mean, sum } from "@mmm/numerics";
import { diagnose } from "@mmm/sampler";
import { expect, test } from "vitest";
import { createDensity } from "../src/density/density.ts";
import { createProblem } from "../src/density/problem.ts";
import { centralStart, tune } from "../src/density/tune.ts";
import { posteriorDensity, simulate } from "../src/index.ts";
import { jumpsOf } from "../src/sampling/jumps.ts";

const channels = ["search", "tv", "social"].map((name) => ({ name, adstock: "delayed", varying: true }));

test("jumps that evaluate only the channels that moved end where whole evaluations do", () => {
  const { panel, spec } = simulate({ periods: 41, channels: 3, geos: 2, noise: 0.3 });
  const evidence = [
    { quantity: { channel: "tv", estimand: "secant", from: 0, to: 2 }, estimate: 1, precision: 1 },
  ];
  const density = createDensity(
    createProblem({ panel, spec: { ...spec, model: "robust", channels }, evidence }),
  );
  const mode = tune(density, createRandom(1));
  const wholly = (position, items, visit) => {
    for (const item of items) visit(item, () => density.value(position));
  };
  const [partial, whole] = [density.eachAlone, wholly].map((eachAlone) => {
    const position = mode.slice();
    const jump = jumpsOf({ ...density, eachAlone }, createRandom(2));
    for (let i = 0; i < 20; i++) jump.move(position);
    return position;
  });
  expect(partial).toEqual(whole);
  expect(partial).not.toEqual(mode);
});

test("from any start, the mode has each delay at the peak that made the data", () => {
  const plain = channels.map(({ name, adstock }) => ({ name, adstock }));
  const { panel, spec, truth } = simulate({
    channels: 3,
    noise: 0.005,
    spec: { maxLag: 40, channels: plain },
  });
  for (const seed of [1, 2, 3]) {
    const { mode, parametersAt } = posteriorDensity(panel, spec, { seed });
    // Peaks are a lag or more apart.
    for (const [c, { delay }] of parametersAt(mode).channels.entries())
      expect(Math.abs(delay[0] - truth.posterior.channels[c].delay[0])).toBeLessThan(0.5);
  }
});

test("jumps alone sample the density along the delay's coordinate, as quadrature gives it", () => {
  const spec = { channels: [{ name: "search", adstock: "delayed" }] };
  const { panel, ...rest } = simulate({ periods: 30, channels: 1, spec });
  // Spend is too small to show in the KPI, so the size, which also jumps, has no bearing on the delay.
  const kpiValue = panel.kpiValue.map(() => 1e9);
  const density = createDensity(
    createProblem({ panel: { ...panel, kpiValue }, spec: rest.spec, evidence: [] }),
  );
  const position = centralStart(density);
  const jump = jumpsOf(density, createRandom(1));
  const [at] = jump.coordinates;
  const grid = Float64Array.from({ length: 141 }, (_, i) => i / 10 - 7);
  const heights = grid.map((x) => Math.exp(density.value(position.with(at, x)) - density.value(position)));
  const draws = new Float64Array(2000).map(() => {
    jump.move(position);
    return position[at];
  });
  expect(Math.abs(mean(draws) - dot(heights, grid) / sum(heights))).toBeLessThan(4 * diagnose(draws, 1).mcse);
});
