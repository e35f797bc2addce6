import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { designs, magnitudes } from "../src/numerics/matrices.ts";
import { exactFit, wholeProblems } from "../src/numerics/problems.ts";
import { testArea } from "./test-area.ts";

await testArea("numerics");

test.each([
  ["near-collinear designs", designs(1e6), ({ condition }) => condition > 1e5],
  ["square designs", designs(1e6), ({ spareRows }) => spareRows === 0],
  ["scales whose squares are not finite", magnitudes(), (scale) => Math.abs(Math.log10(scale)) > 155],
  ["near-collinear whole numbers", wholeProblems(), (problem) => exactFit(problem).bound > 1e3],
  [
    "ridges that leave a column free",
    wholeProblems(),
    ({ ridge }) => Array.isArray(ridge) && ridge.includes(0),
  ],
])("the generators reach %s", (_, generator, isHard) => {
  expect(shareOf(generator, isHard)).toBeGreaterThan(0.02);
});
