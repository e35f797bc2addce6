import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { fitRecipes } from "../src/pipeline/fits.ts";
import { markets, runOf } from "../src/pipeline/markets.ts";
import { sampled, testArea } from "./test-area.ts";

await testArea("pipeline", sampled(/-notes|conflicts|write-leaves/, 1 / 4));

test("the generators reach monthly data, regions, organic channels and awkward names", () => {
  expect(shareOf(fitRecipes, ({ cadence }) => cadence === "monthly")).toBeGreaterThan(0.25);
  expect(shareOf(fitRecipes, ({ stuck, calibrated }) => stuck && calibrated)).toBeGreaterThan(0.15);
  expect(shareOf(markets, ({ geos, organic }) => geos > 1 && organic)).toBeGreaterThan(0.15);
  expect(
    shareOf(markets, (market) => Object.hasOwn(runOf(market).config.channels, "__proto__")),
  ).toBeGreaterThan(0.1);
});
