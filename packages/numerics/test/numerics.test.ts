import { spawnSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import * as numerics from "../src/index.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 12));
const line = {
  x: [
    [1, 1],
    [1, 2],
    [1, 3],
  ],
  y: [1, 2, 2],
};

test.each([undefined, "normal", "qr", "svd"])("method %s fits a line", (method) => {
  expect(numerics.leastSquares(line.x, line.y, { method })).toMatchObject({
    coefficients: near([2 / 3, 1 / 2]),
    residuals: near([-1 / 6, 1 / 3, -1 / 6]),
    method: method ?? "normal",
    rank: 2,
  });
});

test("a ridge can leave the intercept free", () => {
  expect(numerics.leastSquares(line.x, line.y, { ridge: [0, 1] }).coefficients).toEqual(near([1, 1 / 3]));
});

test("a target near the largest double does not overflow", () => {
  const [mean] = numerics.leastSquares(Array(4).fill([1]), Array(4).fill(1e308)).coefficients;
  expect(mean / 1e308).toBeCloseTo(1, 12);
});

test("a wide matrix is solved without a warning from ml-matrix", () => {
  const warn = vi.spyOn(console, "warn");
  expect(numerics.leastSquares([[1, 2]], [4]).coefficients).toEqual(near([2, 1]));
  const calls = [...warn.mock.calls];
  warn.mockRestore();
  expect(calls).toEqual([]);
});

test("typed arrays serve as rows, and are not changed", () => {
  const [x, y] = [line.x.map((row) => Int32Array.from(row)), Int32Array.from(line.y)];
  expect(numerics.leastSquares(x, y).coefficients).toEqual(near([2 / 3, 1 / 2]));
  expect(numerics.singularValues([Int32Array.of(3, 0), Int32Array.of(0, 2)])).toEqual(near([3, 2]));
  expect([x.map((row) => [...row]), [...y]]).toEqual([line.x, line.y]);
});

test("the Gram matrix of diag(10, 1) has the condition 100", () => {
  const x = [
    [10, 0],
    [0, 1],
  ];
  expect([numerics.conditionNumber(x), numerics.conditionNumber(numerics.gram(x))]).toEqual(near([10, 100]));
});

test("Cholesky factors, solves and inverts, through an ulp of asymmetry", () => {
  const a = [
    [4, 2],
    [2 + 2 ** -51, 2],
  ];
  expect(numerics.cholesky(a)).toEqual([near([2, 0]), near([1, 1])]);
  expect(numerics.solvePositiveDefinite(a, [8, 6])).toEqual(near([1, 2]));
  expect(numerics.invertPositiveDefinite(a)).toEqual([near([0.5, -0.5]), near([-0.5, 1])]);
});

test("the variance of 10⁸ + {1, 2, 3} is ⅔", () => {
  const values = [1e8 + 1, 1e8 + 2, 1e8 + 3];
  expect([numerics.variance(values), numerics.sampleVariance(values)]).toEqual([2 / 3, 1]);
});

test("too few values have no moments", () => {
  const { mean, variance, sampleVariance } = numerics;
  expect([mean([]), variance([]), sampleVariance([]), sampleVariance([1])]).toEqual(
    Array(4).fill(Number.NaN),
  );
});

test("the normal's 97.5% point is 1.96", () => {
  expect(numerics.normalQuantile(0.975)).toBeCloseTo(1.959963984540054, 13);
  expect(numerics.normalCdf(-1.959963984540054)).toBeCloseTo(0.025, 14);
});

test("a seed's stream never changes, since saved results depend on it", () => {
  const random = numerics.createRandom(1);
  expect([random.uniform(), random.normal(), random.split("a").uniform()]).toEqual([
    0.29660316807008325, -0.8617982616566447, 0.5319968675413,
  ]);
});

test("importing the package loads no linear algebra", () => {
  const script = `await import("${new URL("../src/index.ts", import.meta.url)}");
    const { cache } = (await import("node:module")).createRequire(import.meta.url);
    process.stdout.write(String(Object.keys(cache).some((path) => path.includes("ml-matrix"))));`;
  const loader = new URL("../../../tools/register.js", import.meta.url).href;
  const { stdout } = spawnSync(process.execPath, ["--import", loader, "--input-type=module", "-e", script]);
  expect(String(stdout)).toBe("false");
});
